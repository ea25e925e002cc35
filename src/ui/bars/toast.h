#pragma once

#include <gtk/gtk.h>

#include "ui/bars/status-bar.h"

/* A message that leaves the instructions, the verdict and the score in sight. Its text is never
 * taken as markup. */
#define MOTLEY_TYPE_TOAST (motley_toast_get_type ())
G_DECLARE_FINAL_TYPE (MotleyToast, motley_toast, MOTLEY, TOAST, GtkBox)

typedef enum
{
  MOTLEY_TOAST_BRIEF, /* goes by itself */
  MOTLEY_TOAST_NOTE,  /* the rest stay until dismissed or replaced */
  MOTLEY_TOAST_ERROR,
  MOTLEY_TOAST_SUCCESS,
} MotleyToastKind;

/* A message that stays has @row to itself. A brief one floats in @overlay, which has no other such
 * child and has @status_bar at its foot, so that the board does not shift under the pointer. */
MotleyToast *motley_toast_new (GtkBox *row, GtkOverlay *overlay, MotleyStatusBar *status_bar);

void motley_toast_show (MotleyToast *self, MotleyToastKind kind, const char *text);

/* Adds a button to the message just shown. */
void motley_toast_add_button (MotleyToast *self, const char *label, const char *detailed_action);

void motley_toast_dismiss (MotleyToast *self);

/* Dismisses the message only if it is still @text. */
void motley_toast_withdraw (MotleyToast *self, const char *text);
