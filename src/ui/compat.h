#pragma once

#include <gtk/gtk.h>

/* Everything that is done differently on GTK 4.8 and on later versions. */

GdkRGBA motley_compat_get_color (GtkWidget *widget);
void motley_compat_set_dark (gboolean dark);
void motley_compat_reset_dark (void);
gboolean motley_compat_wants_motion (GtkSettings *settings);

/* Whether it is minimised or, where GTK can tell, out of sight. */
gboolean motley_compat_is_hidden (GdkToplevel *toplevel);

/* FALSE if asking @clipboard for text is sure to be in vain. */
gboolean motley_compat_may_hold_text (GdkClipboard *clipboard);

void motley_compat_let_enter_activate_default (GtkSpinButton *spin);

/* Has a screen reader say @message. GTK 4.8 can only offer it as the widget's description. */
void motley_compat_announce (GtkWidget *widget, const char *message);

/* Called only if a file was chosen, and only while @parent is still open. */
typedef void (*MotleyFileChosenFunc) (GtkWindow *parent, GFile *file, gpointer user_data);

/* Asks for a file to open or, given a @suggested_name, for one to save to. */
void motley_compat_choose_file (GtkWindow *parent,
                                const char *title,
                                const char *suggested_name,
                                MotleyFileChosenFunc chosen,
                                gpointer user_data);
