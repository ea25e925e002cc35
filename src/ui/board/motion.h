#pragma once

#include "game/workspace.h"

/* The timing that every view of the board shares. Each curve runs from 0 to 1. */

/* Quick at first and gentle at the end. */
double motley_ease_out (double progress);
double motley_ease_in_out (double progress);

/* The seconds that a move's animation may last; 0 when playback is too fast to follow. */
double motley_motion_get_time_per_move (MotleyWorkspace *workspace);
