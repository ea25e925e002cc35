/* A slide swaps the gap with a tile, so it changes both the parity of the permutation and the
 * parity of the gap's distance from home. The two agree on the solved board, hence on every
 * solvable one; and in a box with two sides of at least 2 nothing else stands in the way. On a
 * line, tiles never pass each other. */

#include "core/sliding.h"

/* Following a cycle is one cache miss after another, so many walkers follow the cycles at once and
 * their misses overlap. Each marks a path, until it runs into the first cell of a path. If that
 * path is its own, a cycle is complete. If it is another walker's, that one adopts the path. */
#define N_WALKERS 32

typedef struct
{
  const MotleyBoard *board;
  guint64 *visited;
  guint unvisited; /* no cell before this one is */
  guint n_walkers;
  guint first[N_WALKERS];
  guint next[N_WALKERS];
} Walk;

static inline gboolean
is_visited (const Walk *walk, guint cell)
{
  return walk->visited[cell / 64] >> cell % 64 & 1;
}

static inline void
visit (Walk *walk, guint walker, guint cell)
{
  guint next = motley_board_home (walk->board, walk->board->cells[cell]);

  walk->visited[cell / 64] |= G_GUINT64_CONSTANT (1) << cell % 64;
  walk->next[walker] = next;
  __builtin_prefetch (&walk->board->cells[next]);
}

static gboolean
start_path (Walk *walk, guint walker)
{
  while (walk->unvisited < walk->board->n_cells && is_visited (walk, walk->unvisited))
    walk->unvisited++;
  if (walk->unvisited == walk->board->n_cells)
    return FALSE;
  walk->first[walker] = walk->unvisited;
  visit (walk, walker, walk->unvisited);
  return TRUE;
}

/* Returns whether the path closed a cycle. The walker starts afresh, or retires. */
static gboolean
end_path (Walk *walk, guint walker)
{
  guint owner = walker;

  if (walk->first[walker] != walk->next[walker])
    for (owner = 0; walk->first[owner] != walk->next[walker];)
      owner++;
  walk->first[owner] = walk->first[walker];

  if (!start_path (walk, walker))
    {
      walk->n_walkers--;
      walk->first[walker] = walk->first[walk->n_walkers];
      walk->next[walker] = walk->next[walk->n_walkers];
    }
  return owner == walker;
}

static gboolean
is_odd_permutation (const MotleyBoard *board)
{
  guint64 small = 0;
  g_autofree guint64 *large =
      board->n_cells > 64 ? g_new0 (guint64, board->n_cells / 64 + 1) : NULL;
  Walk walk = { .board = board, .visited = large != NULL ? large : &small };
  guint n_wanted = MIN (1 + board->n_cells / 1024, N_WALKERS), n_cycles = 0;

  while (walk.n_walkers < n_wanted && start_path (&walk, walk.n_walkers))
    walk.n_walkers++;

  while (walk.n_walkers > 0)
    for (guint walker = 0; walker < walk.n_walkers; walker++)
      {
        if (G_LIKELY (!is_visited (&walk, walk.next[walker])))
          visit (&walk, walker, walk.next[walker]);
        else
          n_cycles += end_path (&walk, walker);
      }
  return (board->n_cells - n_cycles) % 2;
}

static void
judge_line (const MotleyBoard *board, MotleyVerdict *verdict)
{
  guint previous = board->gap;

  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      if (cell == board->gap)
        continue;
      if (previous != board->gap && motley_board_home (board, board->cells[previous]) >
                                        motley_board_home (board, board->cells[cell]))
        {
          verdict->reason = MOTLEY_REASON_LINE_OUT_OF_ORDER;
          motley_verdict_add_cell (verdict, previous);
          motley_verdict_add_cell (verdict, cell);
          return;
        }
      previous = cell;
    }
  verdict->solvable = TRUE;
  verdict->reason = MOTLEY_REASON_LINE_IN_ORDER;
}

static guint
gap_distance (const MotleyBoard *board)
{
  return motley_shape_distance (&board->shape, board->gap, motley_board_home (board, 0));
}

void
motley_sliding_judge (const MotleyBoard *board, MotleyVerdict *verdict)
{
  if (motley_shape_count_dimensions (&board->shape) >= 2)
    verdict->solvable = is_odd_permutation (board) == (gap_distance (board) % 2 == 1);
  motley_sliding_rejudge (board, verdict);
}

void
motley_sliding_rejudge (const MotleyBoard *board, MotleyVerdict *verdict)
{
  if (motley_shape_count_dimensions (&board->shape) < 2)
    {
      judge_line (board, verdict);
      return;
    }

  verdict->reason = verdict->solvable ? MOTLEY_REASON_PARITY_MATCHES : MOTLEY_REASON_PARITY_DIFFERS;
  verdict->gap_distance = gap_distance (board);
  verdict->odd_order = (verdict->gap_distance % 2 == 1) == verdict->solvable;
  motley_verdict_add_cell (verdict, board->gap);
  motley_verdict_add_cell (verdict, motley_board_home (board, 0));
}

/* On a line, exactly two tiles must be out of their turn. */
static gboolean
find_line_repair (const MotleyBoard *board, guint cells[2])
{
  guint gap_home = motley_board_home (board, 0), n_tiles = 0, n_misplaced = 0;

  for (guint cell = 0; cell < board->n_cells; cell++)
    if (cell != board->gap)
      {
        if (motley_board_home (board, board->cells[cell]) != n_tiles + (n_tiles >= gap_home))
          cells[n_misplaced++ % 2] = cell;
        n_tiles++;
      }
  return n_misplaced == 2;
}

gboolean
motley_sliding_find_repair (const MotleyBoard *board, guint cells[2])
{
  if (motley_shape_count_dimensions (&board->shape) < 2)
    return find_line_repair (board, cells);

  /* Any two tiles will do. Prefer a swap that sends one home, and best of all both. */
  cells[0] = board->gap == 0 ? 2 : 0;
  cells[1] = board->gap == 1 ? 2 : 1;
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      guint home = motley_board_home (board, board->cells[cell]);

      if (cell == board->gap || home == board->gap || home == cell)
        continue;
      cells[0] = cell;
      cells[1] = home;
      if (motley_board_home (board, board->cells[home]) == cell)
        break;
    }
  return TRUE;
}
