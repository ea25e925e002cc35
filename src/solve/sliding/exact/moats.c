/* The argument of deadlock.c, for a few strays on a large board. Take a set of cells that holds a
 * stray but not the gap, and whose tiles lean only towards cells of the set. The gap must enter it,
 * and the first move that does takes a tile away from home. Add every neighbour of the set and
 * close it again: that moat costs another such move, and so on until the gap's own cells are met.
 * This is Wong's dual ascent (1984) for Steiner trees. */

#include "solve/sliding/exact/moats.h"

/* A cell's mark has a bit for each way that it leans, and these. */
#define LEANINGS ((1 << MOTLEY_N_SLIDES) - 1)
#define REACHED (1 << MOTLEY_N_SLIDES) /* chained to the gap, or to a set already counted */
#define ENCLOSED (2 << MOTLEY_N_SLIDES)

/* Sets stop growing once this many cells have been handled, to keep the search responsive. */
#define MAX_EFFORT 100000

struct MotleyMoats
{
  const MotleyBox *box;
  guint8 *marks; /* by cell; all zero between calls */

  /* Lists of cells, each with room for all. Pages that are never touched cost nothing. */
  guint *strays, *reached, *enclosed;
  guint n_strays, n_reached, n_enclosed;
  guint n_spread; /* of the reached cells */
  guint effort;
};

MotleyMoats *
motley_moats_new (const MotleyBox *box)
{
  MotleyMoats *moats = g_new0 (MotleyMoats, 1);

  moats->box = box;
  moats->marks = g_new0 (guint8, box->n_cells);
  moats->strays = g_new (guint, box->n_cells);
  moats->reached = g_new (guint, box->n_cells);
  moats->enclosed = g_new (guint, box->n_cells);
  return moats;
}

void
motley_moats_free (MotleyMoats *moats)
{
  g_free (moats->marks);
  g_free (moats->strays);
  g_free (moats->reached);
  g_free (moats->enclosed);
  g_free (moats);
}

static guint8
get_leanings (MotleyPoint from, MotleyPoint to)
{
  guint8 leanings = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      int offset = motley_point_get (to, axis) - motley_point_get (from, axis);

      leanings |= ((offset < 0) | (offset > 0) << 1) << 2 * axis;
    }
  return leanings;
}

/* Marks each stray's cell as leaning towards its home or, @backwards, its home as leaning towards
 * it. Returns the Manhattan distance. */
static guint
mark_strays (MotleyMoats *moats, const MotleyTrail *trail, gboolean backwards)
{
  guint manhattan = 0;

  for (guint i = 0; i < trail->n_touched; i++)
    {
      guint cell = trail->touched[i], marked;
      MotleyPoint point = moats->box->points[cell], home = trail->tiles[cell];

      if (cell == trail->gap || home == point)
        continue;
      marked = backwards ? motley_box_cell_at (moats->box, home) : cell;
      if (moats->marks[marked] != 0)
        continue;
      moats->marks[marked] = backwards ? get_leanings (home, point) : get_leanings (point, home);
      moats->strays[moats->n_strays++] = marked;
      manhattan += motley_point_distance (point, home);
    }
  return manhattan;
}

static void
reach (MotleyMoats *moats, guint cell)
{
  moats->marks[cell] |= REACHED;
  moats->reached[moats->n_reached++] = cell;
}

/* Reaches every cell that leans towards a reached one. */
static void
spread (MotleyMoats *moats)
{
  const MotleyBox *box = moats->box;

  for (; moats->n_spread < moats->n_reached; moats->n_spread++)
    for (guint way = 0; way < box->n_ways; way++)
      {
        guint cell = moats->reached[moats->n_spread] - box->step[way];

        if ((moats->marks[cell] & (REACHED | 1 << way)) == 1 << way)
          reach (moats, cell);
      }
}

/* Encloses the neighbours of @cell in @ways. FALSE if one of them is reached. */
static gboolean
enclose_neighbours (MotleyMoats *moats, guint cell, guint ways)
{
  for (; ways != 0; ways &= ways - 1)
    {
      guint next = cell + moats->box->step[__builtin_ctz (ways)];

      if (moats->marks[next] & REACHED)
        return FALSE;
      if (!(moats->marks[next] & ENCLOSED) && moats->box->points[next] != MOTLEY_WALL)
        {
          moats->marks[next] |= ENCLOSED;
          moats->enclosed[moats->n_enclosed++] = next;
        }
    }
  return TRUE;
}

/* Follows the leanings of the enclosed cells from index @first on. */
static void
close_set (MotleyMoats *moats, guint first)
{
  /* No chain from here ends in a reached cell, or its start would have been reached too. */
  for (guint i = first; i < moats->n_enclosed; i++)
    enclose_neighbours (moats, moats->enclosed[i], moats->marks[moats->enclosed[i]] & LEANINGS);
}

/* Counts up to @most sets around @stray, each inside the next, and reaches the largest. */
static guint
count_moats (MotleyMoats *moats, guint stray, guint most)
{
  guint all_ways = (1 << moats->box->n_ways) - 1, n_moats = 0, n_inside = 0;
  gboolean apart = TRUE;

  moats->marks[stray] |= ENCLOSED;
  moats->enclosed[0] = stray;
  moats->n_enclosed = 1;
  while (apart)
    {
      guint rim = n_inside;

      close_set (moats, rim);
      n_inside = moats->n_enclosed;
      apart = ++n_moats < most && moats->effort + n_inside < MAX_EFFORT;
      for (guint i = rim; i < n_inside && apart; i++)
        apart = enclose_neighbours (moats, moats->enclosed[i], all_ways);
    }

  moats->effort += moats->n_enclosed;
  for (guint i = 0; i < moats->n_enclosed; i++)
    moats->marks[moats->enclosed[i]] &= ~ENCLOSED;
  for (guint i = 0; i < n_inside; i++)
    reach (moats, moats->enclosed[i]);
  return n_moats;
}

static void
clear_marks (MotleyMoats *moats)
{
  for (guint i = 0; i < moats->n_strays; i++)
    moats->marks[moats->strays[i]] = 0;
  for (guint i = 0; i < moats->n_reached; i++)
    moats->marks[moats->reached[i]] = 0;
  moats->n_strays = moats->n_reached = moats->n_spread = 0;
}

static gboolean
rule_out (MotleyMoats *moats, const MotleyTrail *trail, guint n_moves, gboolean backwards)
{
  guint length = mark_strays (moats, trail, backwards);

  moats->effort += trail->n_touched;
  reach (moats, backwards ? moats->box->home : trail->gap);
  for (guint i = 0; i < moats->n_strays && length <= n_moves; i++)
    {
      spread (moats);
      if (!(moats->marks[moats->strays[i]] & REACHED))
        length += 2 * count_moats (moats, moats->strays[i], (n_moves - length) / 2 + 1);
    }
  clear_marks (moats);
  return length > n_moves;
}

gboolean
motley_moats_rule_out (MotleyMoats *moats, const MotleyTrail *trail, guint n_moves)
{
  moats->effort = 0;
  return rule_out (moats, trail, n_moves, FALSE) || rule_out (moats, trail, n_moves, TRUE);
}

guint
motley_moats_get_effort (const MotleyMoats *moats)
{
  return moats->effort;
}
