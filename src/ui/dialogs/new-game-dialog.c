#include "config.h"

#include "ui/dialogs/new-game-dialog.h"

#include <glib/gi18n.h>

#include "core/scramble.h"

struct _MotleyNewGameDialog
{
  GtkWindow parent_instance;

  GtkToggleButton *sliding_button;
  GtkToggleButton *ksquare_button;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *depth;
  GtkSpinButton *side;
  GtkToggleButton *easy_button;
  GtkToggleButton *own_button;
  GtkEditable *seed;
  GtkLabel *summary;
  GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE (MotleyNewGameDialog, motley_new_game_dialog, GTK_TYPE_WINDOW)

static guint chosen_signal;

static gboolean
read_seed (MotleyNewGameDialog *self, guint64 *seed, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));

  *seed = motley_fresh_seed ();
  if (*text == '\0' || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("the seed must be a whole number"));
  return FALSE;
}

static gboolean
read_deal (MotleyNewGameDialog *self, MotleySource *deal, GError **error)
{
  *deal = (MotleySource){ .scramble_depth = MOTLEY_SCRAMBLE_UNIFORM };
  if (gtk_toggle_button_get_active (self->ksquare_button))
    deal->shape = motley_shape_ksquare (gtk_spin_button_get_value_as_int (self->side));
  else
    deal->shape = motley_shape_sliding (gtk_spin_button_get_value_as_int (self->width),
                                        gtk_spin_button_get_value_as_int (self->height),
                                        gtk_spin_button_get_value_as_int (self->depth));

  if (gtk_toggle_button_get_active (self->easy_button))
    deal->scramble_depth = motley_easy_depth (&deal->shape);
  else if (gtk_toggle_button_get_active (self->own_button))
    deal->scramble_depth = 0;
  return motley_shape_check (&deal->shape, error) && read_seed (self, &deal->seed, error);
}

static void
validate (MotleyNewGameDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  MotleySource deal;

  if (read_deal (self, &deal, &error))
    text = motley_shape_get_title (&deal.shape);
  else
    /* Translators: %s is the cause, in lower case. */
    text = g_strdup_printf (_ ("Cannot start: %s"), error->message);
  gtk_label_set_text (self->summary, text);
  gtk_widget_set_sensitive (self->start_button, error == NULL);
}

static void
start (MotleyNewGameDialog *self)
{
  GtkSpinButton *spins[] = { self->width, self->height, self->depth, self->side };
  MotleySource deal;

  /* A number that is still being typed has not reached its spin button yet. */
  for (guint i = 0; i < G_N_ELEMENTS (spins); i++)
    gtk_spin_button_update (spins[i]);
  if (!read_deal (self, &deal, NULL))
    return;
  g_signal_emit (self, chosen_signal, 0, &deal);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
show_shape (MotleyNewGameDialog *self, const MotleyShape *shape)
{
  if (shape->family == MOTLEY_FAMILY_KSQUARE)
    {
      gtk_toggle_button_set_active (self->ksquare_button, TRUE);
      gtk_spin_button_set_value (self->side, shape->size[MOTLEY_AXIS_X]);
      return;
    }
  gtk_toggle_button_set_active (self->sliding_button, TRUE);
  gtk_spin_button_set_value (self->width, shape->size[MOTLEY_AXIS_X]);
  gtk_spin_button_set_value (self->height, shape->size[MOTLEY_AXIS_Y]);
  gtk_spin_button_set_value (self->depth, shape->size[MOTLEY_AXIS_Z]);
}

static void
activate_preset (GtkWidget *widget, const char *name G_GNUC_UNUSED, GVariant *header)
{
  MotleyShape shape;

  if (motley_shape_from_string (&shape, g_variant_get_string (header, NULL), NULL))
    show_shape (MOTLEY_NEW_GAME_DIALOG (widget), &shape);
}

static void
motley_new_game_dialog_class_init (MotleyNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", MOTLEY_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "dialog.preset", "s", activate_preset);
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, sliding_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, ksquare_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, width);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, height);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, depth);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, side);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, easy_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, own_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, start_button);
  gtk_widget_class_bind_template_callback (widget_class, validate);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
motley_new_game_dialog_init (MotleyNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
motley_new_game_dialog_new (const MotleyShape *shape, gboolean easy)
{
  MotleyNewGameDialog *self = g_object_new (MOTLEY_TYPE_NEW_GAME_DIALOG, NULL);
  GtkSpinButton *spins[] = { self->width, self->height, self->depth, self->side };

  /* Before GTK 4.14, Enter in a spin button does not reach the default button. */
  for (guint i = 0; i < G_N_ELEMENTS (spins); i++)
    gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spins[i]))),
                                    TRUE);

  show_shape (self, shape);
  if (easy)
    gtk_toggle_button_set_active (self->easy_button, TRUE);
  validate (self);
  gtk_widget_grab_focus (self->start_button);
  return GTK_WINDOW (self);
}
