#include "config.h"

#include "ui/log/series-list.h"

#include <glib/gi18n.h>

#include "ui/log/figures.h"
#include "ui/widgets.h"
#include "ui/wording.h"

typedef enum
{
  COLUMN_NUMBER,
  COLUMN_TIME,
  COLUMN_MOVES,
  COLUMN_DATE,
  N_COLUMNS
} Column;

static const struct
{
  const char *css_class;
  guint least_chars; /* 0 for the column that takes what is left */
} columns[N_COLUMNS] = {
  [COLUMN_NUMBER] = { "number", 3 },
  [COLUMN_TIME] = { "time", 6 },
  [COLUMN_MOVES] = { "moves", 9 },
  [COLUMN_DATE] = { "date", 0 },
};

static void
fill_cell (GtkInscription *cell, Column column, const char *text)
{
  gtk_inscription_set_text (cell, text);
  if (columns[column].least_chars > 0)
    gtk_inscription_set_min_chars (cell,
                                   MAX (columns[column].least_chars, g_utf8_strlen (text, -1)));
}

static void
fill_row (GtkListItem *item, MotleySeriesModel *model)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  guint number;
  const MotleySeriesEntry *entry =
      motley_series_model_look_up (model, gtk_list_item_get_item (item), &number);
  g_auto (GStrv) texts = g_new0 (char *, N_COLUMNS + 1);
  g_autofree char *name = NULL;
  GtkWidget *cell;

  if (entry == NULL)
    return;
  texts[COLUMN_NUMBER] = motley_wording_number (number);
  texts[COLUMN_TIME] = motley_figures_format_time (entry->figures[MOTLEY_FIGURE_TIME]);
  texts[COLUMN_MOVES] = motley_wording_moves (entry->figures[MOTLEY_FIGURE_MOVES]);
  texts[COLUMN_DATE] = motley_figures_format_date (entry->won_at, TRUE);
  cell = gtk_widget_get_first_child (row);
  for (Column column = 0; column < N_COLUMNS; column++, cell = gtk_widget_get_next_sibling (cell))
    fill_cell (GTK_INSCRIPTION (cell), column, texts[column]);

  /* Translators: one line of the solve log, for a screen reader: “Solve 3: 9.870, 45 moves, 3 May
   * 2026, 14:02”. */
  name = g_strdup_printf (_ ("Solve %s: %s, %s, %s"), texts[COLUMN_NUMBER], texts[COLUMN_TIME],
                          texts[COLUMN_MOVES], texts[COLUMN_DATE]);
  motley_widget_set_accessible_name (gtk_widget_get_parent (row), name);
}

/* A deletion renumbers every later win. */
static void
on_items_changed (MotleySeriesModel *model,
                  guint position G_GNUC_UNUSED,
                  guint n_removed G_GNUC_UNUSED,
                  guint n_added G_GNUC_UNUSED,
                  GtkListItem *item)
{
  fill_row (item, model);
}

/* A list builds two hundred rows at once. Unlike labels, these shape no text until they are seen.
 */
static void
set_up_row (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, MotleySeriesModel *model)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      GtkWidget *cell = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.f, "hexpand",
                                      column == COLUMN_DATE, "text-overflow",
                                      column == COLUMN_DATE ? GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END
                                                            : GTK_INSCRIPTION_OVERFLOW_CLIP,
                                      NULL);

      gtk_widget_add_css_class (cell, columns[column].css_class);
      gtk_box_append (GTK_BOX (row), cell);
    }
  gtk_list_item_set_child (item, row);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (on_items_changed), item,
                           G_CONNECT_AFTER);
}

static void
bind_row (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, MotleySeriesModel *model)
{
  fill_row (item, model);
}

GtkListItemFactory *
motley_series_list_new_factory (MotleySeriesModel *model)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_row), model, 0);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_row), model, 0);
  return factory;
}
