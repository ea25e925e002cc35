#pragma once

#include "game/game.h"
#include "ui/board/flat/layout.h"
#include "ui/board/painter.h"

/* Tiles in motion. The board has always moved already; this only draws how its tiles got there,
 * over cells that are shown empty meanwhile. So an animation can be dropped at any moment. */
typedef struct MotleyAnimator MotleyAnimator;

MotleyAnimator *motley_animator_new (void);
void motley_animator_free (MotleyAnimator *animator);

/* Each starts an animation for what has just happened to the board. */
void motley_animator_move (MotleyAnimator *animator,
                           const MotleyBoard *board,
                           const MotleyLayout *layout,
                           MotleyRun run,
                           double most_seconds);
void motley_animator_swap (MotleyAnimator *animator, guint a, guint b);
void motley_animator_nudge (MotleyAnimator *animator, guint cell);
void motley_animator_cheer (MotleyAnimator *animator, const MotleyLayout *layout);

void motley_animator_stop (MotleyAnimator *animator);

/* Moves on to @frame_time, and returns whether that changes which cells are covered. */
gboolean motley_animator_advance (MotleyAnimator *animator, gint64 frame_time);
gboolean motley_animator_is_idle (const MotleyAnimator *animator);

/* Whether the tile of @cell is drawn here and not by its grid. */
gboolean
motley_animator_covers (const MotleyAnimator *animator, const MotleyBoard *board, guint cell);

void motley_animator_paint (const MotleyAnimator *animator,
                            GtkSnapshot *snapshot,
                            const MotleyPainter *painter,
                            const MotleyBoard *board,
                            const MotleyLayout *layout);
