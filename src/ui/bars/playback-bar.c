#include "config.h"

#include "ui/bars/playback-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "game/params.h"
#include "ui/bars/move-strip.h"
#include "ui/widgets.h"
#include "ui/wording.h"

#define LONGEST_FRAME_SECONDS 0.5
#define SHORTEST_RUN_SECONDS 10.0
#define MOST_STAGES_MARKED 32

struct _MotleyPlaybackBar
{
  GtkBox parent_instance;

  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkWidget *fault_button;
  GtkWidget *shorter_button;
  GtkWidget *longer_button;
  GtkWidget *stop_button;
  GtkWidget *player;
  GtkButton *play_button;
  GtkWidget *timeline;
  GtkRange *scrubber;
  GtkLabel *counter;
  GtkLabel *speed_label;
  MotleyMoveStrip *strip;

  MotleyWorkspace *workspace;
  GSettings *settings;
  GSimpleAction *speed_action;
  double speed;           /* as it was last chosen */
  MotleyPlayback *marked; /* weak: the one whose stages the slider shows */
  guint n_marked;
  gboolean narrow;
  guint tick_id;
  gint64 last_frame_time;
};

enum
{
  PROP_WORKSPACE = 1,
  PROP_SETTINGS,
  PROP_NARROW,
};

G_DEFINE_FINAL_TYPE (MotleyPlaybackBar, motley_playback_bar, GTK_TYPE_BOX)

static const char *
name_phase (MotleyPhase phase)
{
  static const char *const names[] = {
    [MOTLEY_PHASE_FIRST_ANSWER] = N_ ("Solving…"),
    [MOTLEY_PHASE_BUILDING_TABLES] = N_ ("Building tables…"),
    [MOTLEY_PHASE_SHORTENING] = N_ ("Shortening…"),
    [MOTLEY_PHASE_PROVING] = N_ ("Proving…"),
  };

  return _ (names[phase]);
}

static char *
describe_answer (const MotleySolution *answer)
{
  g_autofree char *moves = motley_wording_moves (motley_solution_get_length (answer));
  g_autofree char *bound = motley_wording_number (answer->lower_bound);

  if (motley_solution_is_shortest (answer))
    /* Translators: %s is a length, such as “31 moves”. */
    return g_strdup_printf (_ ("%s, proven shortest"), moves);
  /* Translators: a length such as “81 moves”, then a number that no answer can go below. */
  return g_strdup_printf (_ ("Best so far: %s · at least %s"), moves, bound);
}

static char *
describe_moves (MotleyPlayback *playback, const MotleySolution *answer)
{
  if (playback == NULL || motley_playback_get_title (playback) == NULL)
    return answer != NULL ? describe_answer (answer) : NULL;
  return g_strjoin (" · ", motley_playback_get_title (playback),
                    motley_playback_get_fault (playback), NULL);
}

static void
update_search (MotleyPlaybackBar *self, MotleyAssistant *assistant)
{
  MotleySolveJob *job = motley_assistant_get_job (assistant);
  MotleySolution *answer = motley_assistant_get_answer (assistant);
  const MotleyProgress *progress = job != NULL ? motley_solve_job_get_progress (job) : NULL;
  g_autofree char *result = describe_moves (motley_assistant_get_playback (assistant), answer);
  g_autofree char *text =
      job != NULL ? g_strjoin (" ", name_phase (progress->phase), result, NULL) : g_strdup (result);

  motley_label_update (self->summary, text != NULL ? text : _ ("Pasted moves"));
  gtk_widget_set_visible (self->shorter_button, motley_assistant_has_shorter (assistant));
  gtk_widget_set_visible (self->longer_button,
                          !self->narrow && motley_assistant_can_search_longer (assistant));
  gtk_widget_set_visible (self->stop_button, job != NULL);

  gtk_widget_set_opacity (GTK_WIDGET (self->progress), job != NULL);
  if (progress != NULL && progress->fraction >= 0)
    gtk_progress_bar_set_fraction (self->progress, MIN (progress->fraction, 1));
  else if (progress != NULL)
    gtk_progress_bar_pulse (self->progress);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED)
{
  MotleyPlaybackBar *self = MOTLEY_PLAYBACK_BAR (widget);
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = (now - self->last_frame_time) / 1e6;

  if (playback == NULL || !motley_playback_is_playing (playback))
    {
      self->tick_id = 0;
      return G_SOURCE_REMOVE;
    }
  self->last_frame_time = now;
  motley_playback_advance (playback, CLAMP (seconds, 0, LONGEST_FRAME_SECONDS));
  return G_SOURCE_CONTINUE;
}

static void
mark_stages (MotleyPlaybackBar *self, MotleyPlayback *playback)
{
  guint n_stages = 0;
  const MotleyPlaybackStage *stages =
      playback != NULL ? motley_playback_get_stages (playback, &n_stages) : NULL;

  if (playback == self->marked && n_stages == self->n_marked)
    return;
  g_set_weak_pointer (&self->marked, playback);
  self->n_marked = n_stages;
  gtk_scale_clear_marks (GTK_SCALE (self->scrubber));
  for (guint stride = 1 + n_stages / MOST_STAGES_MARKED, i = stride; i < n_stages; i += stride)
    gtk_scale_add_mark (GTK_SCALE (self->scrubber), stages[i - 1].end, GTK_POS_BOTTOM, NULL);
}

static char *
format_counter (const MotleyTempo *tempo, gsize position, gsize from)
{
  g_autofree char *time_left = motley_wording_duration (
      1000 * (guint64) ceil (motley_tempo_measure (tempo, from, tempo->length)));

  /* Translators: the moves played, all the moves, and a time such as “0:14”. */
  return g_strdup_printf (_ ("%'zu / %'zu · %s left"), position, tempo->length, time_left);
}

/* The counter keeps the room of its longest text, so that the slider holds still. */
static void
update_timeline (MotleyPlaybackBar *self, MotleyPlayback *playback)
{
  const MotleyTempo *tempo =
      playback != NULL ? motley_playback_get_tempo (playback) : &(MotleyTempo){ 0 };
  gsize target = playback != NULL ? motley_playback_get_target (playback) : 0;
  g_autofree char *counter = format_counter (tempo, target, target);
  g_autofree char *longest = format_counter (tempo, tempo->length, 0);

  gtk_adjustment_configure (gtk_range_get_adjustment (self->scrubber), target, 0,
                            MAX (tempo->length, 1), 1, ceil (tempo->length / 10.0), 0);
  mark_stages (self, playback);
  gtk_label_set_width_chars (self->counter, g_utf8_strlen (longest, -1) - 2);
  motley_label_update (self->counter, counter);
}

static char *
describe_tempo (const MotleyTempo *tempo)
{
  double speed = motley_tempo_get_moves_per_second (tempo);

  if (motley_tempo_is_as_played (tempo))
    return g_strdup (_ ("As played"));
  /* Translators: a speed, in moves. */
  return g_strdup_printf (_ ("%'.*f a second"), speed < 10 && speed != floor (speed), speed);
}

/* The menu shows the speed in force, which a remembered one may not be. */
static void
update_speed (MotleyPlaybackBar *self, MotleyPlayback *playback)
{
  const MotleyTempo *tempo = motley_playback_get_tempo (playback);
  g_autofree char *label = NULL;

  motley_playback_suggest_speed (playback, self->speed);
  g_simple_action_set_state (self->speed_action,
                             g_variant_new_double (motley_tempo_get_speed (tempo)));
  label = describe_tempo (tempo);
  motley_label_update (self->speed_label, label);
}

static void
update_player (MotleyPlaybackBar *self, MotleyPlayback *playback)
{
  gboolean playing = playback != NULL && motley_playback_is_playing (playback);
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (playback != NULL)
    update_speed (self, playback);
  update_timeline (self, playback);
  gtk_widget_set_sensitive (self->player, playback != NULL);
  gtk_widget_set_visible (self->fault_button, playback != NULL &&
                                                  motley_playback_get_fault (playback) != NULL &&
                                                  motley_playback_get_target (playback) <
                                                      motley_playback_get_length (playback));
  if (!g_str_equal (icon, gtk_button_get_icon_name (self->play_button)))
    {
      gtk_button_set_icon_name (self->play_button, icon);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button),
                                   playing ? _ ("Pause") : _ ("Play"));
      motley_widget_name_buttons (GTK_WIDGET (self->play_button));
    }

  if (playing && self->tick_id == 0)
    {
      self->last_frame_time = g_get_monotonic_time ();
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
}

static gboolean
has_something_to_show (MotleyAssistant *assistant)
{
  return motley_assistant_get_playback (assistant) != NULL ||
         (motley_assistant_get_job (assistant) != NULL &&
          !motley_assistant_is_seeking_hint (assistant));
}

static void
update (MotleyPlaybackBar *self)
{
  MotleyAssistant *assistant =
      self->workspace != NULL ? motley_workspace_get_assistant (self->workspace) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          assistant != NULL && has_something_to_show (assistant));
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  update_search (self, assistant);
  update_player (self, motley_assistant_get_playback (assistant));
}

static gboolean
on_scrubbed (MotleyPlaybackBar *self, GtkScrollType scroll G_GNUC_UNUSED, double value)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);

  if (playback != NULL)
    {
      motley_playback_set_playing (playback, FALSE);
      motley_playback_seek (playback, llround (MAX (value, 0)));
    }
  return GDK_EVENT_STOP;
}

static void
choose_speed (MotleyPlaybackBar *self, double speed)
{
  motley_playback_set_speed (motley_workspace_get_playback (self->workspace), speed);
  g_settings_set_double (self->settings, "speed", speed);
}

static void
on_speed_activated (MotleyPlaybackBar *self, GVariant *speed)
{
  if (motley_workspace_get_playback (self->workspace) != NULL)
    choose_speed (self, g_variant_get_double (speed));
}

void
motley_playback_bar_change_speed (MotleyPlaybackBar *self, gboolean faster)
{
  static const double speeds[] = { 0.5, 1, 2, 5, 10, 30, 100, 1000, 1e4, 1e5, 1e6, 1e7 };
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  double now = motley_playback_get_moves_per_second (playback), next = speeds[0];

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (faster ? next <= now : speeds[i] < now)
      next = speeds[i];
  if (next > 1000 && next * SHORTEST_RUN_SECONDS > motley_playback_get_length (playback))
    next = motley_playback_get_length (playback) > 1000 * SHORTEST_RUN_SECONDS
               ? -SHORTEST_RUN_SECONDS
               : 1000;
  choose_speed (self, next);
}

static void
on_speed_changed (MotleyPlaybackBar *self)
{
  self->speed = g_settings_get_double (self->settings, "speed");
  if (self->workspace != NULL && motley_workspace_get_playback (self->workspace) != NULL)
    motley_playback_set_speed (motley_workspace_get_playback (self->workspace), self->speed);
}

static void
set_workspace (MotleyPlaybackBar *self, MotleyWorkspace *workspace)
{
  motley_follow (self, &self->workspace, workspace, "changed", G_CALLBACK (update));
  update (self);
}

static void
set_narrow (MotleyPlaybackBar *self, gboolean narrow)
{
  GtkGrid *grid = GTK_GRID (gtk_widget_get_parent (self->timeline));
  GtkLayoutChild *place = gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (GTK_WIDGET (grid)), self->timeline);

  g_object_set (place, "row", !narrow, "column", !narrow, "column-span", narrow ? 3 : 1, NULL);
  self->narrow = narrow;
  update (self);
}

static void
set_settings (MotleyPlaybackBar *self, GSettings *settings)
{
  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "show-moves", self->strip, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_object (settings, "changed::speed", G_CALLBACK (on_speed_changed), self,
                           G_CONNECT_SWAPPED);
  on_speed_changed (self);
}

static void
motley_playback_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MotleyPlaybackBar *self = MOTLEY_PLAYBACK_BAR (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      g_value_set_object (value, self->workspace);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_playback_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MotleyPlaybackBar *self = MOTLEY_PLAYBACK_BAR (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      set_workspace (self, g_value_get_object (value));
      break;
    case PROP_SETTINGS:
      set_settings (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      set_narrow (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_playback_bar_dispose (GObject *object)
{
  MotleyPlaybackBar *self = MOTLEY_PLAYBACK_BAR (object);

  motley_follow (self, &self->workspace, NULL, NULL, NULL);
  g_clear_object (&self->speed_action);
  g_clear_weak_pointer (&self->marked);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (motley_playback_bar_parent_class)->dispose (object);
}

static void
motley_playback_bar_class_init (MotleyPlaybackBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = motley_playback_bar_get_property;
  object_class->set_property = motley_playback_bar_set_property;
  object_class->dispose = motley_playback_bar_dispose;
  g_object_class_install_property (object_class, PROP_WORKSPACE,
                                   motley_param_object ("workspace", MOTLEY_TYPE_WORKSPACE, 0));
  g_object_class_install_property (object_class, PROP_SETTINGS,
                                   motley_param_writable_object ("settings", G_TYPE_SETTINGS));
  g_object_class_install_property (object_class, PROP_NARROW,
                                   motley_param_writable_boolean ("narrow"));

  g_type_ensure (MOTLEY_TYPE_MOVE_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, summary);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, progress);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, fault_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, shorter_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, longer_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, stop_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, player);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, counter);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, speed_label);
  gtk_widget_class_bind_template_child (widget_class, MotleyPlaybackBar, strip);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
motley_playback_bar_init (MotleyPlaybackBar *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->speed_action = g_simple_action_new_stateful ("speed", G_VARIANT_TYPE_DOUBLE,
                                                     g_variant_new_double (MOTLEY_SPEED_AUTOMATIC));
  g_signal_connect_swapped (self->speed_action, "activate", G_CALLBACK (on_speed_activated), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->speed_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playback", G_ACTION_GROUP (actions));
  motley_label_reveal_on_hover (self->summary);
  motley_widget_name_buttons (GTK_WIDGET (self));

  /* Time runs from left to right in every language, as on any media player. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->play_button)),
                            GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_parent (self->timeline), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (self->timeline, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->scrubber), GTK_TEXT_DIR_LTR);
}
