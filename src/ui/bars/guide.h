#pragma once

#include <gtk/gtk.h>

/* The words over the board that say what to do next: an instruction, a hint, a lesson's aim, or the
 * next push of an answer. A screen reader hears what is said in large words.
 *
 * :coach, with its workspace, is what it speaks of. */
#define MOTLEY_TYPE_GUIDE (motley_guide_get_type ())
G_DECLARE_FINAL_TYPE (MotleyGuide, motley_guide, MOTLEY, GUIDE, GtkWidget)
