#pragma once

#include "formats/saved-game.h"

/* Wins are compared only with others of their size and kind. */
typedef enum
{
  MOTLEY_WIN_FULL,     /* a full scramble */
  MOTLEY_WIN_EASY,     /* an easy one */
  MOTLEY_WIN_SEEN,     /* a seed that had been won before, or whose answer had been shown */
  MOTLEY_WIN_ASSISTED, /* with the solver's help */
  MOTLEY_WIN_UNSEEDED, /* a board that was opened or typed in */
  MOTLEY_N_WIN_KINDS
} MotleyWinKind;

/* As the log spells it. An unknown name is MOTLEY_N_WIN_KINDS. */
const char *motley_win_kind_to_string (MotleyWinKind kind);
MotleyWinKind motley_win_kind_from_string (const char *name);

/* Whether the game was a fair one, so that it can set a best. */
static inline gboolean
motley_win_kind_is_fair (MotleyWinKind kind)
{
  return kind == MOTLEY_WIN_FULL || kind == MOTLEY_WIN_EASY;
}

/* As far as @game itself can say: only the log knows that it is MOTLEY_WIN_SEEN. */
MotleyWinKind motley_win_classify (const MotleySavedGame *game);

/* A won game, as one row of the log holds it. docs/solve-log.md describes the fields. */
typedef struct
{
  gint64 id; /* 0 until it is logged */
  gint64 won_at;
  char *size;
  MotleyWinKind kind;
  char *seed; /* nullable */
  gint64 scramble_depth;
  gint64 milliseconds;
  gint64 n_moves;
  gint64 n_pushes;
  gint64 best_known; /* 0 if no solver has looked */
  gboolean proven;
  char *board;
  char *moves;
  char *move_times;
} MotleyWin;

/* From a @game that stands on its goal. */
MotleyWin *motley_win_new (const MotleySavedGame *game, gint64 won_at);
void motley_win_free (MotleyWin *win);

/* The game again, standing on its goal, with the time of each move. */
MotleySavedGame *motley_win_dup_game (const MotleyWin *win, GError **error);

/* The plain header of @shape without its goal, such as "slide 4x4". */
char *motley_win_name_size (const MotleyShape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyWin, motley_win_free)
