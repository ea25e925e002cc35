#pragma once

#include "game/coach/explanation.h"

/* Fills in an empty @explanation, for the reasons of one family. */
typedef void MotleyExplainer (MotleyExplanation *explanation,
                              const MotleyBoard *board,
                              const MotleyVerdict *verdict);

MotleyExplainer motley_explain_parity, motley_explain_inversions, motley_explain_line;
MotleyExplainer motley_explain_orbits, motley_explain_stray, motley_explain_sign,
    motley_explain_orbit_parity, motley_explain_middle_line, motley_explain_centre,
    motley_explain_middle_parity;

static inline void
motley_explanation_mark (MotleyExplanation *explanation,
                         const guint *cells,
                         guint count,
                         guint group)
{
  for (guint i = 0; i < count; i++)
    explanation->groups[cells[i]] = group;
}
