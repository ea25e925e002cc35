/* The beam is a tree of gap paths from the cursor, and the one box is taken from node to node. A
 * path may end anywhere, at the estimated cost of going straight back. Moves that undo those round
 * the cursor will cancel, so they count as a gain. */

#include "solve/sliding/splice/loops.h"

#include <math.h>

#define UNIT 64       /* of score, in a fee of 1 */
#define CLOSING_FEE 3 /* for each step straight back, since it leaves a new trail */
#define N_BUCKETS 256 /* of scores, for choosing the best children */
#define BUCKET_SHIFT 2
#define RIVAL_BITS 13
#define DROPPED (G_MAXINT / 2)
#define NO_WAY 7
#define MOST_EXTRA_PATIENCE 40
#define LEVELS_PER_CHECK 256
#define NANOSECONDS_PER_CHILD 18
#define MAX_CHILDREN (MOTLEY_LOOP_MAX_WIDTH * MOTLEY_N_SLIDES)

typedef struct
{
  guint gap;
  guint parent;
  int score;
  guint8 way, way_before;
  guint8 cancels; /* every move so far undoes one behind the cursor */
} Node;

struct MotleyLoopFinder
{
  MotleyOutline *outline;
  MotleyBox *box;
  MotleyLoopTerms terms;
  int price, swap_fee;
  int fees[MOTLEY_N_AXES * MOTLEY_MAX_SIDE]; /* by distance from home */

  Node *nodes; /* level by level */
  guint n_nodes, capacity;
  guint shown; /* the node whose moves are made on the box */
  guint *descent;
  guint best; /* the end of the best loop, or the root */
  int best_value;

  Node children[MAX_CHILDREN];
  guint n_children;
  guint16 rivals[1 << RIVAL_BITS];
};

MotleyLoopFinder *
motley_loop_finder_new (MotleyOutline *outline, gsize bytes)
{
  g_autoptr (MotleyLoopFinder) finder = g_new0 (MotleyLoopFinder, 1);

  finder->outline = outline;
  finder->box = outline->box;
  finder->capacity = MAX (bytes / (sizeof (Node) + sizeof (guint)), 2 * MOTLEY_LOOP_MAX_WIDTH);
  finder->nodes = g_try_new (Node, finder->capacity);
  finder->descent = g_try_new (guint, finder->capacity);
  return finder->nodes != NULL && finder->descent != NULL ? g_steal_pointer (&finder) : NULL;
}

void
motley_loop_finder_free (MotleyLoopFinder *finder)
{
  g_free (finder->nodes);
  g_free (finder->descent);
  g_free (finder);
}

void
motley_loop_finder_set_terms (MotleyLoopFinder *finder, const MotleyLoopTerms *terms)
{
  const guint *size = finder->box->size;

  finder->terms = *terms;
  finder->price = MAX (UNIT * terms->price, 1);
  finder->swap_fee = UNIT * terms->swap_fee;
  for (guint steps = 1; steps < size[0] + size[1] + size[2]; steps++)
    finder->fees[steps] = UNIT * pow (steps, terms->power);
}

/* Parents come before their children, so the later of two nodes is never the other's ancestor. */
static inline void
show (MotleyLoopFinder *finder, guint node)
{
  const Node *nodes = finder->nodes;
  MotleyPoint *tiles = finder->box->tiles;
  guint at = finder->shown, n_down = 0;

  for (guint target = node; at != target;)
    if (at > target)
      {
        tiles[nodes[at].gap] = tiles[nodes[nodes[at].parent].gap];
        at = nodes[at].parent;
      }
    else
      {
        finder->descent[n_down++] = target;
        target = nodes[target].parent;
      }
  for (; n_down > 0; at = finder->descent[--n_down])
    tiles[nodes[at].gap] = tiles[nodes[finder->descent[n_down - 1]].gap];
  tiles[nodes[node].gap] = finder->box->points[nodes[node].gap];
  finder->shown = node;
}

/* The change in fees when the tile in @cell slides to @gap. */
static inline int
judge_slide (const MotleyLoopFinder *finder, guint cell, guint gap)
{
  const MotleyBox *box = finder->box;
  MotleyPoint tile = box->tiles[cell], from = box->points[cell], to = box->points[gap];
  MotleyPoint usurper = box->tiles[motley_box_cell_at (box, tile)];

  return finder->fees[motley_point_distance (tile, to)] -
         finder->fees[motley_point_distance (tile, from)] +
         finder->swap_fee * ((usurper == to && tile != to) - (usurper == from && tile != from));
}

/* Of the children that came to one cell by the same two moves, only the best stays. */
static inline void
add_child (MotleyLoopFinder *finder, Node child)
{
  guint32 key = (child.gap << 6 | child.way << 3 | child.way_before) * 0x9e3779b1U;
  guint16 *slot = &finder->rivals[key >> (32 - RIVAL_BITS)];
  Node *rival = &finder->children[*slot];

  if (*slot < finder->n_children && rival->gap == child.gap && rival->way == child.way &&
      rival->way_before == child.way_before)
    {
      if (rival->score <= child.score)
        return;
      rival->score = DROPPED;
    }
  *slot = finder->n_children;
  finder->children[finder->n_children++] = child;
}

/* Returns the lowest score among the children. */
static int
expand (MotleyLoopFinder *finder, guint first_leaf, guint depth)
{
  const MotleyBox *box = finder->box;
  const GByteArray *behind = finder->outline->behind;
  MotleyWay way_back = depth < behind->len ? behind->data[behind->len - 1 - depth] ^ 1 : NO_WAY;
  int lowest = G_MAXINT;

  finder->n_children = 0;
  for (guint i = first_leaf; i < finder->n_nodes; i++)
    {
      Node leaf = finder->nodes[i];

      show (finder, i);
      for (MotleyWay way = 0; way < box->n_ways; way++)
        {
          guint cell = leaf.gap + box->step[way];
          gboolean cancels = leaf.cancels && way == way_back;
          int score;

          if (box->tiles[cell] == MOTLEY_WALL || (way ^ 1) == leaf.way)
            continue;
          score = leaf.score + (cancels ? -finder->price : finder->price) +
                  judge_slide (finder, cell, leaf.gap);
          lowest = MIN (lowest, score);
          add_child (finder, (Node){ cell, i, score, way, leaf.way, cancels });
        }
    }
  motley_work_count ((guint64) (finder->n_nodes - first_leaf) * (box->n_ways - 1) *
                     NANOSECONDS_PER_CHILD);
  return lowest;
}

static inline void
weigh_loop (MotleyLoopFinder *finder, guint end)
{
  const MotleyBox *box = finder->box;
  const GByteArray *ahead = finder->outline->ahead;
  const Node *node = &finder->nodes[end];
  int away = motley_point_distance (box->points[node->gap], box->points[box->gap]);
  int value = node->score + away * (finder->price + UNIT * CLOSING_FEE);

  for (guint i = ahead->len; away == 0 && i > 0 && !node->cancels; i--)
    {
      if (node->way != (ahead->data[i - 1] ^ 1))
        break;
      value -= 2 * finder->price;
      node = &finder->nodes[node->parent];
    }
  if (value < finder->best_value)
    {
      finder->best_value = value;
      finder->best = end;
    }
}

static inline guint
get_bucket (const Node *child, int lowest)
{
  return MIN ((child->score - lowest) >> BUCKET_SHIFT, N_BUCKETS - 1);
}

/* Makes the best children the next level, in their order. */
static void
descend (MotleyLoopFinder *finder, int lowest)
{
  guint16 counts[N_BUCKETS] = { 0 };
  guint wanted = finder->terms.width, last = 0;

  for (guint i = 0; i < finder->n_children; i++)
    counts[get_bucket (&finder->children[i], lowest)]++;
  for (; last < N_BUCKETS - 2 && wanted > counts[last]; last++)
    wanted -= counts[last];

  for (guint i = 0; i < finder->n_children; i++)
    {
      guint bucket = get_bucket (&finder->children[i], lowest);

      if (bucket > last || (bucket == last && wanted == 0))
        continue;
      wanted -= bucket == last;
      finder->nodes[finder->n_nodes] = finder->children[i];
      weigh_loop (finder, finder->n_nodes++);
    }
}

/* Returns the depth of the last record. The longer a trail, the more a break in it is worth
 * bridging. */
static guint
search_loops (MotleyLoopFinder *finder, MotleySearch *search)
{
  guint first_leaf = 0, record_depth = 0;
  int record = 0;

  finder->nodes[0] = (Node){ .gap = finder->box->gap, .way = NO_WAY, .cancels = TRUE };
  finder->n_nodes = 1;
  finder->best = finder->best_value = 0;
  for (guint depth = 0; first_leaf < finder->n_nodes; depth++)
    {
      int lowest;

      if (depth >=
              record_depth + finder->terms.patience + MIN (record_depth / 4, MOST_EXTRA_PATIENCE) ||
          finder->n_nodes + finder->terms.width > finder->capacity ||
          ((depth + 1) % LEVELS_PER_CHECK == 0 && motley_search_should_stop (search)))
        break;
      lowest = expand (finder, first_leaf, depth);
      first_leaf = finder->n_nodes;
      descend (finder, lowest);
      record_depth = lowest < record ? depth + 1 : record_depth;
      record = MIN (record, lowest);
    }
  return record_depth;
}

/* A shortest way back to the cursor never comes to a cell twice, so it need not move the tiles. */
static void
close_loop (const MotleyLoopFinder *finder, guint gap, GByteArray *ways)
{
  const MotleyBox *box = finder->box;

  while (gap != box->gap)
    {
      int lowest = G_MAXINT;
      MotleyWay best = 0;

      for (MotleyWay way = 0; way < box->n_ways; way++)
        if (motley_point_ahead (box->points[gap], box->points[box->gap], way) > 0)
          {
            int change = judge_slide (finder, gap + box->step[way], gap);

            best = change < lowest ? way : best;
            lowest = MIN (lowest, change);
          }
      g_byte_array_append (ways, &best, 1);
      gap += box->step[best];
    }
}

static void
insert_best (MotleyLoopFinder *finder)
{
  g_autoptr (GByteArray) ways = g_byte_array_new ();
  guint depth = 0;

  for (guint node = finder->best; node != 0; node = finder->nodes[node].parent)
    depth++;
  g_byte_array_set_size (ways, depth);
  for (guint node = finder->best; node != 0; node = finder->nodes[node].parent)
    ways->data[--depth] = finder->nodes[node].way;

  show (finder, finder->best);
  close_loop (finder, finder->nodes[finder->best].gap, ways);
  show (finder, 0);
  motley_outline_insert (finder->outline, ways->data, ways->len);
}

guint
motley_loop_finder_splice (MotleyLoopFinder *finder, MotleySearch *search)
{
  guint depth = search_loops (finder, search);

  if (finder->best == 0)
    {
      show (finder, 0);
      return depth;
    }
  insert_best (finder);
  return 0;
}
