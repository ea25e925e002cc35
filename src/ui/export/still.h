#pragma once

#include "ui/export/export.h"

/* The board alone, on the window's background. Both block. */
GBytes *motley_still_draw_png (MotleyExport *export, GError **error);
GBytes *motley_still_draw_svg (MotleyExport *export, GError **error);
