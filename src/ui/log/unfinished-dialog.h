#pragma once

#include "ui/window.h"

/* Lists the games that were put aside, and goes on with the one that is picked. */
void motley_unfinished_dialog_show (MotleyWindow *window);
