#pragma once

#include <gtk/gtk.h>

#include "game/workspace.h"
#include "ui/board/viewpoint.h"

/* The box as an exploded stack of slices. Click or scroll to choose one, and drag to turn it.
 *
 * :workspace and :viewpoint are each set once. */
#define MOTLEY_TYPE_SLICE_VIEWER (motley_slice_viewer_get_type ())
G_DECLARE_FINAL_TYPE (MotleySliceViewer, motley_slice_viewer, MOTLEY, SLICE_VIEWER, GtkWidget)
