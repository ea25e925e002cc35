#include "config.h"

#include "ui/subjects/coach.h"

#include <glib/gi18n.h>

#include "game/coach/reviewer.h"
#include "ui/actions.h"
#include "ui/bars/guide.h"
#include "ui/coach/lesson-marks.h"
#include "ui/coach/player.h"
#include "ui/coach/review-page.h"
#include "ui/coach/steps-page.h"
#include "ui/coach/why-page.h"
#include "ui/subjects/subjects.h"

#define DATA_KEY "motley-teaching"

typedef struct
{
  MotleyCoach *coach;
  MotleyReviewer *reviewer;
  gboolean is_explaining;
  guint revealed_step;

  /* Weak, and built when first shown. */
  GtkWidget *steps_page;
  GtkWidget *why_page;
} Teaching;

static Teaching *
teaching_of (MotleyWindow *self)
{
  return g_object_get_data (G_OBJECT (self), DATA_KEY);
}

MotleyCoach *
motley_window_get_coach (MotleyWindow *self)
{
  return teaching_of (self)->coach;
}

static gboolean
is_teaching (MotleyWindow *self)
{
  return motley_coach_get_syllabus (teaching_of (self)->coach) != NULL;
}

/* On a large board, a new step's tile or the next move may lie out of sight. */
static void
reveal_subject (MotleyWindow *self, const GArray *marks)
{
  Teaching *teaching = teaching_of (self);
  MotleyWorkspace *workspace = motley_window_get_workspace (self);
  const MotleyBoard *board = motley_workspace_get_board (workspace);
  guint step = marks != NULL ? motley_coach_get_step (teaching->coach) : G_MAXUINT;
  gboolean is_new = step != teaching->revealed_step;

  teaching->revealed_step = step;
  if (marks == NULL || marks->len == 0 || motley_workspace_get_playback (workspace) != NULL)
    return;
  if (motley_coach_get_help (teaching->coach) >= MOTLEY_HELP_MOVE && motley_board_has_gap (board))
    motley_board_view_reveal (motley_window_get_board_view (self), board->gap);
  else if (is_new)
    motley_board_view_reveal (motley_window_get_board_view (self),
                              g_array_index (marks, MotleyMark, 0).cell);
}

/* The board bears the marks of Why? or of the lesson, never both. */
static void
update_marks (MotleyWindow *self)
{
  Teaching *teaching = teaching_of (self);
  MotleyBoardView *board_view = motley_window_get_board_view (self);
  gboolean why_marks = teaching->is_explaining && (teaching->steps_page == NULL ||
                                                   !gtk_widget_get_visible (teaching->steps_page));
  g_autoptr (GArray) marks = why_marks ? NULL : motley_lesson_list_marks (teaching->coach);

  if (teaching->why_page != NULL)
    g_object_set (teaching->why_page, "workspace",
                  teaching->is_explaining ? motley_window_get_workspace (self) : NULL, "board-view",
                  why_marks ? board_view : NULL, NULL);
  motley_board_view_set_marks (board_view, MOTLEY_MARKS_LESSON, marks);
  reveal_subject (self, marks);
}

static void
set_explaining (MotleyWindow *self, gboolean explaining)
{
  teaching_of (self)->is_explaining = explaining;
  motley_window_set_state (self, "why", g_variant_new_boolean (explaining));
  if (explaining)
    motley_side_pane_present (motley_window_get_side_pane (self), "why");
  else
    motley_side_pane_offer (motley_window_get_side_pane (self), "why", FALSE);
  update_marks (self);
}

static void
toggle_why (MotleyWindow *self)
{
  set_explaining (self, !teaching_of (self)->is_explaining);
}

static void
open_page (MotleyWindow *self, const char *name)
{
  motley_toast_dismiss (motley_window_get_toast (self));
  set_explaining (self, FALSE);
  motley_side_pane_present (motley_window_get_side_pane (self), name);
}

static void
teach (MotleyWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (!motley_workspace_get_verdict (motley_window_get_workspace (self))->solvable)
    motley_window_check_solvable (self);
  else if (!motley_coach_begin (teaching_of (self)->coach, &error))
    motley_window_show_error (self, _ ("Could not start a lesson"), error);
  else
    {
      /* A tile, its home and the gap may be anywhere. */
      motley_board_view_zoom_to_fit (motley_window_get_board_view (self));
      open_page (self, "steps");
    }
}

static void
review (MotleyWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (!motley_reviewer_begin (teaching_of (self)->reviewer, &error))
    {
      motley_window_show_error (self, _ ("Could not review the moves"), error);
      return;
    }
  motley_coach_end (teaching_of (self)->coach);
  open_page (self, "review");
}

static gboolean
on_hint (MotleyWindow *self)
{
  MotleyCoach *coach = teaching_of (self)->coach;

  if (is_teaching (self))
    motley_coach_set_help (coach, MIN (motley_coach_get_help (coach) + 1, MOTLEY_HELP_SHOW));
  return is_teaching (self) && motley_coach_get_leg (coach) != NULL;
}

/* A playback goes before the lesson or the review that it belongs to. */
static gboolean
on_escape (MotleyWindow *self)
{
  Teaching *teaching = teaching_of (self);
  gboolean has_playback =
      motley_workspace_get_playback (motley_window_get_workspace (self)) != NULL;

  if (teaching->is_explaining)
    set_explaining (self, FALSE);
  else if (is_teaching (self) && motley_coach_get_help (teaching->coach) == MOTLEY_HELP_SHOW)
    motley_coach_set_help (teaching->coach, MOTLEY_HELP_MOVE);
  else if (!has_playback && is_teaching (self))
    motley_coach_end (teaching->coach);
  else if (!has_playback && motley_reviewer_get_job (teaching->reviewer) != NULL)
    motley_reviewer_end (teaching->reviewer);
  else
    return FALSE;
  return TRUE;
}

static void
on_coach_changed (MotleyWindow *self)
{
  motley_side_pane_offer (motley_window_get_side_pane (self), "steps", is_teaching (self));
  update_marks (self);
}

static void
on_reviewer_changed (MotleyWindow *self, MotleyReviewer *reviewer)
{
  motley_side_pane_offer (motley_window_get_side_pane (self), "review",
                          motley_reviewer_get_job (reviewer) != NULL);
}

static void
update_actions (MotleyWindow *self)
{
  motley_window_enable (self, "teach",
                        motley_workspace_get_draft (motley_window_get_workspace (self)) == NULL);
  motley_window_enable (self, "review", motley_reviewer_can_begin (teaching_of (self)->reviewer));
}

static GtkWidget *
build_steps_page (gpointer window)
{
  Teaching *teaching = teaching_of (window);

  g_set_weak_pointer (&teaching->steps_page,
                      g_object_new (MOTLEY_TYPE_STEPS_PAGE, "coach", teaching->coach, NULL));
  g_signal_connect_object (teaching->steps_page, "notify::visible", G_CALLBACK (update_marks),
                           window, G_CONNECT_SWAPPED);
  return teaching->steps_page;
}

static GtkWidget *
build_review_page (gpointer window)
{
  return g_object_new (MOTLEY_TYPE_REVIEW_PAGE, "reviewer", teaching_of (window)->reviewer, NULL);
}

static GtkWidget *
build_why_page (gpointer window)
{
  g_set_weak_pointer (&teaching_of (window)->why_page, g_object_new (MOTLEY_TYPE_WHY_PAGE, NULL));
  return teaching_of (window)->why_page;
}

static void
teaching_free (gpointer data)
{
  Teaching *teaching = data;

  g_clear_weak_pointer (&teaching->steps_page);
  g_clear_weak_pointer (&teaching->why_page);
  g_object_unref (teaching->coach);
  g_object_unref (teaching->reviewer);
  g_free (teaching);
}

/* The window may be referenced for a while yet, but no work may go on for it. */
static void
on_destroy (MotleyWindow *self)
{
  Teaching *teaching = teaching_of (self);

  g_signal_handlers_disconnect_by_data (teaching->coach, self);
  g_signal_handlers_disconnect_by_data (teaching->reviewer, self);
  motley_coach_end (teaching->coach);
  motley_reviewer_end (teaching->reviewer);
}

void
motley_coach_install (MotleyWindow *window)
{
  static const MotleyAction actions[] = {
    { .name = "teach", .activate = teach },
    { .name = "review", .activate = review },
    { .name = "why", .activate = toggle_why, .state = "false" },
  };
  MotleyWorkspace *workspace = motley_window_get_workspace (window);
  MotleySidePane *pane = motley_window_get_side_pane (window);
  Teaching *teaching = g_new0 (Teaching, 1);

  teaching->coach = motley_coach_new (workspace);
  teaching->reviewer = motley_reviewer_new (workspace);
  teaching->revealed_step = G_MAXUINT;
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, teaching, teaching_free);
  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  motley_window_add_bar (window, MOTLEY_PLACE_ABOVE_BOARD,
                         g_object_new (MOTLEY_TYPE_GUIDE, "coach", teaching->coach, NULL));
  motley_side_pane_add_page (pane, "steps", _ ("Steps"), build_steps_page, window);
  motley_side_pane_add_page (pane, "review", C_ ("noun", "Review"), build_review_page, window);
  motley_side_pane_add_page (pane, "why", _ ("Why?"), build_why_page, window);

  g_signal_connect (window, "destroy", G_CALLBACK (on_destroy), NULL);
  g_signal_connect (window, "escape", G_CALLBACK (on_escape), NULL);
  g_signal_connect (window, "hint", G_CALLBACK (on_hint), NULL);
  g_signal_connect_object (teaching->coach, "changed", G_CALLBACK (on_coach_changed), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (teaching->reviewer, "changed", G_CALLBACK (on_reviewer_changed), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (update_actions), window,
                           G_CONNECT_SWAPPED);
  update_actions (window);
  motley_player_install (window);
}
