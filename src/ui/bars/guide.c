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
};

G_DEFINE_FINAL_TYPE (MotleyGuide, motley_guide, GTK_TYPE_BOX)

static const char *
get_instructions (const MotleyBoard *board, gboolean editing)
{
  if (editing && board->rules->has_backs)
    return _ ("Click two tiles to swap them, or type the numbers with a space after each.");
  if (editing)
    return _ (
        "Click two tiles to swap them, or type the numbers with a space after each. The gap is 0.");
  if (board->rules->has_backs)
    return _ ("Click a number at the edge to flip its line. Put the tiles in order, face up.");
  if (motley_shape_count_dimensions (&board->shape) == 3)
    return _ ("Put the tiles in order: click one in line with the gap, in any layer.");
  return _ ("Put the tiles in order: click one in line with the gap.");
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
  g_autofree char *advice = find_advice (self);

  motley_label_update (self->label, advice != NULL ? advice : "");
}

void
motley_guide_attach (MotleyGuide *self, MotleyWorkspace *workspace)
{
  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
motley_guide_class_init (MotleyGuideClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "guide");
}

static void
motley_guide_init (MotleyGuide *self)
{
  self->label =
      g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "wrap", TRUE, "lines", 2, "ellipsize",
                    PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
}
