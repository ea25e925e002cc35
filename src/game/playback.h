#pragma once

#include "game/game.h"

/* A cursor that moves through a list of moves, on a board of its own.
 *
 * ::moved (const MotleyRun *run): the board changed; @run is NULL after a jump.
 * ::changed: it started or stopped. */
#define MOTLEY_TYPE_PLAYBACK (motley_playback_get_type ())
G_DECLARE_FINAL_TYPE (MotleyPlayback, motley_playback, MOTLEY, PLAYBACK, GObject)

/* Speeds are in moves a second. A negative speed is the seconds that the whole list takes. */
#define MOTLEY_SPEED_AUTOMATIC 0.0

/* @moves are legal from @start, whose verdict is @verdict; with @solves they end on the goal. */
MotleyPlayback *motley_playback_new (const MotleyBoard *start,
                                     const MotleyVerdict *verdict,
                                     MotleyMoveList *moves,
                                     gboolean solves);

const MotleyBoard *motley_playback_get_board (MotleyPlayback *self);
const MotleyVerdict *motley_playback_get_verdict (MotleyPlayback *self);
MotleyMoveList *motley_playback_get_moves (MotleyPlayback *self);
gsize motley_playback_get_length (MotleyPlayback *self);

/* The board stands at the position. After a long seek it reaches the target in short slices of
 * work, from the main loop. */
gsize motley_playback_get_position (MotleyPlayback *self);
gsize motley_playback_get_target (MotleyPlayback *self);
void motley_playback_seek (MotleyPlayback *self, gsize target);

/* Pauses, and goes one move on or back. */
void motley_playback_step (MotleyPlayback *self, gboolean forwards);

/* Playing from the end starts over. */
void motley_playback_set_playing (MotleyPlayback *self, gboolean playing);
gboolean motley_playback_is_playing (MotleyPlayback *self);

void motley_playback_set_speed (MotleyPlayback *self, double speed);
double motley_playback_get_moves_per_second (MotleyPlayback *self);

/* Lets time pass. The window calls it on every frame while playing. */
void motley_playback_advance (MotleyPlayback *self, double seconds);
