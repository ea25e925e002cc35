#pragma once

#include <gtk/gtk.h>

#include "game/log/series.h"

/* A table of the latest and the best of each figure in a series. */
#define MOTLEY_TYPE_SUMMARY (motley_summary_get_type ())
G_DECLARE_FINAL_TYPE (MotleySummary, motley_summary, MOTLEY, SUMMARY, GtkGrid)

void motley_summary_set_series (MotleySummary *self, const MotleySeries *series);
