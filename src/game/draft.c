#include "config.h"

#include "game/draft.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/rules.h"

#define NOT_TYPED G_MININT32

/* The size, the page, the cursor, and for each page its tiles and its typed cells. */
#define SERIAL_TYPE "(suua(aia(ui)))"

typedef struct
{
  MotleyBoard *board;
  MotleyVerdict verdict;
  gint32 *typed; /* by cell */
  guint n_typed;
  GArray *clashes;
} Page;

/* What a cell held before a step or, once that is undone, after it. */
typedef struct
{
  guint cell;
  gint32 tile;
  gint32 typed;
} Change;

typedef struct
{
  MotleyPage page;
  guint cursor;
  GArray *changes;
} Step;

struct MotleyDraft
{
  Page pages[MOTLEY_N_PAGES];
  MotleyPage page;
  guint cursor;
  GArray *steps;
  guint n_done;
};

static void
clear_step (gpointer step)
{
  g_array_unref (((Step *) step)->changes);
}

/* Takes both boards. */
static MotleyDraft *
create (MotleyBoard *start, MotleyBoard *goal)
{
  MotleyDraft *draft = g_new0 (MotleyDraft, 1);

  draft->pages[MOTLEY_PAGE_START].board = start;
  draft->pages[MOTLEY_PAGE_GOAL].board = goal;
  draft->pages[MOTLEY_PAGE_GOAL].verdict = motley_verdict_judge (goal);
  for (Page *page = draft->pages; page < draft->pages + MOTLEY_N_PAGES; page++)
    {
      page->clashes = g_array_new (FALSE, FALSE, sizeof (guint));
      page->typed = g_new (gint32, start->n_cells);
      for (guint cell = 0; cell < start->n_cells; cell++)
        page->typed[cell] = NOT_TYPED;
    }
  draft->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (draft->steps, clear_step);
  return draft;
}

MotleyDraft *
motley_draft_new (const MotleyBoard *board, const MotleyVerdict *verdict)
{
  MotleyDraft *draft = create (motley_board_copy (board), motley_board_dup_goal (board));

  draft->pages[MOTLEY_PAGE_START].verdict = *verdict;
  return draft;
}

void
motley_draft_free (MotleyDraft *draft)
{
  for (Page *page = draft->pages; page < draft->pages + MOTLEY_N_PAGES; page++)
    {
      motley_board_free (page->board);
      g_array_unref (page->clashes);
      g_free (page->typed);
    }
  g_array_unref (draft->steps);
  g_free (draft);
}

const MotleyBoard *
motley_draft_get_start (const MotleyDraft *draft)
{
  return draft->pages[MOTLEY_PAGE_START].board;
}

const MotleyVerdict *
motley_draft_get_start_verdict (const MotleyDraft *draft)
{
  for (guint page = 0; page < MOTLEY_N_PAGES; page++)
    if (draft->pages[page].clashes->len > 0)
      return NULL;
  return &draft->pages[MOTLEY_PAGE_START].verdict;
}

MotleyPage
motley_draft_get_page (const MotleyDraft *draft)
{
  return draft->page;
}

void
motley_draft_set_page (MotleyDraft *draft, MotleyPage page)
{
  if (page != draft->page)
    draft->cursor = 0;
  draft->page = page;
}

const MotleyBoard *
motley_draft_get_board (const MotleyDraft *draft)
{
  return draft->pages[draft->page].board;
}

const MotleyVerdict *
motley_draft_get_verdict (const MotleyDraft *draft)
{
  return &draft->pages[draft->page].verdict;
}

guint
motley_draft_get_cursor (const MotleyDraft *draft)
{
  return draft->cursor;
}

void
motley_draft_set_cursor (MotleyDraft *draft, guint cell)
{
  draft->cursor = cell;
}

gint32
motley_draft_get_tile (const MotleyDraft *draft, guint cell)
{
  const Page *page = &draft->pages[draft->page];

  return page->typed[cell] != NOT_TYPED ? page->typed[cell] : page->board->cells[cell];
}

gboolean
motley_draft_is_typed (const MotleyDraft *draft, guint cell)
{
  return draft->pages[draft->page].typed[cell] != NOT_TYPED;
}

guint
motley_draft_count_typed (const MotleyDraft *draft)
{
  return draft->pages[draft->page].n_typed;
}

const GArray *
motley_draft_get_clashes (const MotleyDraft *draft)
{
  return draft->pages[draft->page].clashes;
}

gboolean
motley_draft_go_to_clash (MotleyDraft *draft)
{
  const GArray *clashes;

  if (motley_draft_get_start_verdict (draft) != NULL)
    return FALSE;
  if (motley_draft_get_clashes (draft)->len == 0)
    draft->page = draft->page == MOTLEY_PAGE_START ? MOTLEY_PAGE_GOAL : MOTLEY_PAGE_START;
  clashes = motley_draft_get_clashes (draft);
  draft->cursor = g_array_index (clashes, guint, clashes->len - 1);
  return TRUE;
}

gboolean
motley_draft_has_tile (const MotleyDraft *draft, gint32 tile)
{
  const MotleyBoard *board = motley_draft_get_board (draft);
  gint64 number = board->rules->has_backs ? ABS ((gint64) tile) : tile;

  return number >= board->rules->first_tile && number < board->rules->first_tile + board->n_cells;
}

/* Editing */

static void
find_clashes (Page *page)
{
  guint n_cells = page->board->n_cells;
  g_autofree guint8 *times = g_new0 (guint8, n_cells + 1);

  page->n_typed = 0;
  g_array_set_size (page->clashes, 0);
  for (guint cell = 0; cell < n_cells; cell++)
    if (page->typed[cell] != NOT_TYPED)
      {
        page->n_typed++;
        times[ABS (page->typed[cell])] += times[ABS (page->typed[cell])] < 2;
      }
  for (guint cell = 0; cell < n_cells; cell++)
    if (page->typed[cell] != NOT_TYPED && times[ABS (page->typed[cell])] > 1)
      g_array_append_val (page->clashes, cell);
}

/* Works out all that follows from the cells of the page on show. */
static void
review (MotleyDraft *draft)
{
  Page *start = &draft->pages[MOTLEY_PAGE_START], *goal = &draft->pages[MOTLEY_PAGE_GOAL];

  find_clashes (&draft->pages[draft->page]);
  if (draft->page == MOTLEY_PAGE_GOAL)
    {
      motley_board_set_goal (start->board, goal->board);
      motley_board_share_goal (goal->board, start->board);
      goal->verdict = motley_verdict_judge (goal->board);
    }
  start->verdict = motley_verdict_judge (start->board);
}

/* Exchanges what @change holds with what its cell does. */
static void
trade (Page *page, Change *change)
{
  Change now = { change->cell, page->board->cells[change->cell], page->typed[change->cell] };

  page->board->cells[change->cell] = change->tile;
  page->typed[change->cell] = change->typed;
  if (change->tile == 0)
    page->board->gap = change->cell;
  *change = now;
}

static Step
begin_step (MotleyDraft *draft, guint cursor)
{
  return (Step){ draft->page, cursor, g_array_new (FALSE, FALSE, sizeof (Change)) };
}

static void
set_cell (MotleyDraft *draft, Step *step, guint cell, gint32 tile, gint32 typed)
{
  Page *page = &draft->pages[step->page];
  Change change = { cell, tile, typed };

  if (tile == page->board->cells[cell] && typed == page->typed[cell])
    return;
  trade (page, &change);
  g_array_append_val (step->changes, change);
}

/* Brings each typed tile to its cell, unless a cell with the same claim already has it. */
static void
honour_typing (MotleyDraft *draft, Step *step)
{
  const Page *page = &draft->pages[step->page];
  const gint32 *tiles = page->board->cells, *typed = page->typed;
  g_autofree guint *cell_of = g_new (guint, page->board->n_cells + 1);

  for (guint cell = 0; cell < page->board->n_cells; cell++)
    cell_of[ABS (tiles[cell])] = cell;
  for (guint cell = 0; cell < page->board->n_cells; cell++)
    {
      guint holder = typed[cell] != NOT_TYPED ? cell_of[ABS (typed[cell])] : cell;

      if (typed[cell] == NOT_TYPED || (holder != cell && typed[holder] != NOT_TYPED &&
                                       ABS (typed[holder]) == ABS (typed[cell])))
        continue;
      cell_of[ABS (tiles[cell])] = holder;
      cell_of[ABS (typed[cell])] = cell;
      set_cell (draft, step, holder, tiles[cell], typed[holder]);
      set_cell (draft, step, cell, typed[cell], typed[cell]);
    }
}

static void
end_step (MotleyDraft *draft, Step *step)
{
  honour_typing (draft, step);
  if (step->changes->len == 0)
    {
      clear_step (step);
      return;
    }
  g_array_set_size (draft->steps, draft->n_done++);
  g_array_append_val (draft->steps, *step);
  review (draft);
}

void
motley_draft_type (MotleyDraft *draft, guint cell, const gint32 *tiles, guint n_tiles)
{
  Step step = begin_step (draft, cell);

  for (guint i = 0; i < n_tiles; i++)
    set_cell (draft, &step, cell + i, motley_draft_get_board (draft)->cells[cell + i], tiles[i]);
  end_step (draft, &step);
}

void
motley_draft_erase (MotleyDraft *draft, guint cell)
{
  motley_draft_type (draft, cell, (gint32[]){ NOT_TYPED }, 1);
}

void
motley_draft_swap (MotleyDraft *draft, guint a, guint b)
{
  const Page *page = &draft->pages[draft->page];
  gint32 tile = page->board->cells[a], typed = page->typed[a];
  Step step = begin_step (draft, b);

  set_cell (draft, &step, a, page->board->cells[b], page->typed[b]);
  set_cell (draft, &step, b, tile, typed);
  end_step (draft, &step);
}

void
motley_draft_turn_over (MotleyDraft *draft, guint cell)
{
  const Page *page = &draft->pages[draft->page];
  Step step = begin_step (draft, cell);

  if (page->board->rules->has_backs)
    set_cell (draft, &step, cell, -page->board->cells[cell],
              page->typed[cell] != NOT_TYPED ? -page->typed[cell] : NOT_TYPED);
  end_step (draft, &step);
}

void
motley_draft_use_named_goal (MotleyDraft *draft, MotleyGoal goal)
{
  MotleyShape shape = motley_draft_get_board (draft)->shape;
  g_autoptr (MotleyBoard) named = NULL;
  Step step;

  shape.goal = goal;
  named = motley_board_new (&shape);
  draft->page = MOTLEY_PAGE_GOAL;
  draft->cursor = 0;
  step = begin_step (draft, 0);
  for (guint cell = 0; cell < named->n_cells; cell++)
    set_cell (draft, &step, cell, named->cells[cell], NOT_TYPED);
  end_step (draft, &step);
}

gboolean
motley_draft_can_undo (const MotleyDraft *draft)
{
  return draft->n_done > 0;
}

gboolean
motley_draft_can_redo (const MotleyDraft *draft)
{
  return draft->n_done < draft->steps->len;
}

static void
replay (MotleyDraft *draft, guint index, gboolean backwards)
{
  const Step *step = &g_array_index (draft->steps, Step, index);
  guint n_changes = step->changes->len;

  for (guint i = 0; i < n_changes; i++)
    trade (&draft->pages[step->page],
           &g_array_index (step->changes, Change, backwards ? n_changes - 1 - i : i));
  draft->page = step->page;
  draft->cursor = step->cursor;
  review (draft);
}

void
motley_draft_undo (MotleyDraft *draft)
{
  replay (draft, --draft->n_done, TRUE);
}

void
motley_draft_redo (MotleyDraft *draft)
{
  replay (draft, draft->n_done++, FALSE);
}

/* Keeping it */

static GVariant *
serialize_page (const Page *page)
{
  g_autoptr (GArray) typed = g_array_new (FALSE, FALSE, sizeof (gint32[2]));

  for (guint cell = 0; cell < page->board->n_cells; cell++)
    if (page->typed[cell] != NOT_TYPED)
      g_array_append_vals (typed, (gint32[]){ cell, page->typed[cell] }, 1);
  return g_variant_new ("(@ai@a(ui))",
                        g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, page->board->cells,
                                                   page->board->n_cells, sizeof (gint32)),
                        g_variant_new_fixed_array (G_VARIANT_TYPE ("(ui)"), typed->data, typed->len,
                                                   sizeof (gint32[2])));
}

GBytes *
motley_draft_serialize (const MotleyDraft *draft)
{
  g_autofree char *size = motley_shape_to_string (&motley_draft_get_start (draft)->shape);
  GVariant *pages[] = { serialize_page (&draft->pages[MOTLEY_PAGE_START]),
                        serialize_page (&draft->pages[MOTLEY_PAGE_GOAL]) };
  g_autoptr (GVariant) all =
      g_variant_ref_sink (g_variant_new ("(suu@*)", size, draft->page, draft->cursor,
                                         g_variant_new_array (NULL, pages, MOTLEY_N_PAGES)));

  return g_variant_get_data_as_bytes (all);
}

/* Fills in the page on show. */
static gboolean
deserialize_page (MotleyDraft *draft, GVariant *pages)
{
  Page *page = &draft->pages[draft->page];
  g_autoptr (GVariant) tiles = NULL;
  g_autoptr (GVariantIter) typed = NULL;
  const gint32 *cells;
  gsize n_cells;
  guint cell;
  gint32 tile;
  Step step;

  g_variant_get_child (pages, draft->page, "(@aia(ui))", &tiles, &typed);
  cells = g_variant_get_fixed_array (tiles, &n_cells, sizeof *cells);
  if (n_cells != page->board->n_cells)
    return FALSE;
  memcpy (page->board->cells, cells, n_cells * sizeof *cells);
  if (!motley_board_validate (page->board, NULL, NULL))
    return FALSE;
  while (g_variant_iter_next (typed, "(ui)", &cell, &tile))
    {
      if (cell >= n_cells || !motley_draft_has_tile (draft, tile))
        return FALSE;
      page->typed[cell] = tile;
    }

  step = begin_step (draft, 0);
  honour_typing (draft, &step);
  clear_step (&step);
  review (draft);
  return TRUE;
}

MotleyDraft *
motley_draft_deserialize (GBytes *bytes, GError **error)
{
  g_autoptr (GVariant) all =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (SERIAL_TYPE), bytes, FALSE));
  g_autoptr (GVariant) pages = NULL;
  g_autoptr (MotleyDraft) draft = NULL;
  MotleyShape shape;
  const char *size;
  guint page, cursor;
  gboolean is_sound;

  g_variant_get (all, "(&suu@*)", &size, &page, &cursor, &pages);
  is_sound = motley_shape_from_string (&shape, size, NULL) && page < MOTLEY_N_PAGES &&
             cursor < motley_shape_count_cells (&shape) &&
             g_variant_n_children (pages) == MOTLEY_N_PAGES;
  if (is_sound)
    draft = create (motley_board_new (&shape), motley_board_new (&shape));
  for (guint each = 0; is_sound && each < MOTLEY_N_PAGES; each++)
    {
      draft->page = each;
      is_sound = deserialize_page (draft, pages);
    }
  if (!is_sound)
    {
      g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID, _ ("the draft is damaged"));
      return NULL;
    }
  draft->page = page;
  draft->cursor = cursor;
  return g_steal_pointer (&draft);
}
