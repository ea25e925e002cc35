/* A loop is an even permutation, so no loop nearby can put a lone swap right: it must be undone
 * together with another, however far away. Three lanes between the two do that in six moves a step.
 *
 * The gap goes out by lane 0, back by 2, out by 1, back by 0, out by 2 and back by 1. Each lane is
 * passed once each way, so its tiles end where they began, but for the junctions. At the near one
 * the first tiles of lanes 0 and 1 change places, and the far one changes its tile for the last of
 * lane 2. */

#include "solve/sliding/splice/braid.h"

#include "solve/deadline.h"

#define N_LANES 3
#define MAX_DETOUR 6 /* of a lane, over the straight way */
#define BLOCKED 0xff
#define NO_CELL 0
#define NANOSECONDS_PER_SCANNED_CELL 1
#define NANOSECONDS_PER_ROUTED_CELL 30

typedef struct
{
  const MotleyBox *box;
  guint8 *marks; /* BLOCKED, or the way on towards a lane's end plus one */
  GArray *queue, *blocked;
  guint near_pair[2], far_pair[2]; /* the far junction comes first */
} Braid;

/* The cell whose tile is in @cell's place while @cell's is in its place, or NO_CELL. */
static inline guint
find_partner (const MotleyBox *box, guint cell)
{
  guint other;

  if (box->tiles[cell] == box->points[cell])
    return NO_CELL;
  other = motley_box_cell_at (box, box->tiles[cell]);
  return box->tiles[other] == box->points[cell] ? other : NO_CELL;
}

static inline guint
measure (const MotleyBox *box, guint a, guint b)
{
  return motley_point_distance (box->points[a], box->points[b]);
}

static gboolean
find_near_pair (const MotleyBox *box, guint pair[2])
{
  for (MotleyWay way = 0; way < box->n_ways; way++)
    {
      pair[0] = box->gap + box->step[way];
      pair[1] = find_partner (box, pair[0]);
      if (pair[1] != NO_CELL && measure (box, pair[1], box->gap) == 1)
        return TRUE;
    }
  return FALSE;
}

/* The nearest two neighbours that are swapped. */
static gboolean
find_far_pair (const MotleyBox *box, int reach, guint pair[2])
{
  guint nearest = reach + 1;
  MotleyVicinity near = motley_box_get_vicinity (box, box->gap, reach);

  for (int z = near.low[2]; z < near.high[2]; z++)
    for (int y = near.low[1]; y < near.high[1]; y++)
      {
        guint line = box->first + y * motley_box_stride (box, 1) + z * motley_box_stride (box, 2);

        for (guint cell = line + near.low[0]; cell < line + near.high[0]; cell++)
          {
            guint partner = find_partner (box, cell);

            if (partner == NO_CELL || measure (box, cell, partner) != 1 ||
                measure (box, cell, box->gap) >= nearest)
              continue;
            nearest = measure (box, cell, box->gap);
            pair[0] = cell;
            pair[1] = partner;
          }
      }
  motley_work_count ((guint64) (near.high[0] - near.low[0]) * (near.high[1] - near.low[1]) *
                     (near.high[2] - near.low[2]) * NANOSECONDS_PER_SCANNED_CELL);
  return nearest <= (guint) reach;
}

static void
block (Braid *braid, guint cell)
{
  braid->marks[cell] = BLOCKED;
  g_array_append_val (braid->blocked, cell);
}

static void
unmark (Braid *braid, GArray *cells, guint8 highest)
{
  for (guint i = 0; i < cells->len; i++)
    if (braid->marks[g_array_index (cells, guint, i)] <= highest)
      braid->marks[g_array_index (cells, guint, i)] = 0;
  g_array_set_size (cells, 0);
}

/* Searches breadth first from @to, and returns the first way of a lane from @from, or n_ways. */
static MotleyWay
mark_lane (Braid *braid, guint from, guint to)
{
  const MotleyBox *box = braid->box;
  guint longest = measure (box, from, to) + MAX_DETOUR;

  g_array_append_val (braid->queue, to);
  for (guint head = 0; head < braid->queue->len; head++)
    for (MotleyWay way = 0; way < box->n_ways; way++)
      {
        guint cell = g_array_index (braid->queue, guint, head) + box->step[way];

        if (cell == from)
          return way ^ 1;
        if (braid->marks[cell] != 0 || box->points[cell] == MOTLEY_WALL ||
            measure (box, from, cell) + measure (box, cell, to) > longest)
          continue;
        braid->marks[cell] = (way ^ 1) + 1;
        g_array_append_val (braid->queue, cell);
      }
  return box->n_ways;
}

/* Appends the ways of a shortest lane round the blocked cells, and blocks it too. */
static gboolean
lay_lane (Braid *braid, guint from, guint to, GByteArray *ways)
{
  const MotleyBox *box = braid->box;
  MotleyWay way = mark_lane (braid, from, to);
  gboolean found = way < box->n_ways;

  for (guint cell = from; found && cell != to;)
    {
      g_byte_array_append (ways, &way, 1);
      cell += box->step[way];
      way = braid->marks[cell] - 1;
      block (braid, cell);
    }
  motley_work_count ((guint64) braid->queue->len * NANOSECONDS_PER_ROUTED_CELL);
  unmark (braid, braid->queue, BLOCKED - 1);
  return found;
}

static void
add_step (const MotleyBox *box, GByteArray *ways, guint from, guint to)
{
  MotleyWay way = motley_box_find_way (box, from, to);

  g_byte_array_append (ways, &way, 1);
}

/* Each lane may shut out the later ones, so @first says where to begin. */
static gboolean
lay_lanes (Braid *braid, guint first, GByteArray *lanes[N_LANES])
{
  const MotleyBox *box = braid->box;
  gboolean found = TRUE;

  block (braid, box->gap);
  for (guint i = 0; i < 2; i++)
    {
      block (braid, braid->near_pair[i]);
      block (braid, braid->far_pair[i]);
      add_step (box, lanes[i], box->gap, braid->near_pair[i]);
    }
  for (guint i = 0; i < N_LANES && found; i++)
    {
      guint lane = (first + i) % N_LANES;

      found = lane < 2 ? lay_lane (braid, braid->near_pair[lane], braid->far_pair[0], lanes[lane])
                       : lay_lane (braid, box->gap, braid->far_pair[1], lanes[lane]);
    }
  add_step (box, lanes[2], braid->far_pair[1], braid->far_pair[0]);
  unmark (braid, braid->blocked, BLOCKED);
  return found;
}

/* NULL if the lanes do not fit. */
static GByteArray *
make_loop (Braid *braid, guint first_lane)
{
  static const guint order[] = { 0, 2, 1, 0, 2, 1 };
  GByteArray *lanes[] = { g_byte_array_new (), g_byte_array_new (), g_byte_array_new () };
  GByteArray *loop = lay_lanes (braid, first_lane, lanes) ? g_byte_array_new () : NULL;

  for (guint i = 0; loop != NULL && i < G_N_ELEMENTS (order); i++)
    for (guint step = 0; step < lanes[order[i]]->len; step++)
      {
        const GByteArray *lane = lanes[order[i]];
        MotleyWay way = i % 2 == 0 ? lane->data[step] : lane->data[lane->len - 1 - step] ^ 1;

        g_byte_array_append (loop, &way, 1);
      }
  for (guint i = 0; i < N_LANES; i++)
    g_byte_array_unref (lanes[i]);
  return loop;
}

static void
insert_shortest_loop (MotleyOutline *outline, Braid *braid)
{
  g_autoptr (GArray) queue = braid->queue = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) blocked = braid->blocked = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GByteArray) best = NULL;

  for (guint i = 0; i < 2 * N_LANES; i++)
    {
      g_autoptr (GByteArray) loop = make_loop (braid, i % N_LANES);
      guint junction = braid->far_pair[0];

      if (loop != NULL && (best == NULL || loop->len < best->len))
        {
          g_clear_pointer (&best, g_byte_array_unref);
          best = g_steal_pointer (&loop);
        }
      braid->far_pair[0] = braid->far_pair[1];
      braid->far_pair[1] = junction;
    }
  if (best != NULL)
    motley_outline_insert (outline, best->data, best->len);
}

void
motley_braid (MotleyOutline *outline, guint reach, guint8 *marks)
{
  Braid braid = { .box = outline->box };

  braid.marks = marks;
  if (find_near_pair (braid.box, braid.near_pair) &&
      find_far_pair (braid.box, reach, braid.far_pair))
    insert_shortest_loop (outline, &braid);
}
