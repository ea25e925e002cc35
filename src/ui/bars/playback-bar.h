#pragma once

#include <gtk/gtk.h>

/* The search's progress and the player's controls. It shows itself when there is either, and its
 * frame clock drives the playback.
 *
 * :workspace has both. :settings, which is set once, has the speed. When it is :narrow, the slider
 * has a row to itself. */
#define MOTLEY_TYPE_PLAYBACK_BAR (motley_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (MotleyPlaybackBar, motley_playback_bar, MOTLEY, PLAYBACK_BAR, GtkBox)

/* The next speed up or down from the one in use. */
void motley_playback_bar_change_speed (MotleyPlaybackBar *self, gboolean faster);
