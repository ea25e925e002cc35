#include "game/draft.h"

#include "core/rules.h"

/* Swaps two cells, which may be the same, and then perhaps turns the first over. */
typedef struct
{
  guint cell;
  guint other;
  gboolean turns;
} Edit;

struct MotleyDraft
{
  MotleyBoard *board;
  MotleyVerdict verdict;
  GArray *edits;
  guint n_done;
};

MotleyDraft *
motley_draft_new (const MotleyBoard *board, const MotleyVerdict *verdict)
{
  MotleyDraft *draft = g_new0 (MotleyDraft, 1);

  draft->board = motley_board_copy (board);
  draft->verdict = *verdict;
  draft->edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  return draft;
}

void
motley_draft_free (MotleyDraft *draft)
{
  motley_board_free (draft->board);
  g_array_unref (draft->edits);
  g_free (draft);
}

const MotleyBoard *
motley_draft_get_board (const MotleyDraft *draft)
{
  return draft->board;
}

const MotleyVerdict *
motley_draft_get_verdict (const MotleyDraft *draft)
{
  return &draft->verdict;
}

static void
make_edit (MotleyDraft *draft, Edit edit)
{
  if (edit.cell == edit.other && !edit.turns)
    return;
  g_array_set_size (draft->edits, draft->n_done);
  g_array_append_val (draft->edits, edit);
  motley_draft_redo (draft);
}

void
motley_draft_swap (MotleyDraft *draft, guint a, guint b)
{
  make_edit (draft, (Edit){ .cell = a, .other = b });
}

gboolean
motley_draft_place (MotleyDraft *draft, guint cell, gint32 tile)
{
  const MotleyBoard *board = draft->board;

  for (guint other = 0; other < board->n_cells; other++)
    if (board->cells[other] == tile || (board->rules->has_backs && -board->cells[other] == tile))
      {
        make_edit (draft, (Edit){ cell, other, .turns = board->cells[other] != tile });
        return TRUE;
      }
  return FALSE;
}

gboolean
motley_draft_can_undo (const MotleyDraft *draft)
{
  return draft->n_done > 0;
}

gboolean
motley_draft_can_redo (const MotleyDraft *draft)
{
  return draft->n_done < draft->edits->len;
}

void
motley_draft_undo (MotleyDraft *draft)
{
  Edit edit = g_array_index (draft->edits, Edit, --draft->n_done);

  draft->board->cells[edit.cell] *= edit.turns ? -1 : 1;
  motley_board_swap (draft->board, edit.cell, edit.other);
  draft->verdict = motley_verdict_judge (draft->board);
}

void
motley_draft_redo (MotleyDraft *draft)
{
  Edit edit = g_array_index (draft->edits, Edit, draft->n_done++);

  motley_board_swap (draft->board, edit.cell, edit.other);
  draft->board->cells[edit.cell] *= edit.turns ? -1 : 1;
  draft->verdict = motley_verdict_judge (draft->board);
}
