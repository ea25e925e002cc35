#pragma once

#include "ui/window.h"

/* Adds export-image, export-animation, export-path and copy-image to @window. */
void motley_export_actions_install (MotleyWindow *window);
