#include "config.h"

#include "ui/coach/step-list.h"

#include <glib/gi18n.h>

#include "ui/widgets.h"

#define MAX_ROWS 20
#define ROWS_BEFORE_CURRENT 3

typedef struct
{
  GtkWidget *box;
  GtkLabel *number;
  GtkLabel *title;
} Row;

struct _MotleyStepList
{
  GtkBox parent_instance;

  Row rows[MAX_ROWS];
  GtkLabel *more;
};

G_DEFINE_FINAL_TYPE (MotleyStepList, motley_step_list, GTK_TYPE_BOX)

static void
show_row (const Row *row, const MotleySyllabus *syllabus, guint step, guint current)
{
  g_autofree char *title = motley_step_get_title (syllabus, step);
  g_autofree char *number = g_strdup_printf ("%u", step + 1);

  motley_label_update (row->number, step < current ? "✓" : number);
  motley_label_update (row->title, title);
  motley_widget_set_class (row->box, "done", step < current);
  motley_widget_set_class (row->box, "current", step == current);
}

void
motley_step_list_show (MotleyStepList *self, const MotleySyllabus *syllabus, guint current)
{
  guint n_steps = syllabus->steps->len;
  guint first = current - MIN (current, current < n_steps ? ROWS_BEFORE_CURRENT : MAX_ROWS);
  guint n_rows = MIN (n_steps - first, MAX_ROWS);
  guint n_more = n_steps - first - n_rows;
  g_autofree char *more =
      g_strdup_printf (ngettext ("and %'u more step", "and %'u more steps", n_more), n_more);

  for (guint i = 0; i < MAX_ROWS; i++)
    {
      gtk_widget_set_visible (self->rows[i].box, i < n_rows);
      if (i < n_rows)
        show_row (&self->rows[i], syllabus, first + i, current);
    }
  motley_label_offer (self->more, n_more > 0 ? more : NULL);
}

static void
motley_step_list_class_init (MotleyStepListClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "steplist");
}

static void
motley_step_list_init (MotleyStepList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (Row *row = self->rows; row < self->rows + MAX_ROWS; row++)
    {
      row->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
      row->number = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
      row->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (row->number), "badge");
      gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (row->number));
      gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (row->title));
      gtk_box_append (GTK_BOX (self), row->box);
    }
  self->more = g_object_new (GTK_TYPE_LABEL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->more), "aside");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->more));
}
