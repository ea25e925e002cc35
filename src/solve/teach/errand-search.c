/* Only the gap and one or two tiles matter to an errand, so a breadth-first search from its end
 * gives the exact distance of every placing of them. Many ways are then equally short. A narrow
 * beam picks the one that leaves the other tiles nearest their homes, the soonest needed above all.
 */

#include "solve/teach/errand.h"

#include "core/sliding.h"

#define MAX_CELLS MOTLEY_ERRAND_MAX_SEARCHED
#define NOWHERE G_MAXUINT8
#define BEAM_WIDTH 24

/* Indices among the open cells. A tile that plays no part stays at 0. */
typedef struct
{
  guint8 gap, tiles[2];
} Placing;

typedef struct
{
  const MotleyErrand *errand;
  const MotleyShape *shape;
  guint n_tiles;

  guint n_cells;
  guint cells[MAX_CELLS];
  guint8 sources[MAX_CELLS][MOTLEY_N_SLIDES]; /* where each slide takes the gap, or NOWHERE */
  guint8 *distances;                          /* by placing, plus one; 0 until it is reached */
} Search;

typedef struct
{
  Placing placing;
  int strain; /* the other tiles' weighted distance from home, less what it was at first */
  guint parent;
  MotleyMove move;
  guint16 homes[MAX_CELLS]; /* of the tile in each open cell */
} Node;

static guint8
find_index (const Search *search, guint cell)
{
  for (guint i = 0; i < search->n_cells; i++)
    if (search->cells[i] == cell)
      return i;
  return NOWHERE;
}

static void
map_cells (Search *search, guint n_board_cells)
{
  for (guint cell = 0; cell < n_board_cells; cell++)
    if (search->errand->open[cell])
      search->cells[search->n_cells++] = cell;

  for (guint i = 0; i < search->n_cells; i++)
    for (guint move = 0; move < MOTLEY_N_SLIDES; move++)
      {
        MotleyAxis axis = motley_slide_get_axis (move);
        int way = motley_slide_raises (move) ? -1 : 1;
        guint along = motley_shape_coordinate (search->shape, search->cells[i], axis) + way;
        guint source = search->cells[i] + way * motley_shape_stride (search->shape, axis);

        search->sources[i][move] =
            along < search->shape->size[axis] ? find_index (search, source) : NOWHERE;
      }
}

static inline guint8 *
get_distance (const Search *search, Placing placing)
{
  return &search->distances[(placing.tiles[1] * search->n_cells + placing.tiles[0]) *
                                search->n_cells +
                            placing.gap];
}

static inline gboolean
slide (const Search *search, Placing *placing, MotleyMove move)
{
  guint8 source = search->sources[placing->gap][move];

  if (source == NOWHERE)
    return FALSE;
  for (guint i = 0; i < search->n_tiles; i++)
    if (placing->tiles[i] == source)
      placing->tiles[i] = placing->gap;
  placing->gap = source;
  return TRUE;
}

static gboolean
is_end (const Search *search, Placing placing)
{
  const MotleyErrand *errand = search->errand;
  guint gap = search->cells[placing.gap], partner = search->cells[placing.tiles[1]];

  if ((errand->gap_target != MOTLEY_ANYWHERE && gap != errand->gap_target) ||
      (search->n_tiles > 0 && gap == errand->tile_target))
    return FALSE;
  return search->n_tiles < 2 ||
         (partner != gap && partner != errand->tile_target &&
          !motley_is_trapped (partner, gap, errand->pocket,
                              motley_syllabus_get_step (errand->syllabus, errand->step)->behind));
}

static void
measure_back_to (Search *search, Placing start, guint n_placings)
{
  g_autofree Placing *queue = g_new0 (Placing, n_placings);
  guint8 target = search->n_tiles > 0 ? find_index (search, search->errand->tile_target) : 0;
  guint n_queued = 0;

  for (guint partner = 0; partner < (search->n_tiles == 2 ? search->n_cells : 1); partner++)
    for (guint gap = 0; gap < search->n_cells; gap++)
      {
        Placing placing = { gap, { target, partner } };

        if (is_end (search, placing))
          {
            *get_distance (search, placing) = 1;
            queue[n_queued++] = placing;
          }
      }

  for (guint head = 0; *get_distance (search, start) == 0; head++)
    {
      g_assert (head < n_queued);
      for (guint move = 0; move < MOTLEY_N_SLIDES; move++)
        {
          Placing next = queue[head];

          if (slide (search, &next, move) && *get_distance (search, next) == 0)
            {
              *get_distance (search, next) = *get_distance (search, queue[head]) + 1;
              queue[n_queued++] = next;
            }
        }
    }
}

static int
weigh (const Search *search, guint home)
{
  static const int weights[] = { 12, 8, 4, 2, 1 };
  guint steps_ahead = search->errand->syllabus->ranks[home] - search->errand->step;

  return weights[MIN (steps_ahead, G_N_ELEMENTS (weights) - 1)];
}

static void
add_children (const Search *search, GArray *nodes, guint parent)
{
  for (guint move = 0; move < MOTLEY_N_SLIDES; move++)
    {
      Node node = g_array_index (nodes, Node, parent);
      Placing before = node.placing;
      guint home;

      if (!slide (search, &node.placing, move) ||
          *get_distance (search, node.placing) != *get_distance (search, before) - 1)
        continue;
      home = node.homes[before.gap] = node.homes[node.placing.gap];
      node.strain +=
          weigh (search, home) *
          ((int) motley_shape_distance (search->shape, search->cells[before.gap], home) -
           (int) motley_shape_distance (search->shape, search->cells[node.placing.gap], home));
      node.parent = parent;
      node.move = move;
      g_array_append_val (nodes, node);
    }
}

/* A total order, so that a lesson is the same on every system. */
static int
compare_nodes (const void *first, const void *second)
{
  const Node *a = first, *b = second;

  if (a->strain != b->strain)
    return a->strain - b->strain;
  return a->parent != b->parent ? (int) a->parent - (int) b->parent : a->move - b->move;
}

static MotleyMoveList *
descend (const Search *search, const Node *root)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  MotleyMoveList *moves = motley_move_list_new (&motley_sliding_rules);
  guint length = *get_distance (search, root->placing) - 1, level = 0;
  MotleyMove path[G_MAXUINT8];

  g_array_append_vals (nodes, root, 1);
  for (guint depth = 0; depth < length; depth++)
    {
      guint next_level = nodes->len;

      for (; level < next_level; level++)
        add_children (search, nodes, level);
      qsort (&g_array_index (nodes, Node, level), nodes->len - level, sizeof (Node), compare_nodes);
      g_array_set_size (nodes, MIN (nodes->len, level + BEAM_WIDTH));
    }

  for (guint depth = length, at = level; depth-- > 0; at = g_array_index (nodes, Node, at).parent)
    path[depth] = g_array_index (nodes, Node, at).move;
  motley_move_list_push_all (moves, path, length);
  return moves;
}

MotleyMoveList *
motley_errand_search (const MotleyErrand *errand, const MotleyBoard *board)
{
  const guint tile_cells[] = { errand->tile_cell, errand->partner_cell };
  Search search = { .errand = errand, .shape = &board->shape };
  g_autofree guint8 *distances = NULL;
  Node root = { 0 };
  guint n_placings;

  map_cells (&search, board->n_cells);
  root.placing.gap = find_index (&search, board->gap);
  n_placings = search.n_cells;
  for (; search.n_tiles < 2 && tile_cells[search.n_tiles] != MOTLEY_ANYWHERE; search.n_tiles++)
    {
      root.placing.tiles[search.n_tiles] = find_index (&search, tile_cells[search.n_tiles]);
      n_placings *= search.n_cells;
    }
  for (guint i = 0; i < search.n_cells; i++)
    root.homes[i] = motley_board_home (board, board->cells[search.cells[i]]);

  distances = g_new0 (guint8, n_placings);
  search.distances = distances;
  measure_back_to (&search, root.placing, n_placings);
  return descend (&search, &root);
}
