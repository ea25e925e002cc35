#include "ui/board/motion.h"

#include <math.h>

#define FASTEST_ANIMATED_SPEED 30

double
motley_ease_out (double progress)
{
  return 1 - pow (1 - progress, 3);
}

double
motley_ease_in_out (double progress)
{
  return (1 - cos (progress * G_PI)) / 2;
}

double
motley_motion_get_time_per_move (MotleyWorkspace *workspace)
{
  MotleyPlayback *playback = motley_workspace_get_playback (workspace);
  double speed;

  if (playback == NULL || !motley_playback_is_playing (playback))
    return INFINITY;
  speed = motley_playback_get_moves_per_second (playback);
  return speed <= FASTEST_ANIMATED_SPEED ? 1 / speed : 0;
}
