#include "config.h"

#include "ui/log/plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/compat.h"
#include "ui/log/figures.h"
#include "ui/wording.h"

#define MOST_DOTS 1500
#define MOST_GRID_LINES 4
#define OUTLIER_FACTOR 3 /* times the mean; slower wins are drawn at the top edge */
#define GAP 6

static const GdkRGBA time_color = { 0.33f, 0.55f, 0.90f, 1 };
static const GdkRGBA average_color = { 0.89f, 0.36f, 0.16f, 1 };

struct _MotleyPlot
{
  GtkWidget parent_instance;

  MotleySeries *series;
  gint64 lowest, highest, step; /* of the grid, in milliseconds */
};

typedef struct
{
  MotleyPlot *plot;
  cairo_t *cr;
  PangoLayout *text;
  GdkRGBA ink;
  graphene_rect_t area; /* inside the axes */
  guint n_wins;
} Canvas;

G_DEFINE_FINAL_TYPE (MotleyPlot, motley_plot, GTK_TYPE_WIDGET)

static gint64
get_figure (const MotleyPlot *self, guint index, MotleyFigure figure)
{
  return motley_series_get (self->series, index)->figures[figure];
}

static gint64
choose_step (gint64 range)
{
  static const int round_seconds[] = { 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600 };
  gint64 step = 1000;

  for (guint i = 0; step * (MOST_GRID_LINES - 1) <= range; i++)
    step = i < G_N_ELEMENTS (round_seconds) ? round_seconds[i] * 1000 : step * 2;
  return step;
}

void
motley_plot_set_series (MotleyPlot *self, MotleySeries *series)
{
  guint n_wins = series->entries->len;
  gint64 fastest = G_MAXINT64, slowest = 0;
  double mean = 0;

  g_clear_pointer (&self->series, motley_series_unref);
  self->series = motley_series_ref (series);
  for (guint i = 0; i < n_wins; i++)
    {
      gint64 time = get_figure (self, i, MOTLEY_FIGURE_TIME);

      fastest = MIN (fastest, time);
      slowest = MAX (slowest, time);
      mean += (double) time / n_wins;
    }
  slowest = MIN (slowest, (gint64) (OUTLIER_FACTOR * mean));
  fastest = MIN (fastest, slowest);

  self->step = choose_step (slowest - fastest);
  self->lowest = fastest / self->step * self->step;
  self->highest = (slowest / self->step + 1) * self->step;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
get_x (const Canvas *canvas, guint index)
{
  return canvas->area.origin.x + canvas->area.size.width * (index + 0.5) / canvas->n_wins;
}

static double
get_y (const Canvas *canvas, gint64 time)
{
  const MotleyPlot *plot = canvas->plot;
  double drop = (double) MAX (plot->highest - time, 0) / (plot->highest - plot->lowest);

  return canvas->area.origin.y + canvas->area.size.height * drop;
}

static void
use_color (const Canvas *canvas, GdkRGBA color, float opacity)
{
  color.alpha = opacity;
  gdk_cairo_set_source_rgba (canvas->cr, &color);
}

static int
measure_text (const Canvas *canvas, const char *text, int *height)
{
  int width;

  pango_layout_set_text (canvas->text, text, -1);
  pango_layout_get_pixel_size (canvas->text, &width, height);
  return width;
}

/* @align is 0 for text that begins at @x, and 1 for text that ends there. Returns its width. */
static int
draw_text (const Canvas *canvas, const char *text, double x, double middle, double align)
{
  int height, width = measure_text (canvas, text, &height);

  use_color (canvas, canvas->ink, 0.72f);
  cairo_move_to (canvas->cr, x - align * width, middle - height / 2.0);
  pango_cairo_show_layout (canvas->cr, canvas->text);
  cairo_new_path (canvas->cr);
  return width;
}

static void
draw_axes (const Canvas *canvas, double dates_y)
{
  const MotleyPlot *plot = canvas->plot;
  double left = canvas->area.origin.x, right = left + canvas->area.size.width;
  g_autofree char *first =
      motley_figures_format_date (motley_series_get (plot->series, 0)->won_at, FALSE);
  g_autofree char *last = motley_figures_format_date (
      motley_series_get (plot->series, canvas->n_wins - 1)->won_at, FALSE);

  for (gint64 time = plot->lowest; time <= plot->highest; time += plot->step)
    {
      g_autofree char *label = motley_wording_duration (time);
      double y = round (get_y (canvas, time));

      draw_text (canvas, label, left - GAP, y, 1);
      use_color (canvas, canvas->ink, 0.12f);
      cairo_rectangle (canvas->cr, left, y, right - left, 1);
      cairo_fill (canvas->cr);
    }
  draw_text (canvas, first, left, dates_y, 0);
  if (strcmp (first, last) != 0)
    draw_text (canvas, last, right, dates_y, 1);
}

static void
draw_dot (const Canvas *canvas, double x, double y, double radius)
{
  cairo_arc (canvas->cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (canvas->cr);
}

/* An even sample shows the spread of a long series as well as all of it would. */
static void
draw_times (const Canvas *canvas)
{
  guint stride = (canvas->n_wins + MOST_DOTS - 1) / MOST_DOTS;
  double radius = CLAMP (canvas->area.size.width / canvas->n_wins, 1.4, 3);

  use_color (canvas, time_color, radius < 2 ? 0.55f : 0.9f);
  for (guint i = 0; i < canvas->n_wins; i += stride)
    draw_dot (canvas, get_x (canvas, i),
              get_y (canvas, get_figure (canvas->plot, i, MOTLEY_FIGURE_TIME)), radius);
}

static void
stroke_average (const Canvas *canvas)
{
  use_color (canvas, average_color, 1);
  cairo_set_line_width (canvas->cr, 2);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (canvas->cr);
}

static void
draw_average (const Canvas *canvas, MotleyFigure figure)
{
  guint first = motley_figure_get_span (figure) - 1;
  guint stride = MAX (1, (guint) (3 * canvas->n_wins / canvas->area.size.width));

  for (gint64 i = canvas->n_wins - 1; i >= first; i -= stride)
    cairo_line_to (canvas->cr, get_x (canvas, i),
                   get_y (canvas, get_figure (canvas->plot, i, figure)));
  stroke_average (canvas);
}

static void
stroke_best (const Canvas *canvas)
{
  use_color (canvas, canvas->ink, 0.7f);
  cairo_set_line_width (canvas->cr, 1);
  cairo_set_dash (canvas->cr, (double[]){ 3 }, 1, 0);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

static void
draw_best (const Canvas *canvas)
{
  gint64 best = G_MAXINT64;
  double y = 0;

  for (guint i = 0; i < canvas->n_wins; i++)
    if (get_figure (canvas->plot, i, MOTLEY_FIGURE_TIME) < best)
      {
        if (i > 0)
          cairo_line_to (canvas->cr, get_x (canvas, i), y);
        best = get_figure (canvas->plot, i, MOTLEY_FIGURE_TIME);
        y = floor (get_y (canvas, best)) + 0.5;
        cairo_line_to (canvas->cr, get_x (canvas, i), y);
      }
  cairo_line_to (canvas->cr, canvas->area.origin.x + canvas->area.size.width, y);
  stroke_best (canvas);
}

/* Draws one entry leftwards from *@x, and leaves the path of its sample line. */
static void
draw_key (const Canvas *canvas, const char *name, double *x, double y)
{
  *x -= draw_text (canvas, name, *x, y, 1) + GAP;
  cairo_move_to (canvas->cr, *x, y);
  cairo_rel_line_to (canvas->cr, -15, 0);
  *x -= 15 + 2 * GAP;
}

static void
draw_legend (const Canvas *canvas, MotleyFigure average, double y)
{
  g_autofree char *name = motley_figures_name (average);
  double x = canvas->area.origin.x + canvas->area.size.width;

  /* Translators: a line in a plot, which shows the best time up to each solve. */
  draw_key (canvas, _ ("Best so far"), &x, y);
  stroke_best (canvas);
  if (canvas->n_wins > motley_figure_get_span (average))
    {
      draw_key (canvas, name, &x, y);
      stroke_average (canvas);
    }
}

/* The longest that still leaves a line worth looking at. */
static MotleyFigure
choose_average (guint n_wins)
{
  MotleyFigure figure = MOTLEY_FIGURE_AVERAGE_OF_100;

  while (figure > MOTLEY_FIGURE_AVERAGE_OF_5 && n_wins < 4 * motley_figure_get_span (figure))
    figure--;
  return figure;
}

static void
motley_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleyPlot *self = MOTLEY_PLOT (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (widget, NULL);
  g_autofree char *longest = motley_wording_duration (self->highest);
  Canvas canvas = { .plot = self, .text = text, .ink = motley_compat_get_color (widget) };
  int line_height, left = measure_text (&canvas, longest, &line_height) + GAP;

  canvas.n_wins = self->series != NULL ? self->series->entries->len : 0;
  canvas.area =
      GRAPHENE_RECT_INIT (left, line_height + GAP, width - left, height - 2 * (line_height + GAP));
  if (canvas.n_wins == 0 || canvas.area.size.width <= 0 || canvas.area.size.height <= 0)
    return;

  canvas.cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  draw_axes (&canvas, height - line_height / 2.0);
  draw_legend (&canvas, choose_average (canvas.n_wins), floor (line_height / 2.0) + 0.5);
  draw_best (&canvas);
  draw_times (&canvas);
  draw_average (&canvas, choose_average (canvas.n_wins));
  cairo_destroy (canvas.cr);
}

static void
motley_plot_finalize (GObject *object)
{
  g_clear_pointer (&MOTLEY_PLOT (object)->series, motley_series_unref);
  G_OBJECT_CLASS (motley_plot_parent_class)->finalize (object);
}

static void
motley_plot_class_init (MotleyPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = motley_plot_finalize;
  widget_class->snapshot = motley_plot_snapshot;
  gtk_widget_class_set_css_name (widget_class, "plot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
motley_plot_init (MotleyPlot *self G_GNUC_UNUSED)
{
}
