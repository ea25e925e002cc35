#pragma once

#include "game/workspace.h"
#include "ui/board/layout.h"
#include "ui/board/painter.h"

/* Tiles in motion. The board has always moved already; this only draws how its tiles got there,
 * over cells that are shown empty meanwhile. So an animation can be dropped at any moment. */
typedef struct MotleyMotion MotleyMotion;

MotleyMotion *motley_motion_new (void);
void motley_motion_free (MotleyMotion *motion);

/* Each starts an animation for what has just happened to the board. */
void motley_motion_slide (MotleyMotion *motion,
                          const MotleyBoard *board,
                          const MotleyLayout *layout,
                          MotleyRun run,
                          double most_seconds);
void motley_motion_flip (MotleyMotion *motion,
                         const MotleyBoard *board,
                         const MotleyLayout *layout,
                         MotleyRun run,
                         double most_seconds);
void motley_motion_swap (MotleyMotion *motion, guint a, guint b);
void motley_motion_nudge (MotleyMotion *motion, guint cell);
void motley_motion_cheer (MotleyMotion *motion, const MotleyLayout *layout);

void motley_motion_stop (MotleyMotion *motion);

/* Moves on to @frame_time, and returns whether that changes which cells are covered. */
gboolean motley_motion_advance (MotleyMotion *motion, gint64 frame_time);
gboolean motley_motion_is_idle (const MotleyMotion *motion);

/* Whether the tile of @cell is drawn here and not by its grid. */
gboolean motley_motion_covers (const MotleyMotion *motion, const MotleyBoard *board, guint cell);

void motley_motion_paint (const MotleyMotion *motion,
                          GtkSnapshot *snapshot,
                          const MotleyPainter *painter,
                          const MotleyBoard *board,
                          const MotleyLayout *layout);

/* Quick at first and gentle at the end, from 0 to 1. */
double motley_ease_out (double progress);

/* The seconds that a move's animation may last; 0 when playback is too fast to follow. */
double motley_motion_get_time_per_move (MotleyWorkspace *workspace);
