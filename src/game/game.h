#pragma once

#include <glib-object.h>

#include "core/move-list.h"
#include "formats/saved-game.h"

/* One board being played: its history, verdict and clock. It emits ::changed after each change.
 * It may be made on any thread, and is used on the main one. */
#define MOTLEY_TYPE_GAME (motley_game_get_type ())
G_DECLARE_FINAL_TYPE (MotleyGame, motley_game, MOTLEY, GAME, GObject)

/* A move made several times running, as one click makes it. */
typedef struct
{
  MotleyMove move;
  guint count; /* 0 if the click was not such a run */
} MotleyRun;

/* Takes @saved. */
MotleyGame *motley_game_new (MotleySavedGame *saved);

/* The same start board, with no moves and no time. The picture stays, and so does help once
 * used. */
MotleyGame *motley_game_new_restarted (MotleyGame *self);

/* A game with no past that goes by the name and the picture of @self. Takes @board. */
MotleyGame *motley_game_new_successor (MotleyGame *self, MotleyBoard *board, gboolean assisted);

const MotleyBoard *motley_game_get_board (MotleyGame *self);
const MotleyVerdict *motley_game_get_verdict (MotleyGame *self);
gboolean motley_game_is_solved (MotleyGame *self);
const MotleySavedGame *motley_game_get_saved (MotleyGame *self);

/* A copy with the clock brought up to date, for writing on another thread. */
MotleySavedGame *motley_game_dup_saved (MotleyGame *self);

/* Why the solver would refuse this board, or NULL. */
const GError *motley_game_get_solving_limit (MotleyGame *self);

/* Makes one click and drops the redo tail, or returns FALSE and changes nothing. */
gboolean motley_game_click (MotleyGame *self, MotleyRun run);

/* Adds the first @n_moves of @moves as a click each. They lead to @reached. */
void motley_game_append (MotleyGame *self,
                         const MotleyMoveList *moves,
                         gsize n_moves,
                         const MotleyBoard *reached);

gboolean motley_game_can_undo (MotleyGame *self);
gboolean motley_game_can_redo (MotleyGame *self);

/* Both return what they did to the board. */
MotleyRun motley_game_undo (MotleyGame *self);
MotleyRun motley_game_redo (MotleyGame *self);

guint motley_game_count_moves (MotleyGame *self);

/* A push is slides in one direction, one after another, however they were made; or one flip. */
guint motley_game_count_pushes (MotleyGame *self);

/* The pushes that begin in moves [@from, @to) of @saved. */
guint motley_count_pushes (const MotleySavedGame *saved, guint from, guint to);

/* What the clock showed at each move played. Valid until the next change. */
const guint32 *motley_game_get_move_times (MotleyGame *self);

/* The picture on the tiles, as one line that the window understands: "" for none, and NULL if
 * there has been no choice. It is saved with the game. */
const char *motley_game_get_picture (MotleyGame *self);
void motley_game_set_picture (MotleyGame *self, const char *picture);

void motley_game_mark_assisted (MotleyGame *self);

/* The clock starts with a click, and runs until it is paused or the board is first solved. */
gint64 motley_game_get_played_ms (MotleyGame *self);
gboolean motley_game_is_clock_running (MotleyGame *self);
void motley_game_pause_clock (MotleyGame *self);
void motley_game_resume_clock (MotleyGame *self);
