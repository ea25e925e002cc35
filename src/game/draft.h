#pragma once

#include "core/verdict.h"

/* A board and its goal being edited, a page for each.
 *
 * A typed cell keeps what was typed, even a number that another cell has too. The other cells are
 * pencilled in with the tiles left over, so each page is always a whole board underneath. */
typedef struct MotleyDraft MotleyDraft;

typedef enum
{
  MOTLEY_PAGE_START,
  MOTLEY_PAGE_GOAL,
  MOTLEY_N_PAGES
} MotleyPage;

MotleyDraft *motley_draft_new (const MotleyBoard *board, const MotleyVerdict *verdict);
void motley_draft_free (MotleyDraft *draft);

/* Everything but the history. Both work on any thread. */
GBytes *motley_draft_serialize (const MotleyDraft *draft);
MotleyDraft *motley_draft_deserialize (GBytes *bytes, GError **error);

/* The start, with the goal page as its goal. It has no verdict while a number is typed twice. */
const MotleyBoard *motley_draft_get_start (const MotleyDraft *draft);
const MotleyVerdict *motley_draft_get_start_verdict (const MotleyDraft *draft);

/* All that follows concerns the page on show. Turning the page sends the cursor to the top. */
MotleyPage motley_draft_get_page (const MotleyDraft *draft);
void motley_draft_set_page (MotleyDraft *draft, MotleyPage page);

const MotleyBoard *motley_draft_get_board (const MotleyDraft *draft);
const MotleyVerdict *motley_draft_get_verdict (const MotleyDraft *draft);

guint motley_draft_get_cursor (const MotleyDraft *draft);
void motley_draft_set_cursor (MotleyDraft *draft, guint cell);

/* What @cell shows. */
gint32 motley_draft_get_tile (const MotleyDraft *draft, guint cell);
gboolean motley_draft_is_typed (const MotleyDraft *draft, guint cell);
guint motley_draft_count_typed (const MotleyDraft *draft);

/* The cells, in order, whose number is typed more than once. */
const GArray *motley_draft_get_clashes (const MotleyDraft *draft);

/* Turns to a page with a clash and puts the cursor on it, or returns FALSE if there is none. */
gboolean motley_draft_go_to_clash (MotleyDraft *draft);

/* Whether the board has such a tile, with such a sign. */
gboolean motley_draft_has_tile (const MotleyDraft *draft, gint32 tile);

/* Each of these is one step of the history, unless it changes nothing. */

/* Types @tiles, which the board has and has room for, from @cell on. */
void motley_draft_type (MotleyDraft *draft, guint cell, const gint32 *tiles, guint n_tiles);
void motley_draft_erase (MotleyDraft *draft, guint cell);
void motley_draft_swap (MotleyDraft *draft, guint a, guint b);
void motley_draft_turn_over (MotleyDraft *draft, guint cell);

/* Turns to the goal page, and sets it out as @goal, which is named and suits the board. */
void motley_draft_use_named_goal (MotleyDraft *draft, MotleyGoal goal);

/* Both go to the page and the cell of the step. */
gboolean motley_draft_can_undo (const MotleyDraft *draft);
gboolean motley_draft_can_redo (const MotleyDraft *draft);
void motley_draft_undo (MotleyDraft *draft);
void motley_draft_redo (MotleyDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyDraft, motley_draft_free)
