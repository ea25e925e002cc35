#pragma once

#include "core/verdict.h"

/* A board being edited. Every edit keeps each tile on it once, so it always has a verdict. */
typedef struct MotleyDraft MotleyDraft;

MotleyDraft *motley_draft_new (const MotleyBoard *board, const MotleyVerdict *verdict);
void motley_draft_free (MotleyDraft *draft);

const MotleyBoard *motley_draft_get_board (const MotleyDraft *draft);
const MotleyVerdict *motley_draft_get_verdict (const MotleyDraft *draft);

void motley_draft_swap (MotleyDraft *draft, guint a, guint b);

/* Brings @tile to @cell with the sign given, and sends what lay there to where @tile was. FALSE if
 * the board has no such tile. */
gboolean motley_draft_place (MotleyDraft *draft, guint cell, gint32 tile);

gboolean motley_draft_can_undo (const MotleyDraft *draft);
gboolean motley_draft_can_redo (const MotleyDraft *draft);
void motley_draft_undo (MotleyDraft *draft);
void motley_draft_redo (MotleyDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyDraft, motley_draft_free)
