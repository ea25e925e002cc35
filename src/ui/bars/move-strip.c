#include "config.h"

#include "ui/bars/move-strip.h"

#include <glib/gi18n.h>

#include "core/ksquare.h"
#include "core/sliding.h"
#include "game/params.h"
#include "ui/board/motion.h"
#include "ui/widgets.h"
#include "ui/wording.h"

#define MAX_CHIPS 48
#define SPACING 2
#define HEIGHT 26
#define WIDTH_PER_LETTER 8
#define CHIP_PADDING 20
#define BLUR_MILLISECONDS 250

struct _MotleyMoveStrip
{
  GtkWidget parent_instance;

  MotleyWorkspace *workspace;
  GtkWidget *chips[MAX_CHIPS];
  guint n_chips;
  guint n_shown;

  MotleyMoveList *moves;
  gsize first;    /* the move on the first chip */
  gsize labelled; /* what @first was when the chips were last labelled */
  gsize position; /* what the playback's was when the strip last followed it */
  gint64 paged_at;
};

G_DEFINE_FINAL_TYPE (MotleyMoveStrip, motley_move_strip, GTK_TYPE_WIDGET)

static gsize
count_moves (MotleyMoveStrip *self)
{
  return self->moves != NULL ? motley_move_list_get_length (self->moves) : 0;
}

static char *
describe_move (MotleyMoveStrip *self, gsize index)
{
  g_autofree char *number = motley_wording_number (index + 1);
  g_autofree char *phrase = motley_wording_move (motley_workspace_get_board (self->workspace),
                                                 motley_move_list_get (self->moves, index));

  /* Translators: as in “Move 12: slide left”. */
  return g_strdup_printf (_ ("Move %s: %s"), number, phrase);
}

static void
label_chip (MotleyMoveStrip *self, GtkWidget *chip, gsize index)
{
  const MotleyRules *rules = motley_workspace_get_board (self->workspace)->rules;
  g_autofree char *description = describe_move (self, index);
  char name[MOTLEY_MOVE_NAME_SIZE];

  rules->name_move (motley_move_list_get (self->moves, index), name);
  motley_label_update (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip))), name);
  motley_widget_set_accessible_name (chip, description);
}

static void
update_chips (MotleyMoveStrip *self)
{
  for (guint i = 0; i < self->n_shown; i++)
    {
      if (self->labelled != self->first)
        label_chip (self, self->chips[i], self->first + i);
      motley_widget_set_class (self->chips[i], "played", self->first + i + 1 < self->position);
      motley_widget_set_class (self->chips[i], "current", self->first + i + 1 == self->position);
    }
  self->labelled = self->first;
}

static void
scroll_to (MotleyMoveStrip *self, gint64 first)
{
  self->first = CLAMP (first, 0, (gint64) (count_moves (self) - self->n_shown));
  update_chips (self);
}

/* Turns a page when the position nears either end, so that chips hold still to be clicked. */
static void
follow_position (MotleyMoveStrip *self)
{
  gboolean in_view = self->position > self->first && self->position < self->first + self->n_shown;
  gint64 lead = self->position > self->first ? 2 : self->n_shown / 2;

  scroll_to (self, in_view ? (gint64) self->first : (gint64) self->position - lead);
}

static void
update (MotleyMoveStrip *self)
{
  MotleyPlayback *playback =
      self->workspace != NULL ? motley_workspace_get_playback (self->workspace) : NULL;
  MotleyMoveList *moves = playback != NULL ? motley_playback_get_moves (playback) : NULL;
  gsize position = playback != NULL ? motley_playback_get_target (playback) : 0;
  gint64 now = g_get_monotonic_time ();

  if (moves != self->moves)
    {
      g_clear_pointer (&self->moves, motley_move_list_unref);
      self->moves = moves != NULL ? motley_move_list_ref (moves) : NULL;
      self->n_shown = 0;
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }
  else if (position == self->position ||
           (motley_motion_get_time_per_move (self->workspace) == 0 &&
            now - self->paged_at < BLUR_MILLISECONDS * G_TIME_SPAN_MILLISECOND))
    return;

  self->paged_at = now;
  self->position = position;
  follow_position (self);
}

static gsize
find_move (MotleyMoveStrip *self, GtkWidget *chip)
{
  guint i = 0;

  while (self->chips[i] != chip)
    i++;
  return self->first + i;
}

static void
on_chip_clicked (MotleyMoveStrip *self, GtkWidget *chip)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  gsize index = find_move (self, chip);

  if (playback == NULL)
    return;
  motley_playback_set_playing (playback, FALSE);
  motley_playback_seek (playback, index + 1);
}

/* Setting a tooltip asks the display where the pointer is, too slow for every turn of the page. */
static gboolean
on_query_tooltip (MotleyMoveStrip *self,
                  int x G_GNUC_UNUSED,
                  int y G_GNUC_UNUSED,
                  gboolean by_keyboard G_GNUC_UNUSED,
                  GtkTooltip *tooltip,
                  GtkWidget *chip)
{
  gsize index = find_move (self, chip);
  g_autofree char *description = index < count_moves (self) ? describe_move (self, index) : NULL;

  gtk_tooltip_set_text (tooltip, description);
  return description != NULL;
}

static gboolean
on_scroll (MotleyMoveStrip *self, double dx, double dy)
{
  scroll_to (self, (gint64) self->first + (gint64) (3 * (dx + dy)));
  return GDK_EVENT_STOP;
}

static void
add_chip (MotleyMoveStrip *self)
{
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "has-frame", FALSE,
                                  "child", gtk_label_new (NULL), NULL);

  g_signal_connect_swapped (chip, "clicked", G_CALLBACK (on_chip_clicked), self);
  g_signal_connect_swapped (chip, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  gtk_widget_set_has_tooltip (chip, TRUE);
  gtk_widget_set_parent (chip, GTK_WIDGET (self));
  self->chips[self->n_chips++] = chip;
}

static MotleyMove
get_any_slide (const MotleyShape *shape G_GNUC_UNUSED)
{
  return MOTLEY_SLIDE_LEFT;
}

static MotleyMove
get_last_flip (const MotleyShape *shape)
{
  return motley_flip_column (shape->size[MOTLEY_AXIS_X] - 1);
}

static int
get_least_chip_width (MotleyMoveStrip *self)
{
  static MotleyMove (*const get_longest_named[MOTLEY_N_FAMILIES]) (const MotleyShape *) = {
    [MOTLEY_FAMILY_KSQUARE] = get_last_flip,
    [MOTLEY_FAMILY_SLIDING] = get_any_slide,
  };
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);
  char longest[MOTLEY_MOVE_NAME_SIZE];

  board->rules->name_move (get_longest_named[board->shape.family](&board->shape), longest);
  return WIDTH_PER_LETTER * strlen (longest) + CHIP_PADDING;
}

static void
motley_move_strip_size_allocate (GtkWidget *widget,
                                 int width,
                                 int height,
                                 int baseline G_GNUC_UNUSED)
{
  MotleyMoveStrip *self = MOTLEY_MOVE_STRIP (widget);
  int n_fitting = CLAMP (width / (get_least_chip_width (self) + SPACING), 1, MAX_CHIPS);
  guint n_shown = MIN ((gsize) n_fitting, count_moves (self));

  while (self->n_chips < n_shown)
    add_chip (self);
  if (n_shown != self->n_shown)
    {
      self->n_shown = n_shown;
      self->labelled = G_MAXSIZE;
      follow_position (self);
    }

  for (int i = 0; i < (int) self->n_chips; i++)
    {
      int left = i * (width + SPACING) / n_fitting,
          right = (i + 1) * (width + SPACING) / n_fitting - SPACING;
      int least_width, least_height;

      gtk_widget_set_child_visible (self->chips[i], i < (int) n_shown);
      gtk_widget_measure (self->chips[i], GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                          NULL);
      gtk_widget_measure (self->chips[i], GTK_ORIENTATION_VERTICAL, -1, &least_height, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (
          self->chips[i],
          &(GtkAllocation){ left, 0, MAX (right - left, least_width), MAX (height, least_height) },
          -1);
    }
}

static void
motley_move_strip_set_property (GObject *object,
                                guint id G_GNUC_UNUSED,
                                const GValue *value,
                                GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyMoveStrip *self = MOTLEY_MOVE_STRIP (object);

  motley_follow (self, &self->workspace, g_value_get_object (value), "changed",
                 G_CALLBACK (update));
  update (self);
}

static void
motley_move_strip_dispose (GObject *object)
{
  MotleyMoveStrip *self = MOTLEY_MOVE_STRIP (object);

  while (self->n_chips > 0)
    gtk_widget_unparent (self->chips[--self->n_chips]);
  g_clear_pointer (&self->moves, motley_move_list_unref);
  motley_follow (self, &self->workspace, NULL, NULL, NULL);
  G_OBJECT_CLASS (motley_move_strip_parent_class)->dispose (object);
}

static void
motley_move_strip_class_init (MotleyMoveStripClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = motley_move_strip_set_property;
  object_class->dispose = motley_move_strip_dispose;
  g_object_class_install_property (
      object_class, 1, motley_param_writable_object ("workspace", MOTLEY_TYPE_WORKSPACE));
  widget_class->size_allocate = motley_move_strip_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "movestrip");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
motley_move_strip_init (MotleyMoveStrip *self)
{
  GtkEventController *scroll = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
  motley_widget_set_accessible_name (self, _ ("Moves"));
}
