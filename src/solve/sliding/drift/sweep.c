/* A beam search that brings the tiles home in the plan's order. Its learnt score sees all the tiles
 * round the gap, and the next few in the plan wherever they are (front.c): so on the way to one
 * tile the gap prepares those that come later. If it lingers, the lead counts for more and more.
 * Where even that fails the builder does a task, which is why the sweep always ends. */

#include "solve/sliding/drift/sweep.h"

#include "solve/sliding/drift/front.h"
#include "solve/sliding/drift/path-beam.h"

#define CALM_LEVELS 20 /* with one lead, before it grows urgent */
#define PATIENCE 40    /* levels in which the lead comes no nearer */
#define URGENCY 4      /* added for each level, to the score of a move that the lead needs */
#define MOST_URGENCY 256
#define MOVES_FOR_A_TILE 25 /* what an urgent lead is worth at home */
#define LONGEST_LEAP 1000   /* over tiles that are home already; more would overflow the score */
#define LAST_TILES 2        /* that follow by themselves */

typedef struct
{
  MotleyBuilder *builder;
  const MotleyTier *tier;
  MotleyPace *pace;
  MotleyFront *front;
  MotleyField field;
  MotleyPathBeam *beam;
  double moves_per_tile;

  /* The furthest that a best leaf has come, and the levels since. */
  guint lead, errand;
  guint n_at_lead, n_at_errand;
  int urgency;
} Sweep;

/* In nanoseconds of work. */
static guint
get_node_cost (const MotleyBox *box)
{
  return box->n_ways == 4 ? 150 : 300;
}

static double
count_moves_per_tile (const MotleyBox *box, double nearness)
{
  return (box->n_ways == 4 ? 1.7 : 1.2) + 1.4 * nearness;
}

double
motley_sweep_estimate_work (const MotleyBox *box, double nearness)
{
  return get_node_cost (box) * count_moves_per_tile (box, nearness) * box->n_tiles;
}

static inline void
carry (gpointer data, guint from, guint to, guint8 symbol)
{
  motley_field_carry (((Sweep *) data)->field, from, to, symbol);
}

static void
record (gpointer data, guint from, guint to)
{
  Sweep *sweep = data;

  motley_builder_slide (sweep->builder, motley_front_find_way (sweep->front, from, to));
}

G_ALWAYS_INLINE static inline int
weigh (const Sweep *sweep, const guint16 *terms, guint n_terms)
{
  int sum = 0;

  for (guint i = 0; i < n_terms; i++)
    sum += sweep->tier->own_weights[terms[i]];
  return sum;
}

static inline guint32
mix (guint32 number)
{
  number *= 0x9e3779b1U;
  return number ^ number >> 15;
}

/* The contacts of @symbol, if it were in @cell. */
G_ALWAYS_INLINE static inline int
sum_contacts (const Sweep *sweep, guint n_axes, guint8 symbol, guint cell)
{
  guint n_links = motley_pairs_count_links (n_axes);
  gint16 (*contacts)[MOTLEY_N_SYMBOLS] = sweep->tier->contacts + symbol * n_links;
  const guint8 *symbols = sweep->field.symbols + cell;
  int sum = 0;

#pragma GCC unroll 24
  for (guint link = 0; link < n_links; link++)
    sum += contacts[link][symbols[sweep->front->links[link]]];
  return sum;
}

/* Scores the front of @leaf, which the field shows. @tile has moved since this was last done. */
G_ALWAYS_INLINE static inline void
judge (const Sweep *sweep, guint n_axes, MotleyLeaf *leaf, guint tile)
{
  const MotleyFront *front = sweep->front;
  guint16 terms[MOTLEY_FRONT_SIGHT];
  int leap;

  leaf->score -= leaf->near + leaf->chase;
  if (tile <= leaf->n_locked + MOTLEY_FRONT_SIGHT)
    {
      guint lead = motley_front_find_lead (front, sweep->field, leaf->n_locked);
      guint n_locked = motley_front_count_locked (leaf->n_locked, lead);

      leaf->score += (int) MIN (n_locked - leaf->n_locked, LONGEST_LEAP) *
                     sweep->tier->own_weights[MOTLEY_TERM_LOCKED];
      leaf->n_locked = n_locked;
      leaf->lead = lead;
      motley_front_list_near_terms (front, sweep->field, n_locked, terms);
      leaf->near = weigh (sweep, terms, MOTLEY_FRONT_SIGHT);
    }

  leap = (int) leaf->lead - (int) sweep->lead;
  leaf->errand = motley_front_list_lead_terms (front, n_axes, sweep->field, leaf->n_locked,
                                               leaf->lead, leaf->step.gap, terms);
  leaf->chase = weigh (sweep, terms, MOTLEY_N_LEAD_TERMS) +
                sweep->urgency *
                    (leaf->errand - MOVES_FOR_A_TILE * CLAMP (leap, -LONGEST_LEAP, LONGEST_LEAP));
  leaf->score += leaf->near + leaf->chase;
}

G_ALWAYS_INLINE static inline void
make_child (
    const Sweep *sweep, guint n_axes, const MotleyLeaf *leaf, MotleyWay way, MotleyLeaf *child)
{
  const MotleyFront *front = sweep->front;
  const gint16 *weights = sweep->tier->own_weights;
  guint gap = leaf->step.gap, source = gap + front->links[way], tile = sweep->field.tiles[source];
  int ahead = motley_point_ahead (front->points[gap], motley_front_get_home (front, tile), way);
  guint8 before = sweep->field.symbols[source];
  guint8 after = motley_front_shift_symbol (n_axes, before, way, ahead);
  guint16 terms[MOTLEY_N_STEP_TERMS];

  *child = *leaf;
  child->step.gap = source;
  child->step.before = before;
  child->step.after = after;
  child->recent = leaf->recent << 3 | way;

  motley_front_list_step_terms (n_axes, ahead, terms);
  child->score += (ahead > 0 ? 1 : -1) * weigh (sweep, terms, MOTLEY_N_STEP_TERMS);
  child->score -= weights[motley_front_get_tile_term (front, tile, before)] +
                  sum_contacts (sweep, n_axes, before, source);
  motley_field_carry (sweep->field, source, gap, after);
  child->score += weights[motley_front_get_tile_term (front, tile, after)] +
                  sum_contacts (sweep, n_axes, after, gap);
  judge (sweep, n_axes, child, tile);
  child->key += (mix (tile) | 1) * (mix (gap) - mix (source));
  motley_field_carry (sweep->field, gap, source, before);
}

G_ALWAYS_INLINE static inline void
expand (Sweep *sweep, guint n_axes)
{
  MotleyPathBeam *beam = sweep->beam;
  const MotleyFront *front = sweep->front;
  MotleyLeaf *child = beam->children;

  for (guint i = beam->first_leaf; i < beam->n_leaves; i++)
    {
      MotleyLeaf leaf = beam->leaves[i];
      guint ways = 0;

      motley_path_beam_show (beam, i, carry);
      leaf.step.parent = i;
      for (guint way = 0; way < 2 * n_axes; way++)
        ways |= (front->ranks[leaf.step.gap + front->links[way]] > leaf.n_locked) << way;
      for (ways &= ~(1U << ((leaf.recent & 7) ^ 1)); ways != 0; ways &= ways - 1)
        make_child (sweep, n_axes, &leaf, __builtin_ctz (ways), child++);
    }
  beam->n_children = child - beam->children;
}

static double
count_levels_left (const Sweep *sweep)
{
  return sweep->moves_per_tile * (sweep->builder->box->n_tiles + 10 - sweep->lead);
}

/* Not without time for a beam, nor once the best answer is out of reach. */
static inline gboolean
is_worthwhile (const Sweep *sweep)
{
  const MotleyPace *pace = sweep->pace;

  return !pace->stopped && pace->affordable > 2 &&
         motley_move_list_get_length (sweep->builder->box->moves) <
             motley_search_get_best_length (pace->search);
}

static guint
count_built_tiles (const Sweep *sweep)
{
  const MotleyBuilder *builder = sweep->builder;
  guint cell;

  if (builder->n_done == 0)
    return 0;
  cell = builder->plan->tasks[builder->n_done - 1].partner;
  return sweep->front->ranks[motley_front_find_cell (sweep->front, builder->box->points[cell])];
}

/* A layer's last tile can be caught beside its home. Then the tiles before it have to give way,
 * which urgency would forbid. */
static gboolean
is_cornered (const Sweep *sweep, const MotleyLeaf *leaf)
{
  const MotleyStation *station = &sweep->front->stations[leaf->lead];

  return station[0].layer != station[1].layer && leaf->errand < 10;
}

static void
watch_progress (Sweep *sweep, const MotleyLeaf *best)
{
  sweep->n_at_lead++;
  sweep->n_at_errand++;
  if (best->lead > sweep->lead || (best->lead == sweep->lead && best->errand < sweep->errand))
    {
      sweep->n_at_lead *= best->lead == sweep->lead;
      sweep->n_at_errand = 0;
      sweep->lead = best->lead;
      sweep->errand = best->errand;
    }
  if (sweep->n_at_lead <= CALM_LEVELS || is_cornered (sweep, best))
    sweep->urgency = 0;
  else
    sweep->urgency = MIN (sweep->urgency + URGENCY, MOST_URGENCY);
}

/* Goes on until the box is as good as solved, or the beam is stuck. */
static void
run_beam (Sweep *sweep)
{
  const MotleyFront *front = sweep->front;
  const MotleyBox *box = sweep->builder->box;
  MotleyPathBeam *beam = sweep->beam;
  MotleyLeaf *best =
      motley_path_beam_restart (beam, motley_front_find_cell (front, box->points[box->gap]));

  sweep->lead = sweep->urgency = 0;
  best->n_locked = count_built_tiles (sweep);
  judge (sweep, front->pairs->n_axes, best, 0);
  best->score = 0;
  watch_progress (sweep, best);
  while (best->lead <= front->n_tiles - LAST_TILES && sweep->n_at_errand < PATIENCE &&
         is_worthwhile (sweep))
    {
      if (front->pairs->n_axes == 2)
        expand (sweep, 2);
      else
        expand (sweep, 3);
      if (beam->n_children == 0)
        break;
      motley_path_beam_descend (beam, sweep->pace->width);
      best = &beam->leaves[beam->best];
      watch_progress (sweep, best);
      motley_pace_advance (sweep->pace, beam->n_leaves + MOTLEY_PATH_BEAM_OVERHEAD,
                           count_levels_left (sweep));
    }
  motley_path_beam_settle_all (beam);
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

/* Lets the builder do a task, and makes its moves on the field too. */
static void
call_builder (Sweep *sweep)
{
  const MotleyFront *front = sweep->front;
  MotleyBuilder *builder = sweep->builder;
  guint gap = motley_front_find_cell (front, builder->box->points[builder->box->gap]);
  g_autoptr (GByteArray) ways = g_byte_array_new ();

  builder->log = ways;
  motley_builder_do_task (builder);
  builder->log = NULL;
  for (guint i = 0; i < ways->len; i++)
    gap = motley_field_slide (sweep->field, front, gap, ways->data[i]);
  motley_pace_advance (sweep->pace, ways->len, count_levels_left (sweep));
}

void
motley_sweep (MotleyBuilder *builder, const MotleyScore *score, MotleyPace *pace)
{
  MotleyBox *box = builder->box;
  double nearness = (double) motley_box_measure (box) / box->n_tiles;
  Sweep sweep = { builder, score->tiers, pace,
                  .moves_per_tile = count_moves_per_tile (box, nearness) };
  g_autoptr (MotleyFront) front = NULL;
  g_autoptr (MotleyPathBeam) beam = NULL;
  g_autofree gpointer block = NULL;

  pace->node_cost = get_node_cost (box);
  motley_pace_expect (pace, count_levels_left (&sweep));
  if (!skip_done_tasks (builder) || !is_worthwhile (&sweep))
    return;
  sweep.front = front = motley_front_new (box, builder->plan);
  if (front == NULL || (block = g_try_malloc (motley_field_measure (front))) == NULL)
    {
      motley_search_report_no_memory (pace->search);
      return;
    }
  sweep.field = motley_field_in (front, block);
  motley_field_fill (sweep.field, front, box);
  sweep.beam = beam = motley_path_beam_new (pace, &sweep, carry, record);
  while (beam != NULL && skip_done_tasks (builder) && is_worthwhile (&sweep))
    {
      run_beam (&sweep);
      if (skip_done_tasks (builder))
        call_builder (&sweep);
    }
}
