/* Iterative deepening on the Manhattan distance. A move changes that distance by one, so a round
 * that allows no answer of some length proves that every answer is two moves longer. */

#include "solve/sliding/exact/prove.h"

#include "core/sliding.h"

#define MAX_LENGTH 2000
#define QUICK_NODES 100000

typedef struct
{
  MotleySearch *search;
  MotleyBoard *board;
  double stop_at;
  guint64 nodes_left;
  gboolean stopped;
  MotleyMove path[MAX_LENGTH];
} Walk;

static gboolean
descend (Walk *walk, guint depth, guint distance, guint length)
{
  MotleyBoard *board = walk->board;
  guint gap = board->gap;

  if (distance == 0)
    return TRUE;
  if (--walk->nodes_left % 1024 == 0)
    walk->stopped = walk->nodes_left == 0 || motley_search_should_stop (walk->search) ||
                    (double) g_get_monotonic_time () > walk->stop_at;

  for (guint move = 0; move < MOTLEY_N_SLIDES && !walk->stopped; move++)
    {
      guint home, next;

      if ((depth > 0 && move == (walk->path[depth - 1] ^ 1u)) || !motley_board_move (board, move))
        continue;
      home = motley_board_home (board, board->cells[gap]);
      next = distance + motley_shape_distance (&board->shape, gap, home) -
             motley_shape_distance (&board->shape, board->gap, home);
      walk->path[depth] = move;
      if (depth + next < length && descend (walk, depth + 1, next, length))
        return TRUE;
      motley_board_move (board, move ^ 1);
    }
  return FALSE;
}

static void
deepen (MotleySearch *search, double seconds, guint64 max_nodes)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (motley_search_get_board (search));
  guint64 distance = motley_sliding_manhattan (board);
  Walk walk = {
    .search = search,
    .board = board,
    .stop_at = (double) g_get_monotonic_time () + seconds * G_USEC_PER_SEC,
    .nodes_left = max_nodes,
  };

  motley_search_raise_bound (search, distance);
  while (!walk.stopped && !motley_search_should_stop (search))
    {
      guint64 length = motley_search_get_bound (search);

      if (length > MAX_LENGTH)
        return;
      if (descend (&walk, 0, distance, length))
        {
          g_autoptr (MotleyMoveList) moves = motley_move_list_new (board->rules);

          motley_move_list_push_all (moves, walk.path, length);
          motley_search_offer (search, moves);
          return;
        }
      if (!walk.stopped)
        motley_search_raise_bound (search, length + 2);
    }
}

void
motley_sliding_prove_quickly (MotleySearch *search)
{
  deepen (search, 1, QUICK_NODES);
}

void
motley_sliding_prove (MotleySearch *search, double seconds)
{
  motley_search_report (search, MOTLEY_STAGE_PROVING, -1);
  deepen (search, seconds, G_MAXUINT64);
}

gboolean
motley_sliding_is_provable (const MotleyShape *shape)
{
  guint n_cells = motley_shape_count_cells (shape);
  guint n_fours = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    n_fours += shape->size[axis] == 4;
  return n_cells <= 12 || (n_cells == 16 && n_fours == 2);
}
