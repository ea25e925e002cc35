#pragma once

#include "ui/widgets.h"

/* Shows @text, or hides @label if that is NULL. */
static inline void
motley_label_offer (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  motley_label_update (label, text != NULL ? text : "");
}
