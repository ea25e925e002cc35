#pragma once

#include "ui/window.h"

/* Stops the clock and hides the tiles, on win.pause and while @window is out of sight. */
void motley_pause_install (MotleyWindow *window);
