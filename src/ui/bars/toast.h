#pragma once

#include <gtk/gtk.h>

/* A message that covers neither the board nor its instructions. Its text is never taken as markup.
 */
#define MOTLEY_TYPE_TOAST (motley_toast_get_type ())
G_DECLARE_FINAL_TYPE (MotleyToast, motley_toast, MOTLEY, TOAST, GtkBox)

typedef enum
{
  MOTLEY_TOAST_BRIEF, /* goes by itself */
  MOTLEY_TOAST_NOTE,  /* the rest stay until dismissed or replaced */
  MOTLEY_TOAST_ERROR,
  MOTLEY_TOAST_SUCCESS,
} MotleyToastKind;

/* A message that stays has @row to itself; a brief one floats at the foot of @overlay. */
MotleyToast *motley_toast_new (GtkBox *row, GtkOverlay *overlay);

void motley_toast_show (MotleyToast *self, MotleyToastKind kind, const char *text);

/* Adds a button to the message just shown. */
void motley_toast_add_button (MotleyToast *self, const char *label, const char *detailed_action);

void motley_toast_dismiss (MotleyToast *self);

/* Dismisses the message only if it is still @text. */
void motley_toast_withdraw (MotleyToast *self, const char *text);
