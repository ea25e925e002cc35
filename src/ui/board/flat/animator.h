#pragma once

#include "game/game.h"
#include "ui/board/flat/flat-painter.h"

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

/* Holds the tile at @cell @offset from its place, until it moves or is let go. */
void motley_animator_hold (MotleyAnimator *animator,
                           const MotleyLayout *layout,
                           guint cell,
                           graphene_point_t offset);
void motley_animator_let_go (MotleyAnimator *animator);

/* Puts every animation at @progress, from 0 to 1. */
void motley_animator_seek (MotleyAnimator *animator, double progress);
void motley_animator_stop (MotleyAnimator *animator);

/* Moves on to @frame_time, and returns whether that changes which cells are covered. */
gboolean motley_animator_advance (MotleyAnimator *animator, gint64 frame_time);
gboolean motley_animator_is_idle (const MotleyAnimator *animator);

/* Whether the tile of @cell is drawn here and not by its grid. */
gboolean
motley_animator_covers (const MotleyAnimator *animator, const MotleyBoard *board, guint cell);

void motley_animator_paint (const MotleyAnimator *animator, const MotleyFlatPainter *flat);
