#include "config.h"

#include "ui/log/summary.h"

#include <glib/gi18n.h>

#include "ui/log/figures.h"
#include "ui/wording.h"

struct _MotleySummary
{
  GtkGrid parent_instance;

  GtkLabel *count;
  GtkLabel *latest[MOTLEY_N_FIGURES];
  GtkLabel *best[MOTLEY_N_FIGURES];
};

G_DEFINE_FINAL_TYPE (MotleySummary, motley_summary, GTK_TYPE_GRID)

static void
show_figure (GtkLabel *label, MotleyFigure figure, gint64 value)
{
  g_autofree char *text = motley_figures_format (figure, value);

  gtk_label_set_text (label, text);
}

void
motley_summary_set_series (MotleySummary *self, const MotleySeries *series)
{
  guint64 n_wins = series->entries->len + series->n_imported;
  g_autofree char *number = motley_wording_number (n_wins);
  /* Translators: %s is a number of games won. */
  g_autofree char *count = g_strdup_printf (ngettext ("%s solve", "%s solves", n_wins), number);

  gtk_label_set_text (self->count, count);
  for (MotleyFigure figure = 0; figure < MOTLEY_N_FIGURES; figure++)
    {
      show_figure (self->latest[figure], figure, motley_series_get_latest (series, figure));
      show_figure (self->best[figure], figure, series->bests[figure]);
    }
}

static GtkLabel *
add_label (MotleySummary *self, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column == 0 ? 0.f : 1.f,
                                   "hexpand", TRUE, "ellipsize",
                                   column == 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (GTK_GRID (self), label, column, row, 1, 1);
  return GTK_LABEL (label);
}

static void
motley_summary_class_init (MotleySummaryClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "summary");
}

static void
motley_summary_init (MotleySummary *self)
{
  self->count = add_label (self, 0, 0, NULL, "caption");
  /* Translators: heads a column of figures, those of the most recent solve. */
  add_label (self, 1, 0, _ ("Latest"), "caption");
  /* Translators: heads a column of figures, the best ever. */
  add_label (self, 2, 0, _ ("Best"), "caption");
  for (MotleyFigure figure = 0; figure < MOTLEY_N_FIGURES; figure++)
    {
      g_autofree char *name = motley_figures_name (figure);
      int row = (int) figure + 1;

      add_label (self, 0, row, name, "name");
      self->latest[figure] = add_label (self, 1, row, NULL, "latest");
      self->best[figure] = add_label (self, 2, row, NULL, "best");
    }
}
