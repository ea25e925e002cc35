#pragma once

#include "ui/window.h"

/* Each gives @window one subject's actions, and has its pages and bars built when they are first
 * needed. They run before the first frame, so they do as little as they can. */

/* The views of the board, the editor, pictures and preferences. */
void motley_board_install (MotleyWindow *window);

/* The guide, playback, Why?, lessons and reviews. */
void motley_coach_install (MotleyWindow *window);

/* Wins, the pause, the solve log and unfinished games. */
void motley_log_install (MotleyWindow *window);
