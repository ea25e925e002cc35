#pragma once

#include "ui/window.h"

/* Shows each game with its own picture. A game that has none yet takes the one last chosen. */
void motley_window_add_picture_actions (MotleyWindow *window);
