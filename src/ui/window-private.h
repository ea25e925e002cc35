#pragma once

#include "game/case-solver.h"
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
  MotleyStatusBar *status_bar;
  MotleyToast *toast; /* built when first needed */

  MotleyWorkspace *workspace;
  MotleyAutosave *autosave;
  MotleyCaseSolver *case_solver;
  MotleyViewpoint *viewpoint;
  GSettings *settings;
  gboolean narrow;
  guint adapt_source;

  GCancellable *loading;
  MotleyIntent paste_intent;
  MotleySource doubtful; /* what the last note was about */
  GHashTable *choices;   /* the other ways to read it, by name */
  MotleySource copied_deal;
  char *judgement; /* the message about the answer submitted */
};

/* Each group of actions has a file. */
void motley_window_add_play_actions (MotleyWindow *self);
void motley_window_add_view_actions (MotleyWindow *self);
void motley_window_update_view_actions (MotleyWindow *self);
void motley_window_add_shell_actions (MotleyWindow *self);
void motley_window_add_deal_actions (MotleyWindow *self);
void motley_window_add_answer_actions (MotleyWindow *self);
void motley_window_add_open_actions (MotleyWindow *self);
void motley_window_add_save_actions (MotleyWindow *self);
void motley_window_add_cases (MotleyWindow *self);

/* Returns whether a message was showing. */
gboolean motley_window_dismiss_toast (MotleyWindow *self);

/* Puts @text on the clipboard, and shows @confirmation. */
void motley_window_copy (MotleyWindow *self, const char *text, const char *confirmation);

/* Each of these cancels the load before it. The window adds its own boards to @source. */
GCancellable *motley_window_begin_loading (MotleyWindow *self);
void motley_window_load (MotleyWindow *self, const MotleySource *source);
void motley_window_open_text (MotleyWindow *self, const char *text, MotleyIntent intent);

/* Loads the source of the last note again, as one of its buttons says. */
void motley_window_read_as (MotleyWindow *self, const char *choice_name);
