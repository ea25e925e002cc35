#include "config.h"

#include "ui/log/figures.h"

#include <glib/gi18n.h>

#include "ui/wording.h"

#define MINUTE 60000
#define NOTHING "–"

char *
motley_figures_format_time (gint64 milliseconds)
{
  g_autofree char *whole = motley_wording_duration (milliseconds);
  g_autofree char *fraction = g_strdup_printf ("%.3f", milliseconds % 1000 / 1000.0);

  if (milliseconds < MINUTE)
    return g_strdup_printf ("%.3f", milliseconds / 1000.0);
  return g_strconcat (whole, fraction + 1, NULL);
}

char *
motley_figures_format (MotleyFigure figure, gint64 value)
{
  if (value == MOTLEY_NO_FIGURE)
    return g_strdup (NOTHING);
  return figure == MOTLEY_FIGURE_MOVES ? motley_wording_number (value)
                                       : motley_figures_format_time (value);
}

char *
motley_figures_format_date (gint64 unix_milliseconds, gboolean with_time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (unix_milliseconds / 1000);

  if (date == NULL)
    return g_strdup (NOTHING);
  if (with_time)
    /* Translators: a date and time for g_date_time_format(), as in “3 May 2026, 14:02”.
     * xgettext:no-c-format */
    return g_date_time_format (date, _ ("%-d %b %Y, %H:%M"));
  /* Translators: a date for g_date_time_format(), as in “3 May 2026”.
   * xgettext:no-c-format */
  return g_date_time_format (date, _ ("%-d %b %Y"));
}

char *
motley_figures_name (MotleyFigure figure)
{
  if (figure == MOTLEY_FIGURE_TIME)
    return g_strdup (_ ("Time"));
  if (figure == MOTLEY_FIGURE_MOVES)
    return g_strdup (C_ ("how many", "Moves"));
  /* Translators: the average time of the last 5, 12 or 100 solves. */
  return g_strdup_printf (_ ("Average of %u"), motley_figure_get_span (figure));
}

char *
motley_figures_name_series (const MotleySeriesKey *key)
{
  g_autofree char *size = motley_shape_get_title (&key->shape);

  switch (key->kind)
    {
    case MOTLEY_WIN_EASY:
      /* Translators: %s is a size, such as “3×3×3 cube”. */
      return g_strdup_printf (_ ("%s, easy"), size);
    case MOTLEY_WIN_SEEN:
      /* Translators: %s is a size. These games had been won before, or their answer shown. */
      return g_strdup_printf (_ ("%s, seen before"), size);
    case MOTLEY_WIN_ASSISTED:
      /* Translators: %s is a size. The solver helped with these games. */
      return g_strdup_printf (_ ("%s, with help"), size);
    case MOTLEY_WIN_UNSEEDED:
      /* Translators: %s is a size. These boards were opened or typed in, and not dealt. */
      return g_strdup_printf (_ ("%s, own boards"), size);
    default:
      return g_steal_pointer (&size);
    }
}
