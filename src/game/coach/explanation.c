#include "config.h"

#include "game/coach/explainers.h"

#include <glib/gi18n-lib.h>

#include "core/sliding.h"

static void
explain_solved (MotleyExplanation *explanation,
                const MotleyBoard *board G_GNUC_UNUSED,
                const MotleyVerdict *verdict G_GNUC_UNUSED)
{
  explanation->rule =
      g_strdup (_ ("Every move can be undone, so whatever you do from here, the board "
                   "stays solvable."));
  explanation->finding = g_strdup (_ ("Every tile is at home."));
}

static void
clear_group (gpointer group)
{
  g_free (((MotleyGroup *) group)->tiles);
}

static MotleyExplanation *
explain (MotleyExplainer *explainer, const MotleyBoard *board, const MotleyVerdict *verdict)
{
  MotleyExplanation *explanation = g_new0 (MotleyExplanation, 1);

  explanation->groups = g_new0 (guint8, board->n_cells);
  explanation->contents = g_array_new (FALSE, FALSE, sizeof (MotleyGroup));
  explanation->links = g_array_new (FALSE, FALSE, sizeof (MotleyLink));
  explanation->trail = g_array_new (FALSE, FALSE, sizeof (guint));
  explanation->focus = verdict->n_cells > 0 ? verdict->cells[0] : G_MAXUINT;
  g_array_set_clear_func (explanation->contents, clear_group);

  explainer (explanation, board, verdict);
  if (!verdict->solvable && motley_board_has_gap (board))
    explanation->has_repair = motley_sliding_find_repair (board, explanation->repair);
  return explanation;
}

MotleyExplanation *
motley_explanation_new (const MotleyBoard *board, const MotleyVerdict *verdict)
{
  static MotleyExplainer *const explainers[MOTLEY_N_REASONS] = {
    [MOTLEY_REASON_SOLVED] = explain_solved,
    [MOTLEY_REASON_PARITY_MATCHES] = motley_explain_parity,
    [MOTLEY_REASON_PARITY_DIFFERS] = motley_explain_parity,
    [MOTLEY_REASON_LINE_IN_ORDER] = motley_explain_line,
    [MOTLEY_REASON_LINE_OUT_OF_ORDER] = motley_explain_line,
    [MOTLEY_REASON_ORBITS_AGREE] = motley_explain_orbits,
    [MOTLEY_REASON_OUTSIDE_ORBIT] = motley_explain_stray,
    [MOTLEY_REASON_WRONG_SIGN] = motley_explain_sign,
    [MOTLEY_REASON_ORBIT_PARITY] = motley_explain_orbit_parity,
    [MOTLEY_REASON_MIDDLE_LINE] = motley_explain_middle_line,
    [MOTLEY_REASON_CENTRE_SIGN] = motley_explain_centre,
    [MOTLEY_REASON_MIDDLE_PARITY] = motley_explain_middle_parity,
  };

  return explain (explainers[verdict->reason], board, verdict);
}

gboolean
motley_verdict_has_inversions (const MotleyVerdict *verdict)
{
  return verdict->reason == MOTLEY_REASON_PARITY_MATCHES ||
         verdict->reason == MOTLEY_REASON_PARITY_DIFFERS;
}

MotleyExplanation *
motley_explanation_new_by_inversions (const MotleyBoard *board, const MotleyVerdict *verdict)
{
  return explain (motley_explain_inversions, board, verdict);
}

void
motley_explanation_free (MotleyExplanation *explanation)
{
  g_free (explanation->rule);
  g_free (explanation->finding);
  g_free (explanation->groups);
  g_array_unref (explanation->contents);
  g_array_unref (explanation->links);
  g_array_unref (explanation->trail);
  g_free (explanation);
}
