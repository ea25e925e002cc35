#include "config.h"

#include "ui/coach/tallies.h"

#include <glib/gi18n.h>

#include "ui/widgets.h"
#include "ui/wording.h"

typedef struct
{
  GtkWidget *box;
  GtkLabel *count;
  GtkLabel *parity;
  GtkLabel *name;
} Side;

struct _MotleyTallies
{
  GtkBox parent_instance;

  Side sides[2];
  GtkLabel *sign;
};

G_DEFINE_FINAL_TYPE (MotleyTallies, motley_tallies, GTK_TYPE_BOX)

void
motley_tallies_show (MotleyTallies *self,
                     const MotleyTally tallies[2],
                     const guint64 counts[2],
                     gboolean complete)
{
  gboolean agree = counts[0] % 2 == counts[1] % 2;

  for (guint i = 0; i < 2; i++)
    {
      const Side *side = &self->sides[i];
      g_autofree char *count = motley_wording_number (counts[i]);

      gtk_widget_set_visible (side->box, tallies[i].name != NULL);
      motley_label_update (side->count, count);
      motley_widget_set_class (GTK_WIDGET (side->count), "long", strlen (count) > 5);
      motley_label_update (side->parity, !complete ? "…" : counts[i] % 2 ? _ ("odd") : _ ("even"));
      motley_label_update (side->name, tallies[i].name != NULL ? tallies[i].name : "");
    }
  motley_label_update (self->sign, !complete ? "?" : agree ? "=" : "≠");
  motley_widget_set_class (GTK_WIDGET (self), "agree", complete && agree);
  motley_widget_set_class (GTK_WIDGET (self), "differ", complete && !agree);
  gtk_widget_set_visible (GTK_WIDGET (self->sign), tallies[1].name != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), tallies[0].name != NULL);
}

static void
motley_tallies_class_init (MotleyTalliesClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tallies");
}

static GtkLabel *
add_label (gpointer box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static void
add_side (MotleyTallies *self, Side *side)
{
  side->box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  side->count = add_label (side->box, "figure");
  side->parity = add_label (side->box, "parity");
  side->name = add_label (side->box, "aside");
  gtk_widget_set_halign (GTK_WIDGET (side->parity), GTK_ALIGN_CENTER);

  /* With no wish for width of their own, the two sides share it evenly. */
  gtk_label_set_max_width_chars (side->count, 1);
  gtk_label_set_max_width_chars (side->name, 1);
  gtk_label_set_wrap (side->parity, FALSE);
  gtk_box_append (GTK_BOX (self), side->box);
}

static void
motley_tallies_init (MotleyTallies *self)
{
  add_side (self, &self->sides[0]);
  self->sign = add_label (self, "sign");
  gtk_widget_set_valign (GTK_WIDGET (self->sign), GTK_ALIGN_START);
  add_side (self, &self->sides[1]);
}
