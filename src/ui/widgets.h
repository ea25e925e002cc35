#pragma once

#include <gtk/gtk.h>

#include "core/verdict.h"

/* Small helpers for widgets that are updated on every move. None does anything unless there is a
 * change, which would cost a layout. */

void motley_label_update (GtkLabel *label, const char *text);

/* The same, but hides @label if @text is NULL. */
void motley_label_offer (GtkLabel *label, const char *text);

void motley_widget_set_class (GtkWidget *widget, const char *css_class, gboolean present);
void motley_image_show_mark (GtkImage *image, gboolean is_good);
void motley_image_show_verdict (GtkImage *image, const MotleyVerdict *verdict);

/* Offers the whole text as a tooltip whenever it is cut short. */
void motley_label_reveal_on_hover (GtkLabel *label);

void motley_widget_set_accessible_name (gpointer widget, const char *name);

/* Names every button under @widget after its text or else its tooltip. Left alone, GTK 4.8 reads
 * the text twice and the tooltip not at all. */
void motley_widget_name_buttons (GtkWidget *widget);

/* Sets an object property of @widget, kept at @place, and moves the widget's handlers: all leave
 * the old object, and @handler (@widget) hears @signal from the new one. Returns whether there is a
 * new one. Disposal sets NULL. */
gboolean motley_follow (
    gpointer widget, gpointer place, gpointer object, const char *signal, GCallback handler);

/* Starts an idle @func (@widget) when @widget has been drawn for the first time. */
void motley_widget_after_first_frame (gpointer widget, GSourceFunc func);
