#pragma once

#include "ui/window.h"

/* The actions that edit the board, and the bar that goes with them. */
void motley_window_add_edit_actions (MotleyWindow *window);
