#pragma once

#include "ui/actions.h"
#include "ui/bars/header.h"
#include "ui/window.h"

struct _MotleyWindow
{
  GtkApplicationWindow parent_instance;

  MotleyHeader *header;
  GtkOverlay *window_overlay;
  GtkBox *cases_slot;
  GtkBox *above_board;
  GtkOverlay *board_overlay;
  MotleyBoardView *board_view;
  GtkBox *below_board;
  MotleySidePane *side_pane;
  GtkBox *toast_slot;
  GtkBox *bottom;
  GtkWidget *status_bar;
  MotleyToast *toast; /* built when first needed */

  MotleyWorkspace *workspace;
  MotleyAutosave *autosave;
  MotleyViewpoint *viewpoint;
  GSettings *settings;
  gboolean narrow;
  guint adapt_source;

  GCancellable *loading;
  MotleySource ambiguous; /* waits for the user to say which size it is */
};

/* Each group of actions has a file. */
void motley_window_add_play_actions (MotleyWindow *self);
void motley_window_update_play_actions (MotleyWindow *self);
void motley_window_add_view_actions (MotleyWindow *self);
void motley_window_update_view_actions (MotleyWindow *self);
void motley_window_add_shell_actions (MotleyWindow *self);
void motley_window_add_open_actions (MotleyWindow *self);
void motley_window_add_save_actions (MotleyWindow *self);
void motley_window_add_cases (MotleyWindow *self);

/* Returns whether a message was showing. */
gboolean motley_window_dismiss_toast (MotleyWindow *self);
