#include "config.h"

#include "ui/dialogs/new-game-dialog.h"

#include <glib/gi18n.h>

#include "core/goal.h"
#include "core/rules.h"
#include "core/scramble.h"
#include "game/deal.h"
#include "ui/compat.h"

/* A family's button, and a spin button for each side that its sizes have. */
typedef struct
{
  GtkToggleButton *button;
  GtkSpinButton *sides[MOTLEY_N_AXES];
} SizeForm;

struct _MotleyNewGameDialog
{
  GtkWindow parent_instance;

  SizeForm forms[MOTLEY_N_FAMILIES];
  GtkToggleButton *easy_button;
  GtkToggleButton *own_button;
  GtkDropDown *goal; /* lists the named goals in their order */
  GtkEditable *seed;
  GtkLabel *summary;
  GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE (MotleyNewGameDialog, motley_new_game_dialog, GTK_TYPE_WINDOW)

static guint chosen_signal;

/* The ids of each family's form in the template. */
static const struct
{
  const char *button;
  const char *sides[MOTLEY_N_AXES];
} form_ids[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_KSQUARE] = { "ksquare_button", { "side" } },
  [MOTLEY_FAMILY_SLIDING] = { "sliding_button", { "width", "height", "depth" } },
};

static guint
count_sides (MotleyFamily family)
{
  guint n_sides = 0;

  while (n_sides < MOTLEY_N_AXES && form_ids[family].sides[n_sides] != NULL)
    n_sides++;
  return n_sides;
}

static void
for_each_side (MotleyNewGameDialog *self, void (*func) (GtkSpinButton *side))
{
  for (guint i = 0; i < MOTLEY_N_FAMILIES; i++)
    for (guint axis = 0; axis < count_sides (i); axis++)
      func (self->forms[i].sides[axis]);
}

static void
read_shape (MotleyNewGameDialog *self, MotleyShape *shape)
{
  guint sides[MOTLEY_N_AXES] = { 0 };
  guint chosen = 0;

  while (chosen + 1 < MOTLEY_N_FAMILIES &&
         !gtk_toggle_button_get_active (self->forms[chosen].button))
    chosen++;
  for (guint axis = 0; axis < count_sides (chosen); axis++)
    sides[axis] = gtk_spin_button_get_value_as_int (self->forms[chosen].sides[axis]);
  motley_rules_get (chosen)->shape_from_sides (shape, sides, count_sides (chosen));
}

static gboolean
read_goal (MotleyNewGameDialog *self, MotleyShape *shape, GError **error)
{
  if (motley_shape_has_gap (shape))
    shape->goal = gtk_drop_down_get_selected (self->goal);
  if (motley_goal_suits (shape->goal, shape))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("the snail is a goal for flat boards only"));
  return FALSE;
}

static gboolean
read_seed (MotleyNewGameDialog *self, guint64 *seed, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));

  *seed = motley_fresh_seed ();
  if (*text == '\0' || motley_parse_seed (text, strlen (text), seed))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("the seed must be a whole number"));
  return FALSE;
}

static gboolean
read_deal (MotleyNewGameDialog *self, MotleySource *deal, GError **error)
{
  *deal = (MotleySource){ .scramble_depth = MOTLEY_SCRAMBLE_UNIFORM };
  read_shape (self, &deal->shape);
  if (gtk_toggle_button_get_active (self->easy_button))
    deal->scramble_depth = motley_easy_depth (&deal->shape);
  else if (gtk_toggle_button_get_active (self->own_button))
    deal->scramble_depth = 0;
  return motley_shape_check (&deal->shape, error) && read_goal (self, &deal->shape, error) &&
         read_seed (self, &deal->seed, error);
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
  MotleySource deal;

  /* A number that is still being typed has not reached its spin button yet. */
  for_each_side (self, gtk_spin_button_update);
  if (!read_deal (self, &deal, NULL))
    return;
  g_signal_emit (self, chosen_signal, 0, &deal);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
show_shape (MotleyNewGameDialog *self, const MotleyShape *shape)
{
  const SizeForm *form = &self->forms[shape->family];

  gtk_toggle_button_set_active (form->button, TRUE);
  for (guint axis = 0; axis < count_sides (shape->family); axis++)
    gtk_spin_button_set_value (form->sides[axis], shape->size[axis]);
}

static void
bind_form (GtkWidgetClass *widget_class, MotleyFamily family)
{
  gssize form = offsetof (MotleyNewGameDialog, forms) + family * sizeof (SizeForm);

  gtk_widget_class_bind_template_child_full (widget_class, form_ids[family].button, FALSE,
                                             form + offsetof (SizeForm, button));
  for (guint axis = 0; axis < count_sides (family); axis++)
    gtk_widget_class_bind_template_child_full (widget_class, form_ids[family].sides[axis], FALSE,
                                               form + offsetof (SizeForm, sides) +
                                                   axis * sizeof (gpointer));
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
  for (guint i = 0; i < MOTLEY_N_FAMILIES; i++)
    bind_form (widget_class, i);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, easy_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, own_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyNewGameDialog, goal);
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

  for_each_side (self, motley_compat_let_enter_activate_default);
  show_shape (self, shape);
  if (shape->goal < MOTLEY_N_NAMED_GOALS)
    gtk_drop_down_set_selected (self->goal, shape->goal);
  if (easy)
    gtk_toggle_button_set_active (self->easy_button, TRUE);
  validate (self);
  gtk_widget_grab_focus (self->start_button);
  return GTK_WINDOW (self);
}
