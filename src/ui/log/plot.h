#pragma once

#include <gtk/gtk.h>

#include "game/log/series.h"

/* The times of a series in the order won, with their average and the best so far. */
#define MOTLEY_TYPE_PLOT (motley_plot_get_type ())
G_DECLARE_FINAL_TYPE (MotleyPlot, motley_plot, MOTLEY, PLOT, GtkWidget)

void motley_plot_set_series (MotleyPlot *self, MotleySeries *series);
