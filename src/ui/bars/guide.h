#pragma once

#include <gtk/gtk.h>

#include "game/workspace.h"

/* One line over the board that says what to do next.
 *
 * :workspace is what it speaks of. */
#define MOTLEY_TYPE_GUIDE (motley_guide_get_type ())
G_DECLARE_FINAL_TYPE (MotleyGuide, motley_guide, MOTLEY, GUIDE, GtkBox)
