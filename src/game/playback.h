#pragma once

#include "game/coach/tempo.h"
#include "game/game.h"

/* A cursor that moves through a list of moves, on a board of its own.
 *
 * ::moved (const MotleyRun *run): the board changed; @run is NULL after a jump.
 * ::changed: anything else changed. */
#define MOTLEY_TYPE_PLAYBACK (motley_playback_get_type ())
G_DECLARE_FINAL_TYPE (MotleyPlayback, motley_playback, MOTLEY, PLAYBACK, GObject)

/* A named part of the list, which begins where the one before it ends. */
typedef struct
{
  char *title;
  gsize end;
} MotleyPlaybackStage;

/* @moves are legal from @start, whose verdict is @verdict; with @solves they end on the goal. */
MotleyPlayback *motley_playback_new (const MotleyBoard *start,
                                     const MotleyVerdict *verdict,
                                     MotleyMoveList *moves,
                                     gboolean solves);

const MotleyBoard *motley_playback_get_start (MotleyPlayback *self);
const MotleyBoard *motley_playback_get_board (MotleyPlayback *self);
const MotleyVerdict *motley_playback_get_verdict (MotleyPlayback *self);
MotleyMoveList *motley_playback_get_moves (MotleyPlayback *self);
gsize motley_playback_get_length (MotleyPlayback *self);

/* What the moves are, and what is wrong where they end. Both are translated, or NULL. */
void motley_playback_set_title (MotleyPlayback *self, const char *title);
const char *motley_playback_get_title (MotleyPlayback *self);
void motley_playback_set_fault (MotleyPlayback *self, const char *fault);
const char *motley_playback_get_fault (MotleyPlayback *self);

void motley_playback_add_stage (MotleyPlayback *self, const char *title, gsize end);
const MotleyPlaybackStage *motley_playback_get_stages (MotleyPlayback *self, guint *n_stages);

/* The stage of the move that follows @position, or NULL. */
const MotleyPlaybackStage *motley_playback_find_stage (MotleyPlayback *self, gsize position);

/* While the list is growing, playing waits at its end. The @moves that extend it begin with those
 * that it has; with @solves they end on the goal, and it grows no more. */
void motley_playback_set_growing (MotleyPlayback *self, gboolean growing);
gboolean motley_playback_is_growing (MotleyPlayback *self);
void motley_playback_extend (MotleyPlayback *self, MotleyMoveList *moves, gboolean solves);

/* The board stands at the position. After a long seek it reaches the target in short slices of
 * work, from the main loop. */
gsize motley_playback_get_position (MotleyPlayback *self);
gsize motley_playback_get_target (MotleyPlayback *self);
void motley_playback_seek (MotleyPlayback *self, gsize target);

/* The push that follows @position, within its stage. Its count is 0 at the end. */
MotleyRun motley_playback_get_push (MotleyPlayback *self, gsize position);

/* Pauses, and goes one push on or back. */
void motley_playback_step (MotleyPlayback *self, gboolean forwards);

/* Playing from the end starts over. */
void motley_playback_set_playing (MotleyPlayback *self, gboolean playing);
gboolean motley_playback_is_playing (MotleyPlayback *self);

/* Whether a person could copy the moves: it is paused, or slow. */
gboolean motley_playback_is_followable (MotleyPlayback *self);

/* The first is a choice for these moves. The second is one that was made for others. */
void motley_playback_set_speed (MotleyPlayback *self, double speed);
void motley_playback_suggest_speed (MotleyPlayback *self, double speed);

/* Copies when each move was made, in milliseconds from the start, and plays at that tempo. */
void motley_playback_set_times (MotleyPlayback *self, const guint32 *times);

const MotleyTempo *motley_playback_get_tempo (MotleyPlayback *self);
double motley_playback_get_moves_per_second (MotleyPlayback *self);

/* Lets time pass. The window calls it on every frame while playing. */
void motley_playback_advance (MotleyPlayback *self, double seconds);
