#pragma once

#include <gtk/gtk.h>

#include "game/autosave.h"
#include "game/loader.h"
#include "game/workspace.h"
#include "ui/bars/toast.h"
#include "ui/board/board-view.h"
#include "ui/side-pane.h"

/* The frame round the board. Each subject in ui/subjects/ adds its own actions, pages and bars.
 *
 * :narrow: the side pane is a sheet under the board, and the window has the CSS class "narrow".
 *
 * A handler of any of these returns TRUE if it has dealt with the matter.
 * ::escape: something open should close.
 * ::hint: the player asks for a hint.
 * ::open-file (GFile *file): it may hold something other than a puzzle.
 * ::paste-text (const char *text): it was pasted or dropped. */
#define MOTLEY_TYPE_WINDOW (motley_window_get_type ())
G_DECLARE_FINAL_TYPE (MotleyWindow, motley_window, MOTLEY, WINDOW, GtkApplicationWindow)

typedef enum
{
  MOTLEY_PLACE_ABOVE_BOARD,
  MOTLEY_PLACE_BELOW_BOARD,
  MOTLEY_PLACE_BOTTOM, /* across the window, over the status bar */
} MotleyBarPlace;

MotleyWindow *motley_window_new (GtkApplication *application,
                                 MotleyWorkspace *workspace,
                                 MotleyAutosave *autosave,
                                 GSettings *settings);

MotleyWorkspace *motley_window_get_workspace (MotleyWindow *self);
MotleyAutosave *motley_window_get_autosave (MotleyWindow *self);
GSettings *motley_window_get_settings (MotleyWindow *self);
MotleyViewpoint *motley_window_get_viewpoint (MotleyWindow *self);
MotleyBoardView *motley_window_get_board_view (MotleyWindow *self);
MotleySidePane *motley_window_get_side_pane (MotleyWindow *self);
MotleyToast *motley_window_get_toast (MotleyWindow *self);

/* Lays @widget over the board. */
void motley_window_add_overlay (MotleyWindow *self, GtkWidget *widget);

/* Of two bars in one place, the later is the lower. */
void motley_window_add_bar (MotleyWindow *self, MotleyBarPlace place, GtkWidget *bar);

/* Whether the solver can help with the board on show. If not, this tells the user why. */
gboolean motley_window_check_solvable (MotleyWindow *self);

void motley_window_open (MotleyWindow *self, GFile *file);

/* Makes its document the current one, if it is not already, or shows its error. */
void motley_window_show_load (MotleyWindow *self, const MotleyLoad *load);

/* Shows "@what: the error's message" until it is dismissed. */
void motley_window_show_error (MotleyWindow *self, const char *what, const GError *error);
