#pragma once

#include <gtk/gtk.h>

#include "game/coach/explanation.h"

/* An explanation's two numbers side by side, each with its parity, and whether those agree. */
#define MOTLEY_TYPE_TALLIES (motley_tallies_get_type ())
G_DECLARE_FINAL_TYPE (MotleyTallies, motley_tallies, MOTLEY, TALLIES, GtkBox)

/* @counts stand in for the tallies' own. Parities are shown only if they are @complete. */
void motley_tallies_show (MotleyTallies *self,
                          const MotleyTally tallies[2],
                          const guint64 counts[2],
                          gboolean complete);
