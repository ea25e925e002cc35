#pragma once

#include "ui/board/canvas.h"

/* The board as flat slices, each a GtkGridView. It is a GtkScrollable. */
#define MOTLEY_TYPE_FLAT_CANVAS (motley_flat_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MotleyFlatCanvas, motley_flat_canvas, MOTLEY, FLAT_CANVAS, MotleyCanvas)
