#include "config.h"

#include "ui/bars/guide.h"

#include <glib/gi18n.h>

#include "ui/widgets.h"
#include "ui/wording.h"

struct _MotleyGuide
{
  GtkBox parent_instance;

  GtkLabel *label;
  MotleyWorkspace *workspace;
  GSignalGroup *workspace_signals;
};

enum
{
  PROP_WORKSPACE = 1,
};

G_DEFINE_FINAL_TYPE (MotleyGuide, motley_guide, GTK_TYPE_BOX)

static const char *
get_instructions (const MotleyBoard *board, gboolean editing)
{
  static const struct
  {
    const char *editing, *flat, *box;
  } by_family[MOTLEY_N_FAMILIES] = {
    [MOTLEY_FAMILY_KSQUARE] = {
      .editing = N_ ("Click two tiles to swap them, or type the numbers with a space after each."),
      .flat = N_ ("Click a number at the edge to flip its line. Put the tiles in order, face up."),
    },
    [MOTLEY_FAMILY_SLIDING] = {
      .editing = N_ ("Click two tiles to swap them, or type the numbers with a space after each. The gap is 0."),
      .flat = N_ ("Put the tiles in order: click one in line with the gap."),
      .box = N_ ("Put the tiles in order: click one in line with the gap, in any layer."),
    },
  };
  MotleyFamily family = board->shape.family;

  if (editing)
    return _ (by_family[family].editing);
  return _ (motley_shape_count_dimensions (&board->shape) == 3 ? by_family[family].box
                                                               : by_family[family].flat);
}

static char *
find_advice (MotleyGuide *self)
{
  MotleyAssistant *assistant = motley_workspace_get_assistant (self->workspace);
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);
  gboolean editing = motley_workspace_get_draft (self->workspace) != NULL;
  MotleyMove hint;

  if (motley_assistant_get_hint (assistant, &hint))
    {
      g_autofree char *phrase = motley_wording_move (board, hint);

      /* Translators: %s is a move, such as “slide left” or “flip row 3”. */
      return g_strdup_printf (_ ("Hint: %s. Ask again to play it."), phrase);
    }
  if (motley_assistant_is_seeking_hint (assistant))
    return g_strdup (_ ("Looking for a good move…"));
  if (editing)
    return g_strdup (get_instructions (board, TRUE));

  if (motley_workspace_get_verdict (self->workspace)->reason == MOTLEY_REASON_SOLVED)
    return NULL;
  if (motley_assistant_get_playback (assistant) != NULL)
    return g_strdup (_ ("Make a move at any time to take over."));
  if (motley_game_can_undo (motley_workspace_get_game (self->workspace)))
    return NULL;
  return g_strdup (get_instructions (board, FALSE));
}

/* The line keeps its room when it has nothing to say, or the board would shift under the pointer.
 */
static void
update (MotleyGuide *self)
{
  g_autofree char *advice = self->workspace != NULL ? find_advice (self) : NULL;

  motley_label_update (self->label, advice != NULL ? advice : "");
}

static void
set_workspace (MotleyGuide *self, MotleyWorkspace *workspace)
{
  g_set_object (&self->workspace, workspace);
  g_signal_group_set_target (self->workspace_signals, workspace);
  update (self);
}

static void
motley_guide_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MotleyGuide *self = MOTLEY_GUIDE (object);

  if (id == PROP_WORKSPACE)
    g_value_set_object (value, self->workspace);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
motley_guide_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MotleyGuide *self = MOTLEY_GUIDE (object);

  if (id == PROP_WORKSPACE)
    set_workspace (self, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
motley_guide_dispose (GObject *object)
{
  MotleyGuide *self = MOTLEY_GUIDE (object);

  g_clear_object (&self->workspace_signals);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (motley_guide_parent_class)->dispose (object);
}

static void
motley_guide_class_init (MotleyGuideClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = motley_guide_get_property;
  object_class->set_property = motley_guide_set_property;
  object_class->dispose = motley_guide_dispose;
  g_object_class_install_property (
      object_class, PROP_WORKSPACE,
      g_param_spec_object ("workspace", NULL, NULL, MOTLEY_TYPE_WORKSPACE,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "guide");
}

static void
motley_guide_init (MotleyGuide *self)
{
  self->label =
      g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "wrap", TRUE, "lines", 2, "ellipsize",
                    PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  self->workspace_signals = g_signal_group_new (MOTLEY_TYPE_WORKSPACE);
  g_signal_group_connect_swapped (self->workspace_signals, "changed", G_CALLBACK (update), self);
}
