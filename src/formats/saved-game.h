#pragma once

#include "core/board.h"

/* A game as a file holds it. A bare board is a game with no moves. */
typedef struct
{
  MotleyBoard *start; /* with the goal */
  char *name;         /* nullable: the title of a case */
  GArray *moves;      /* of MotleyMove, all legal: those played, then the redo tail */
  GArray *click_ends; /* of guint, rising: how many moves stand up to the end of each click */
  guint n_played;     /* the clicks before the redo tail */

  gboolean has_seed;     /* whether motley_scramble() dealt @start, from the next two */
  guint64 seed;          /* for motley_random_from_seed() */
  gint64 scramble_depth; /* a number of moves, or MOTLEY_SCRAMBLE_UNIFORM */

  gint64 played_ms;
  gboolean assisted;
  gboolean finished; /* whether it has been solved once, which stops the clock for good */

  GHashTable *extras; /* nullable; see motley_saved_game_get_extra() */
} MotleySavedGame;

/* Takes @start. */
MotleySavedGame *motley_saved_game_new (MotleyBoard *start);
MotleySavedGame *motley_saved_game_copy (const MotleySavedGame *game);
void motley_saved_game_free (MotleySavedGame *game);

/* What other layers keep with a game. A key is made of small letters and hyphens, and is none of
 * the format's own. A value is any UTF-8, and NULL stands for none. */
const char *motley_saved_game_get_extra (const MotleySavedGame *game, const char *key);
void motley_saved_game_set_extra (MotleySavedGame *game, const char *key, const char *value);

/* Ends a click after the moves appended so far. It joins the redo tail until @n_played is raised.
 */
void motley_saved_game_end_click (MotleySavedGame *game);

/* Fails with MOTLEY_ERROR_LIMIT if the history is longer than a file may hold. */
gboolean motley_saved_game_check_limit (const MotleySavedGame *game, GError **error);

/* How many moves the first @n_clicks clicks hold. */
guint motley_saved_game_count_moves (const MotleySavedGame *game, guint n_clicks);

/* A new board: the position after the clicks played. */
MotleyBoard *motley_saved_game_dup_position (const MotleySavedGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleySavedGame, motley_saved_game_free)
