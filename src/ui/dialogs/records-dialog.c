#include "config.h"

#include "ui/dialogs/records-dialog.h"

#include <glib/gi18n.h>

#include "game/records.h"
#include "ui/dialogs/dialog.h"
#include "ui/wording.h"

#define N_COLUMNS 4

static void
add_row (GtkGrid *table, int row, const char *const texts[N_COLUMNS], const char *css_class)
{
  for (int column = 0; column < N_COLUMNS; column++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", texts[column], "wrap", TRUE, "hexpand",
                        column == 0, "xalign", column == 0 ? 0.f : 1.f, NULL);

      gtk_widget_add_css_class (label, css_class);
      gtk_grid_attach (table, label, column, row, 1, 1);
    }
}

static void
add_record (GtkGrid *table, int row, const MotleyRecord *record)
{
  g_autofree char *title = motley_shape_get_title (&record->shape);
  /* Translators: %s is a size, such as “3×3×3 cube”. */
  g_autofree char *name = record->easy ? g_strdup_printf (_ ("%s, easy"), title) : g_strdup (title);
  g_autofree char *moves = motley_wording_number (record->fewest_moves);
  g_autofree char *time = motley_wording_duration (record->best_ms);
  g_autofree char *wins = motley_wording_number (record->n_wins);

  add_row (table, row, (const char *[]){ name, moves, time, wins }, "numeric");
}

static void
on_listed (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (GArray) records = motley_records_list_finish (result);
  g_autoptr (GtkGrid) table = data;
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                  "hexpand", TRUE, "vexpand", TRUE, NULL);

  if (records->len > 0)
    {
      add_row (table, 0,
               (const char *[]){ _ ("Puzzle"), _ ("Fewest Moves"), _ ("Best Time"), _ ("Wins") },
               "heading");
      gtk_widget_set_valign (note, GTK_ALIGN_END);
    }
  for (guint i = 0; i < records->len; i++)
    add_record (table, i + 1, &g_array_index (records, MotleyRecord, i));

  gtk_label_set_text (GTK_LABEL (note),
                      _ ("Win a new game without Hint or Solve to set a record."));
  gtk_widget_add_css_class (note, "dim-label");
  gtk_grid_attach (table, note, 0, records->len + 1, N_COLUMNS, 1);
}

void
motley_show_records (GtkWindow *parent)
{
  GtkGrid *table = g_object_new (GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 18, NULL);

  motley_records_list_async (on_listed, g_object_ref (table));
  motley_dialog_present_page (parent, _ ("Best Results"), GTK_WIDGET (table));
}
