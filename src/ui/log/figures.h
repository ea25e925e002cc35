#pragma once

#include "game/log/series.h"

/* The log's numbers in the user's language. The caller frees each. */

/* "9.870", "1:02.345". */
char *motley_figures_format_time (gint64 milliseconds);

/* A time or a count of moves; a dash for MOTLEY_NO_FIGURE. */
char *motley_figures_format (MotleyFigure figure, gint64 value);

/* "3 May 2026", or with @with_time "3 May 2026, 14:02". */
char *motley_figures_format_date (gint64 unix_milliseconds, gboolean with_time);

/* "Average of 5". */
char *motley_figures_name (MotleyFigure figure);

/* "15-puzzle, easy". */
char *motley_figures_name_series (const MotleySeriesKey *key);
