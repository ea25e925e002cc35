/* Solves any box as a person would: one tile at a time, in the order of a plan, never touching a
 * cell again once it is filled. The answers are long, but come at once and without fail.
 *
 * The plan keeps the open cells connected even with one of them taken out. So the gap can always
 * get round a tile and draw it one step nearer home: in three moves where the tile turns a corner,
 * and in five where it goes straight on. The last two cells of a layer can only be filled together.
 * Their tiles are gathered into a ladder of 2×3 cells, where the three other tiles take up the
 * parity and a search of 120 positions does the rest.
 *
 * Moves keep a box solvable, and a solvable 2×2 with one tile and the gap at home is solved. So
 * when the plan is done, leading the gap home ends the answer. */

#include "solve/sliding/build/builder.h"

#define NO_CELL 0 /* a wall in every box */
#define NO_WAY MOTLEY_N_SLIDES
#define LADDER_CELLS 6
#define MOVES_PER_CHECK 20000
#define NANOSECONDS_PER_MOVE 15
#define NANOSECONDS_PER_CELL 10

MotleyBuilder *
motley_builder_new (MotleyBox *box, const MotleyPlan *plan)
{
  MotleyBuilder *builder = g_new0 (MotleyBuilder, 1);

  builder->box = box;
  builder->plan = plan;
  builder->places = g_new0 (guint, box->n_cells);
  builder->ways = g_new0 (guint8, box->n_cells);
  builder->queue = g_new (guint, box->n_cells);
  for (guint cell = 0; cell < box->n_cells; cell++)
    if (cell != box->gap && box->tiles[cell] != MOTLEY_WALL)
      builder->places[motley_box_cell_at (box, box->tiles[cell])] = cell;
  motley_work_count ((guint64) box->n_cells * NANOSECONDS_PER_CELL);
  return builder;
}

void
motley_builder_free (MotleyBuilder *builder)
{
  g_free (builder->places);
  g_free (builder->ways);
  g_free (builder->queue);
  g_free (builder);
}

void
motley_builder_slide (MotleyBuilder *builder, MotleyWay way)
{
  MotleyBox *box = builder->box;

  builder->places[motley_box_cell_at (box, box->tiles[box->gap + box->step[way]])] = box->gap;
  motley_box_slide (box, way);
  motley_work_count (NANOSECONDS_PER_MOVE);
  if (builder->log != NULL)
    g_byte_array_append (builder->log, &way, 1);
}

static inline gboolean
is_open (const MotleyBuilder *builder, guint cell)
{
  return builder->plan->ranks[cell] > builder->n_done && cell != builder->held[0] &&
         cell != builder->held[1] && cell != builder->held[2] && cell != builder->pushed;
}

/* Searches breadth first from @target until it meets @from, and leaves the ways back marked. */
static guint
mark_ways (MotleyBuilder *builder, guint from, guint target)
{
  const MotleyBox *box = builder->box;
  guint n_marked = 1;

  builder->queue[0] = target;
  builder->ways[target] = 1;
  for (guint head = 0; builder->ways[from] == 0; head++)
    {
      g_assert (head < n_marked);
      for (MotleyWay way = 0; way < box->n_ways; way++)
        {
          guint cell = builder->queue[head] + box->step[way];

          if (builder->ways[cell] == 0 && is_open (builder, cell))
            {
              builder->ways[cell] = (way ^ 1) + 1;
              builder->queue[n_marked++] = cell;
            }
        }
    }
  return n_marked;
}

static void
clear_ways (MotleyBuilder *builder, guint n_marked)
{
  for (guint i = 0; i < n_marked; i++)
    builder->ways[builder->queue[i]] = 0;
}

static void
make_detour (MotleyBuilder *builder, guint target)
{
  guint n_marked = mark_ways (builder, builder->box->gap, target);

  while (builder->box->gap != target)
    motley_builder_slide (builder, builder->ways[builder->box->gap] - 1);
  clear_ways (builder, n_marked);
}

/* Of the straight ways to @target, the gap takes the one that helps the tile it meets most. */
void
motley_builder_lead_gap (MotleyBuilder *builder, guint target)
{
  const MotleyBox *box = builder->box;

  while (box->gap != target)
    {
      int best_help = G_MININT;
      MotleyWay best = 0;

      for (MotleyWay way = 0; way < box->n_ways; way++)
        {
          guint cell = box->gap + box->step[way];
          int help = motley_point_ahead (box->tiles[cell], box->points[cell], way);

          if (help > best_help && is_open (builder, cell) &&
              motley_point_ahead (box->points[box->gap], box->points[target], way) > 0)
            {
              best_help = help;
              best = way;
            }
        }
      if (best_help == G_MININT)
        make_detour (builder, target);
      else
        motley_builder_slide (builder, best);
    }
}

/* Chooses the step from @cell towards @target that the gap can prepare soonest; NO_WAY if held
 * cells block them all. */
static MotleyWay
choose_tile_step (const MotleyBuilder *builder, guint cell, guint target)
{
  const MotleyBox *box = builder->box;
  int best_cost = G_MAXINT;
  MotleyWay best = NO_WAY;

  for (MotleyWay way = 0; way < box->n_ways; way++)
    {
      guint next = cell + box->step[way];
      int ahead = motley_point_ahead (box->points[cell], box->points[target], way);
      int cost;

      if (ahead <= 0 || !is_open (builder, next))
        continue;
      cost = motley_point_distance (box->points[box->gap], box->points[next]);
      if (box->gap == cell - box->step[way])
        cost += 2;
      cost = cost * MOTLEY_MAX_SIDE - ahead;
      if (cost < best_cost)
        {
          best_cost = cost;
          best = way;
        }
    }
  return best;
}

static void
step_tile (MotleyBuilder *builder, guint cell, MotleyWay way)
{
  builder->pushed = cell;
  motley_builder_lead_gap (builder, cell + builder->box->step[way]);
  builder->pushed = NO_CELL;
  motley_builder_slide (builder, way ^ 1);
}

/* Takes a tile round the held cells, by the shortest route. */
static void
steer_tile (MotleyBuilder *builder, guint home, guint target)
{
  while (builder->places[home] != target)
    {
      guint cell = builder->places[home], n_marked = mark_ways (builder, cell, target);
      MotleyWay way = builder->ways[cell] - 1;

      clear_ways (builder, n_marked);
      step_tile (builder, cell, way);
    }
}

/* The common case, without any search: the tile at @cell has just gone @last, and turns a corner
 * in three moves. It takes the axis with the most left to go, so that it can turn for longest. */
static gboolean
turn_tile (MotleyBuilder *builder, guint cell, guint target, MotleyWay *last)
{
  const MotleyBox *box = builder->box;
  MotleyWay way = 0;
  int most = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      int ahead = motley_point_ahead (box->points[cell], box->points[target], 2 * axis + 1);

      if (axis != *last / 2 && ABS (ahead) > most)
        {
          most = ABS (ahead);
          way = 2 * axis + (ahead > 0);
        }
    }
  if (most == 0 || !is_open (builder, box->gap + box->step[way]) ||
      !is_open (builder, cell + box->step[way]))
    return FALSE;

  motley_builder_slide (builder, way);
  motley_builder_slide (builder, *last);
  motley_builder_slide (builder, way ^ 1);
  *last = way;
  return TRUE;
}

/* With nothing to turn for, the tile at @cell goes on the same @way, in five moves. */
static gboolean
push_tile (MotleyBuilder *builder, guint cell, guint target, MotleyWay way)
{
  const MotleyBox *box = builder->box;
  guint next = cell + box->step[way];

  if (motley_point_ahead (box->points[cell], box->points[target], way) <= 0 ||
      !is_open (builder, next))
    return FALSE;
  for (MotleyWay side = 0; side < box->n_ways; side++)
    if (side / 2 != way / 2 && is_open (builder, box->gap + box->step[side]) &&
        is_open (builder, cell + box->step[side]) && is_open (builder, next + box->step[side]))
      {
        const MotleyWay ways[] = { side, way, way, side ^ 1, way ^ 1 };

        for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
          motley_builder_slide (builder, ways[i]);
        return TRUE;
      }
  return FALSE;
}

/* Brings the tile of @home to within @slack steps of @target. */
static void
bring_near (MotleyBuilder *builder, guint home, guint target, guint slack)
{
  const MotleyPoint *points = builder->box->points;
  const guint *cell = &builder->places[home];
  MotleyWay way = NO_WAY; /* the tile's last step */

  while (motley_point_distance (points[*cell], points[target]) > slack)
    {
      if (way != NO_WAY &&
          (turn_tile (builder, *cell, target, &way) || push_tile (builder, *cell, target, way)))
        continue;
      way = choose_tile_step (builder, *cell, target);
      if (way != NO_WAY)
        step_tile (builder, *cell, way);
      else
        steer_tile (builder, home, target);
    }
}

void
motley_builder_bring_tile (MotleyBuilder *builder, guint home, guint target)
{
  bring_near (builder, home, target, 0);
}

/* Adds the rung after the one at @rung[0] and @rung[1], straight on if there is room. Only in the
 * last 2×2×2 does the ladder have to bend. */
static void
add_rung (const MotleyBuilder *builder, guint *rung, int ahead)
{
  const MotleyBox *box = builder->box;
  int step = ahead;

  for (MotleyWay way = 0; !is_open (builder, rung[0] + step); way++)
    if (box->step[way] != -ahead && rung[0] + box->step[way] != rung[1])
      step = box->step[way];
  rung[2] = rung[0] + step;
  rung[3] = rung[1] + step;
}

/* LADDER_CELLS if @cell is not on the ladder. */
static guint
find_on_ladder (const guint *ladder, guint cell)
{
  guint i = 0;

  while (i < LADDER_CELLS && ladder[i] != cell)
    i++;
  return i;
}

static inline guint
pack_ladder (guint gap, guint first, guint second)
{
  return gap | first << 3 | second << 6;
}

/* For each placing of the gap and the pair, where the gap goes next on a shortest way, plus one. */
static void
search_ladder (guint8 next[512])
{
  guint16 queue[512] = { pack_ladder (2, 0, 1), pack_ladder (3, 0, 1) };
  guint n_queued = 2;

  next[queue[0]] = next[queue[1]] = 1;
  for (guint head = 0; head < n_queued; head++)
    {
      guint gap = queue[head] & 7, first = queue[head] >> 3 & 7, second = queue[head] >> 6;
      guint neighbours[] = { gap ^ 1, gap + 2, gap - 2 };

      for (guint i = 0; i < G_N_ELEMENTS (neighbours); i++)
        {
          guint to = neighbours[i];
          guint state = pack_ladder (to, first == to ? gap : first, second == to ? gap : second);

          if (to < LADDER_CELLS && next[state] == 0)
            {
              next[state] = gap + 1;
              queue[n_queued++] = state;
            }
        }
    }
}

static void
gather_pair (MotleyBuilder *builder, const guint *ladder)
{
  const guint *first = &builder->places[ladder[0]], *second = &builder->places[ladder[1]];

  motley_builder_bring_tile (builder, ladder[0], ladder[1]);
  builder->held[1] = *first;
  bring_near (builder, ladder[1], ladder[3], 2);
  while (find_on_ladder (ladder, *second) == LADDER_CELLS)
    step_tile (builder, *second, choose_tile_step (builder, *second, ladder[3]));
  builder->held[0] = *second;
  if (find_on_ladder (ladder, builder->box->gap) == LADDER_CELLS)
    motley_builder_lead_gap (builder, ladder[*second == ladder[4] ? 5 : 4]);
  builder->held[0] = builder->held[1] = NO_CELL;
}

static void
place_pair (MotleyBuilder *builder, MotleyTask task)
{
  const MotleyBox *box = builder->box;
  const guint *first = &builder->places[task.cell], *second = &builder->places[task.partner];
  guint ladder[LADDER_CELLS] = { task.cell, task.partner, task.cell + task.behind,
                                 task.partner + task.behind };
  guint8 next[512] = { 0 };

  add_rung (builder, ladder + 2, task.behind);
  search_ladder (next);

  while (*first != task.cell || *second != task.partner)
    {
      guint to =
          next[pack_ladder (find_on_ladder (ladder, box->gap), find_on_ladder (ladder, *first),
                            find_on_ladder (ladder, *second))];

      if (to == 0)
        gather_pair (builder, ladder);
      else
        motley_builder_slide (builder, motley_box_find_way (box, box->gap, ladder[to - 1]));
    }
}

void
motley_builder_do_task (MotleyBuilder *builder)
{
  MotleyTask task = builder->plan->tasks[builder->n_done];

  if (task.cell == task.partner)
    motley_builder_bring_tile (builder, task.cell, task.cell);
  else
    place_pair (builder, task);
  builder->n_done++;
}

gboolean
motley_builder_may_go_on (const MotleyBuilder *builder, MotleySearch *search)
{
  return motley_move_list_get_length (builder->box->moves) <
             motley_search_get_best_length (search) &&
         !motley_search_should_stop (search);
}

gboolean
motley_builder_finish (MotleyBuilder *builder, MotleySearch *search)
{
  gsize next_check = 0;

  while (builder->n_done < builder->plan->n_tasks)
    {
      gsize length = motley_move_list_get_length (builder->box->moves);

      if (length >= next_check)
        {
          if (!motley_builder_may_go_on (builder, search))
            return FALSE;
          if (motley_search_get_best_length (search) == G_MAXUINT64 && length > 0)
            motley_search_report (search, MOTLEY_PHASE_FIRST_ANSWER,
                                  (double) builder->n_done / builder->plan->n_tasks);
          next_check = length + MOVES_PER_CHECK;
        }
      motley_builder_do_task (builder);
    }
  motley_builder_lead_gap (builder, builder->box->last);
  motley_box_conclude (builder->box);
  return TRUE;
}
