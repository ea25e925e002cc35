#include "config.h"

#include "ui/export/range-dialog.h"

#include <glib/gi18n.h>

#include "ui/compat.h"
#include "ui/dialogs/dialog.h"
#include "ui/export/animation.h"
#include "ui/export/booklet.h"
#include "ui/wording.h"

struct _MotleyRangeDialog
{
  GtkWindow parent_instance;

  GtkLabel *reason;
  GtkSpinButton *first;
  GtkSpinButton *last;
  GtkLabel *estimate;

  MotleyExport *export;
  GFile *file;
  MotleyRangeChosenFunc chosen;
};

G_DEFINE_FINAL_TYPE (MotleyRangeDialog, motley_range_dialog, GTK_TYPE_WINDOW)

static char *
describe_result (const MotleyExport *export)
{
  g_autofree char *figure = NULL;
  guint n_pages;

  if (export->form == MOTLEY_EXPORT_GIF)
    {
      figure = motley_wording_duration (motley_animation_measure_milliseconds (export));
      /* Translators: %s is a duration, such as “1:30”. */
      return g_strdup_printf (_ ("The animation will last %s."), figure);
    }
  n_pages = motley_booklet_estimate_pages (export);
  figure = motley_wording_number (n_pages);
  return g_strdup_printf (
      /* Translators: %s is a number. */
      ngettext ("That is about %s page.", "That is about %s pages.", n_pages), figure);
}

/* The end that the user did not touch gives way. */
static void
on_value_changed (MotleyRangeDialog *self, GtkSpinButton *changed)
{
  double first = gtk_spin_button_get_value (self->first);
  double last = gtk_spin_button_get_value (self->last);
  double reach;
  g_autofree char *estimate = NULL;

  if (self->export == NULL)
    return;
  reach = (double) motley_export_get_greatest_length (self->export) - 1;
  if (changed == self->first)
    gtk_spin_button_set_value (self->last, CLAMP (last, first, first + reach));
  else
    gtk_spin_button_set_value (self->first, CLAMP (first, last - reach, last));

  self->export->from = (gsize) gtk_spin_button_get_value (self->first) - 1;
  self->export->to = (gsize) gtk_spin_button_get_value (self->last);
  estimate = describe_result (self->export);
  gtk_label_set_text (self->estimate, estimate);
}

static void
accept_range (MotleyRangeDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GFile) file = g_steal_pointer (&self->file);
  MotleyRangeChosenFunc chosen = self->chosen;
  MotleyExport *export;

  gtk_spin_button_update (self->first);
  gtk_spin_button_update (self->last);
  export = g_steal_pointer (&self->export);
  gtk_window_destroy (GTK_WINDOW (self));
  chosen (parent, export, file);
}

static void
motley_range_dialog_dispose (GObject *object)
{
  MotleyRangeDialog *self = MOTLEY_RANGE_DIALOG (object);

  g_clear_pointer (&self->export, motley_export_free);
  g_clear_object (&self->file);
  gtk_widget_dispose_template (GTK_WIDGET (self), MOTLEY_TYPE_RANGE_DIALOG);
  G_OBJECT_CLASS (motley_range_dialog_parent_class)->dispose (object);
}

static void
motley_range_dialog_class_init (MotleyRangeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_range_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/board/range-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyRangeDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, MotleyRangeDialog, first);
  gtk_widget_class_bind_template_child (widget_class, MotleyRangeDialog, last);
  gtk_widget_class_bind_template_child (widget_class, MotleyRangeDialog, estimate);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, accept_range);
}

static void
motley_range_dialog_init (MotleyRangeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_reason (const MotleyExport *export)
{
  gsize greatest = motley_export_get_greatest_length (export);
  g_autofree char *moves = motley_wording_moves (export->to);
  g_autofree char *most = motley_wording_number (greatest);

  if (export->to <= greatest)
    /* Translators: %s is as in “1,200 moves”. */
    return g_strdup_printf (_ ("This solution is long: %s. Export all of it, or a part."), moves);
  return g_strdup_printf (
      /* Translators: the first %s is as in “1,337,546 moves”, and the second is a number. */
      _ ("This solution is too long to export whole: %s. Choose up to %s of them."), moves, most);
}

static void
set_up_end (GtkSpinButton *end, gsize value, gsize length)
{
  gtk_spin_button_configure (end, gtk_adjustment_new (value, 1, length, 1, 100, 0), 1, 0);
  motley_compat_let_enter_activate_default (end);
}

void
motley_range_dialog_show (GtkWindow *parent,
                          MotleyExport *export,
                          GFile *file,
                          MotleyRangeChosenFunc chosen)
{
  MotleyRangeDialog *self = g_object_new (MOTLEY_TYPE_RANGE_DIALOG, NULL);
  g_autofree char *reason = describe_reason (export);
  gsize length = export->to <= motley_export_get_greatest_length (export)
                     ? export->to
                     : motley_export_get_usual_length (export);
  gsize from = MIN (export->position, export->to - length);

  gtk_label_set_text (self->reason, reason);
  set_up_end (self->first, from + 1, export->to);
  set_up_end (self->last, from + length, export->to);
  self->export = export;
  self->chosen = chosen;
  g_set_object (&self->file, file);
  on_value_changed (self, self->first);
  motley_dialog_present (GTK_WINDOW (self), parent);
}
