#pragma once

#include <gtk/gtk.h>

/* The side pane's page for Teach Me: the step in hand and why, the help, and the list of steps.
 *
 * :coach is what it shows. */
#define MOTLEY_TYPE_STEPS_PAGE (motley_steps_page_get_type ())
G_DECLARE_FINAL_TYPE (MotleyStepsPage, motley_steps_page, MOTLEY, STEPS_PAGE, GtkBox)
