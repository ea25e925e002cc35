#pragma once

#include "ui/actions.h"
#include "ui/bars/case-list.h"
#include "ui/bars/confetti.h"
#include "ui/bars/guide.h"
#include "ui/bars/playback-bar.h"
#include "ui/bars/status-bar.h"
#include "ui/bars/toast.h"
#include "ui/bars/view-bar.h"
#include "ui/bars/why-panel.h"
#include "ui/board/board-view.h"
#include "ui/slices/slice-viewer.h"
#include "ui/window.h"

struct _MotleyWindow
{
  GtkApplicationWindow parent_instance;

  GtkMenuButton *new_button;
  GtkMenuButton *menu_button;
  GtkWidget *open_button;
  GtkWidget *hint_button;
  GtkWidget *solve_button;
  GtkLabel *title;
  GtkLabel *subtitle;
  MotleyCaseList *case_list;
  MotleyGuide *guide;
  MotleyBoardView *board_view;
  MotleyViewBar *view_bar;
  MotleyToast *toast;
  MotleyConfetti *confetti;
  GtkWidget *slice_pane;
  GtkWidget *slice_heading;
  MotleySliceViewer *slice_viewer;
  MotleyWhyPanel *why_panel;
  GtkWidget *turn_over_button;
  GtkBox *playback_slot;
  MotleyStatusBar *status_bar;

  MotleyWorkspace *workspace;
  MotleyViewpoint *viewpoint;
  GSettings *settings;
  MotleyPlaybackBar *playback_bar; /* built when first needed */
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

void motley_window_update_title (MotleyWindow *self);
