/* A beam search through the plan's tasks. Its score is the work left on the task in hand, less a
 * reward for each task done, plus the other tiles' offsets from home: so on the way to one tile the
 * gap tidies those that come later. Where the beam is stuck the builder does a task, which is why
 * the sweep always ends. */

#include "solve/sliding/drift/sweep.h"

#include <math.h>

#include "solve/sliding/drift/path-beam.h"

#define UNIT 64 /* of score, for one move */

/* In moves, and found by trial. */
#define TILE_STEP 2
#define TRAPPED_PAIR 20
#define TASK_REWARD 4
#define PAIR_REWARD 12
#define OFFSET_WEIGHT 0.9

#define OFFSET_POWER 1.7
#define CARE_PATIENCE 5 /* levels without a record */
#define PATIENCE 30
#define FULL_CARE 16
#define LONGEST_SKIP 32 /* of tasks that are done already, in one move */

typedef struct
{
  MotleyBuilder *builder;
  const MotleyPoint *points;
  MotleyPathBeam *beam;
  MotleyPace *pace;
  double moves_per_task;
  int care;                        /* for the other tiles, out of FULL_CARE */
  int slopes[2 * MOTLEY_MAX_SIDE]; /* the cost of a tile's step, by how far its home lies behind */
} Sweep;

/* The moves that take a tile to @target, from bringing the gap in front of it. */
static inline int
estimate_single (const Sweep *sweep, guint gap, guint tile, guint target)
{
  int moves = 0, n_axes = 0, is_ahead = 0, can_turn = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      int to_gap = motley_point_ahead (sweep->points[tile], sweep->points[gap], 2 * axis);
      int to_target = motley_point_ahead (sweep->points[tile], sweep->points[target], 2 * axis);

      moves += ABS (to_gap) + TILE_STEP * ABS (to_target);
      n_axes += to_gap != 0;
      is_ahead |= to_gap * to_target > 0;
      can_turn |= (to_gap == 0) & (to_target != 0);
    }
  return moves + (is_ahead ? -1 : n_axes == 1 && !can_turn ? 3 : 1);
}

/* The tile at @lead goes to its partner's cell, and the one at @tail behind it. Then both turn in.
 */
static int
estimate_pair (const Sweep *sweep, guint gap, guint lead, guint tail, MotleyTask task)
{
  guint wait = task.partner + task.behind;

  if (lead == task.cell && tail == wait && gap == task.partner)
    return 1;
  if (lead != task.partner)
    return 3 + estimate_single (sweep, gap, lead, task.partner) +
           TILE_STEP * (1 + motley_point_distance (sweep->points[tail], sweep->points[wait]));
  if (tail == task.cell || (gap == task.cell && tail == task.cell + task.behind))
    return TRAPPED_PAIR;
  if (tail != wait)
    return 3 + estimate_single (sweep, gap, tail, wait);
  return 2 + motley_point_distance (sweep->points[gap], sweep->points[task.cell]);
}

static inline int
estimate_task (const Sweep *sweep, guint gap, guint first, guint second, MotleyTask task)
{
  int one_way, other_way;

  if (task.cell == task.partner)
    return estimate_single (sweep, gap, first, task.cell);

  one_way = estimate_pair (sweep, gap, first, second, task);
  other_way = estimate_pair (sweep, gap, second, first,
                             (MotleyTask){ task.partner, task.cell, task.behind });
  return MIN (one_way, other_way);
}

/* Scores the tasks of @child, whose last move takes the tile in its gap's cell to @vacated. Its
 * estimate is left at 0 if no open task is in sight. */
static inline void
judge (const Sweep *sweep, MotleyLeaf *child, guint vacated)
{
  const MotleyPlan *plan = sweep->builder->plan;
  const guint *places = sweep->builder->places;
  guint end = MIN (child->n_done + LONGEST_SKIP, plan->n_tasks);
  guint first = 0, second = 0;

  child->score -= child->estimate;
  child->estimate = 0;
  for (; child->n_done < end; child->n_done++)
    {
      MotleyTask task = plan->tasks[child->n_done];

      first = places[task.cell] == child->gap ? vacated : places[task.cell];
      second = places[task.partner] == child->gap ? vacated : places[task.partner];
      if (first != task.cell || second != task.partner)
        {
          child->estimate = UNIT * estimate_task (sweep, child->gap, first, second, task);
          break;
        }
      child->score -= UNIT * (task.cell == task.partner ? TASK_REWARD : PAIR_REWARD);
    }
  child->score += child->estimate;
  child->key = motley_leaf_make_key (child, (first * 0x2545f491U + second) * 0x2545f491U +
                                                (child->n_done << 20));
}

static void
expand (Sweep *sweep)
{
  MotleyPathBeam *beam = sweep->beam;
  const MotleyBox *box = beam->box;
  const guint *ranks = sweep->builder->plan->ranks;
  const int *slopes = sweep->slopes + MOTLEY_MAX_SIDE;
  MotleyLeaf *child = beam->children;

  for (guint i = beam->first_leaf; i < beam->n_leaves; i++)
    {
      MotleyLeaf leaf = beam->leaves[i];

      motley_path_beam_show (beam, i, TRUE);
      for (MotleyWay way = 0; way < box->n_ways; way++)
        {
          guint cell = leaf.gap + box->step[way];
          int ahead = motley_point_ahead (box->points[leaf.gap], box->tiles[cell], way);

          if (ranks[cell] <= leaf.n_done || motley_leaf_came_from (&leaf, way))
            continue;
          *child = leaf;
          child->score += slopes[ahead] * sweep->care / FULL_CARE;
          child->gap = cell;
          child->parent = i;
          child->recent = leaf.recent << 3 | way;
          judge (sweep, child++, leaf.gap);
        }
    }
  beam->n_children = child - beam->children;
}

static double
count_levels_left (const Sweep *sweep, guint n_done)
{
  return sweep->moves_per_task * (sweep->builder->plan->n_tasks - n_done + 10);
}

/* Not without time for a beam, nor once the best answer is out of reach. */
static inline gboolean
is_worthwhile (const Sweep *sweep)
{
  const MotleyPace *pace = sweep->pace;

  return !pace->stopped && pace->affordable > 2 &&
         motley_move_list_get_length (sweep->beam->box->moves) <
             motley_search_get_best_length (pace->search);
}

/* Goes on until no open task is in sight, or returns FALSE if stuck. While the score sets no
 * record, the other tiles count for less and less. */
static gboolean
run_beam (Sweep *sweep)
{
  MotleyPathBeam *beam = sweep->beam;
  MotleyLeaf *best = motley_path_beam_restart (beam);
  guint most_done = best->n_done = sweep->builder->n_done, n_idle = 0;
  int above_record = 0;

  sweep->care = FULL_CARE;
  judge (sweep, best, best->gap);
  best->score = 0;
  while (best->estimate > 0 && n_idle < PATIENCE && is_worthwhile (sweep))
    {
      expand (sweep);
      if (beam->n_children == 0)
        break;
      above_record += motley_path_beam_descend (beam, sweep->pace->width);
      n_idle = above_record < 0 ? 0 : n_idle + 1;
      above_record = MAX (above_record, 0);
      best = &beam->leaves[beam->best];

      if (best->n_done > most_done)
        {
          most_done = best->n_done;
          sweep->care = FULL_CARE;
        }
      else if (n_idle >= CARE_PATIENCE && sweep->care > 0)
        {
          sweep->care /= 2;
          n_idle = above_record = 0;
        }
      motley_pace_advance (sweep->pace, beam->n_leaves, count_levels_left (sweep, best->n_done));
      motley_path_beam_settle (beam, sweep->pace->width);
    }
  motley_path_beam_settle_all (beam, beam->best);
  sweep->builder->n_done = best->n_done;
  return best->estimate == 0;
}

/* Returns whether any task is left. */
static gboolean
skip_done_tasks (MotleyBuilder *builder)
{
  const MotleyPlan *plan = builder->plan;

  while (builder->n_done < plan->n_tasks &&
         motley_box_is_settled (builder->box, plan->tasks[builder->n_done].cell) &&
         motley_box_is_settled (builder->box, plan->tasks[builder->n_done].partner))
    builder->n_done++;
  return builder->n_done < plan->n_tasks;
}

void
motley_sweep (MotleyBuilder *builder, MotleyPace *pace)
{
  MotleyBox *box = builder->box;
  g_autoptr (MotleyPathBeam) beam = motley_path_beam_new (box, builder->places, pace->max_width);
  double offset = (double) motley_box_measure (box) / box->n_tiles;
  Sweep sweep = { builder, box->points, beam, pace, .moves_per_task = 2 + 2.2 * offset };
  int size = box->size[0];

  for (int ahead = 1 - size; ahead < size; ahead++)
    sweep.slopes[MOTLEY_MAX_SIDE + ahead] =
        UNIT * OFFSET_WEIGHT *
        (pow (ABS (ahead), OFFSET_POWER) - pow (ABS (ahead - 1), OFFSET_POWER));

  motley_pace_expect (pace, count_levels_left (&sweep, 0));
  while (skip_done_tasks (builder) && is_worthwhile (&sweep))
    if (!run_beam (&sweep))
      {
        motley_builder_do_task (builder);
        motley_pace_expect (pace, count_levels_left (&sweep, builder->n_done));
      }
}
