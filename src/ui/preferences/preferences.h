#pragma once

#include "ui/window.h"

/* Every choice in it is one of the window's actions, and takes effect at once. */
void motley_show_preferences (MotleyWindow *window);
