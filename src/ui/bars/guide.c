#include "config.h"

#include "ui/bars/guide.h"

#include <glib/gi18n.h>

#include "game/coach/push.h"
#include "game/params.h"
#include "ui/bars/caption-layout.h"
#include "ui/coach/lesson-marks.h"
#include "ui/compat.h"
#include "ui/widgets.h"
#include "ui/wording.h"

struct _MotleyGuide
{
  GtkWidget parent_instance;

  GtkWidget *words;

  GtkLabel *headline;
  GtkLabel *detail;
  GtkWidget *teach_button;

  MotleyCoach *coach;
  MotleyWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (MotleyGuide, motley_guide, GTK_TYPE_WIDGET)

/* Either text may be NULL. */
typedef struct
{
  char *headline;
  char *detail;
  gboolean offers_lesson;
} Advice;

typedef struct
{
  const char *editing, *flat, *box, *any_goal, *how;
} Instructions;

static const Instructions *
get_instructions (const MotleyBoard *board)
{
  static const Instructions by_family[MOTLEY_N_FAMILIES] = {
    [MOTLEY_FAMILY_KSQUARE] = {
      .editing = N_ ("Click two tiles to swap them, or type the numbers with a space after each."),
      .flat = N_ ("Put the tiles in order, face up: press a button at the edge to flip its line."),
      .any_goal = N_ ("Match the goal: press a button at the edge to flip its line."),
      .how = N_ ("Press a button at the edge to flip its line."),
    },
    [MOTLEY_FAMILY_SLIDING] = {
      .editing = N_ ("Click two tiles to swap them, or type the numbers with a space after each. The gap is 0."),
      .flat = N_ ("Put the tiles in order: click one in line with the gap."),
      .box = N_ ("Put the tiles in order: click one in line with the gap, in any layer."),
      .any_goal = N_ ("Match the goal: click a tile in line with the gap."),
      .how = N_ ("Click a tile in line with the gap to slide it."),
    },
  };

  return &by_family[board->shape.family];
}

static Advice
advise_newcomer (const MotleyBoard *board, const MotleyVerdict *verdict)
{
  const Instructions *instructions = get_instructions (board);
  const char *text =
      motley_shape_count_dimensions (&board->shape) == 3 ? instructions->box : instructions->flat;

  return (Advice){
    .detail = g_strdup (_ (board->homes != NULL ? instructions->any_goal : text)),
    .offers_lesson = verdict->solvable && board->n_cells <= MOTLEY_SYLLABUS_MAX_CELLS,
  };
}

static char *
describe_aim (MotleyCoach *coach)
{
  const MotleySyllabus *syllabus = motley_coach_get_syllabus (coach);
  const MotleyLeg *leg = syllabus != NULL ? motley_coach_get_leg (coach) : NULL;

  return leg != NULL ? motley_leg_get_aim (syllabus, motley_coach_get_step (coach), leg) : NULL;
}

static Advice
advise_learner (MotleyGuide *self)
{
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);
  g_autofree char *aim = describe_aim (self->coach);
  Advice advice = { .detail = g_strdup (motley_coach_get_setback (self->coach)) };

  if (aim == NULL)
    return (Advice){ .headline = g_strdup (motley_coach_has_taught (self->coach) ? _ ("Well done!")
                                                                                 : NULL) };
  if (motley_coach_get_help (self->coach) == MOTLEY_HELP_AIM)
    {
      advice.headline = g_steal_pointer (&aim);
      if (motley_workspace_is_at_start (self->workspace))
        advice.detail = g_strdup (_ (get_instructions (board)->how));
      return advice;
    }

  advice.headline = motley_push_describe (board, motley_coach_get_push (self->coach));
  if (advice.detail == NULL)
    advice.detail = motley_lesson_explain_push (self->coach);
  if (advice.detail == NULL)
    advice.detail = g_steal_pointer (&aim);
  return advice;
}

static Advice
advise_follower (MotleyGuide *self, MotleyPlayback *playback)
{
  gsize position = motley_playback_get_position (playback);
  const MotleyPlaybackStage *stage = motley_playback_find_stage (playback, position);
  Advice advice = { .detail = describe_aim (self->coach) };

  if (motley_playback_is_followable (playback) && position < motley_playback_get_length (playback))
    advice.headline = motley_push_describe (motley_playback_get_board (playback),
                                            motley_playback_get_push (playback, position));
  if (advice.detail == NULL && stage != NULL)
    advice.detail = g_strdup (stage->title);
  if (advice.detail == NULL && advice.headline != NULL && !motley_playback_is_playing (playback))
    advice.detail = g_strdup (_ ("Enter steps on. Make a move to take over."));
  if (advice.detail == NULL)
    advice.detail = g_strdup (_ ("Make a move at any time to take over."));
  return advice;
}

static Advice
advise_on_hint (MotleyAssistant *assistant, const MotleyBoard *board)
{
  MotleyMove hint;
  double fraction;

  if (motley_assistant_get_hint (assistant, &hint))
    {
      g_autofree char *phrase = motley_wording_move (board, hint);

      /* Translators: %s is a move, such as “slide left” or “flip row 3”. */
      return (Advice){ .detail = g_strdup_printf (_ ("Hint: %s. Ask again to play it."), phrase) };
    }
  fraction = motley_solve_job_get_progress (motley_assistant_get_job (assistant))->fraction;
  if (fraction < 0)
    return (Advice){ .detail = g_strdup (_ ("Looking for a good move…")) };
  return (Advice){ .detail = g_strdup_printf (_ ("Looking for a good move… %d%%"),
                                              (int) (100 * MIN (fraction, 1))) };
}

static Advice
advise (MotleyGuide *self)
{
  MotleyAssistant *assistant = motley_workspace_get_assistant (self->workspace);
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);
  gboolean is_solved = motley_workspace_is_solved (self->workspace);

  if (motley_assistant_get_hint (assistant, &(MotleyMove){ 0 }) ||
      motley_assistant_is_seeking_hint (assistant))
    return advise_on_hint (assistant, board);
  if (motley_workspace_get_draft (self->workspace) != NULL)
    return (Advice){ .detail = g_strdup (_ (get_instructions (board)->editing)) };
  if (motley_coach_get_syllabus (self->coach) != NULL && playback == NULL)
    return advise_learner (self);
  if (playback != NULL && (!is_solved || motley_playback_get_position (playback) <
                                             motley_playback_get_length (playback)))
    return advise_follower (self, playback);
  if (is_solved || !motley_workspace_is_at_start (self->workspace))
    return (Advice){ 0 };
  return advise_newcomer (board, motley_workspace_get_verdict (self->workspace));
}

/* A screen reader attends to the widget that has the focus. */
static void
announce (MotleyGuide *self, const Advice *advice)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  const char *setback = motley_coach_get_syllabus (self->coach) != NULL
                            ? motley_coach_get_setback (self->coach)
                            : NULL;
  g_autofree char *words = NULL;

  if (focus == NULL || advice->headline == NULL ||
      g_str_equal (advice->headline, gtk_label_get_text (self->headline)))
    return;
  /* Translators: two sentences in a row. */
  words = setback != NULL ? g_strdup_printf (C_ ("sentences", "%s %s"), setback, advice->headline)
                          : g_strdup (advice->headline);
  motley_compat_announce (focus, words);
}

/* It keeps its room when it has nothing to say, or the board would shift under the pointer. */
static void
update (MotleyGuide *self)
{
  Advice advice = advise (self);

  announce (self, &advice);
  motley_label_offer (self->headline, advice.headline);
  motley_label_offer (self->detail, advice.detail);
  gtk_label_set_lines (self->detail, advice.headline != NULL ? 1 : 2 + advice.offers_lesson);
  gtk_widget_set_visible (self->teach_button, advice.offers_lesson);
  g_free (advice.headline);
  g_free (advice.detail);
}

static void
motley_guide_set_property (GObject *object,
                           guint id G_GNUC_UNUSED,
                           const GValue *value,
                           GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyGuide *self = MOTLEY_GUIDE (object);
  MotleyCoach *coach = g_value_get_object (value);

  motley_follow (self, &self->workspace, coach != NULL ? motley_coach_get_workspace (coach) : NULL,
                 "changed", G_CALLBACK (update));
  if (motley_follow (self, &self->coach, coach, "changed", G_CALLBACK (update)))
    update (self);
}

static void
motley_guide_dispose (GObject *object)
{
  MotleyGuide *self = MOTLEY_GUIDE (object);

  g_object_set (self, "coach", NULL, NULL);
  g_clear_pointer (&self->words, gtk_widget_unparent);
  g_clear_pointer (&self->teach_button, gtk_widget_unparent);
  G_OBJECT_CLASS (motley_guide_parent_class)->dispose (object);
}

static void
motley_guide_class_init (MotleyGuideClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = motley_guide_set_property;
  object_class->dispose = motley_guide_dispose;
  g_object_class_install_property (object_class, 1,
                                   motley_param_writable_object ("coach", MOTLEY_TYPE_COACH));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "guide");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
motley_guide_init (MotleyGuide *self)
{
  self->words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->headline = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->detail = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                               "justify", GTK_JUSTIFY_CENTER, NULL);
  self->teach_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Teach Me"), "action-name",
                                     "win.teach", "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->headline), "headline");
  gtk_widget_add_css_class (self->teach_button, "small");
  motley_widget_name_buttons (self->teach_button);

  gtk_box_append (GTK_BOX (self->words), GTK_WIDGET (self->headline));
  gtk_box_append (GTK_BOX (self->words), GTK_WIDGET (self->detail));
  gtk_widget_set_parent (self->words, GTK_WIDGET (self));
  gtk_widget_set_parent (self->teach_button, GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), motley_caption_layout_new ());
}
