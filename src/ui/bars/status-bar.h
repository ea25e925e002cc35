#pragma once

#include <gtk/gtk.h>

#include "game/workspace.h"

/* The verdict on the board that its :workspace shows, and the game's counts and clock. */
#define MOTLEY_TYPE_STATUS_BAR (motley_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MotleyStatusBar, motley_status_bar, MOTLEY, STATUS_BAR, GtkBox)

/* How much of its end the counts and the clock take, in pixels. */
int motley_status_bar_measure_score (MotleyStatusBar *self);
