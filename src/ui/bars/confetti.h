#pragma once

#include <gtk/gtk.h>

/* A burst of little tiles over whatever lies beneath. It takes no input. */
#define MOTLEY_TYPE_CONFETTI (motley_confetti_get_type ())
G_DECLARE_FINAL_TYPE (MotleyConfetti, motley_confetti, MOTLEY, CONFETTI, GtkWidget)

/* Does nothing if animations are off. */
void motley_confetti_burst (MotleyConfetti *self);
