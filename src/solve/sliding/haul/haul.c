/* Solves regular boards, such as a reversed or a transposed one. All the tiles round the gap want
 * the same way there, so any short loop undoes as much as it does, and a beam can only stir. What
 * pays is a long loop that is used again and again: its lanes fill with tiles from the far ends,
 * and then every move on it helps.
 *
 * So the gap goes in long legs, each to the cell whose round trip gains most (router.c). That is
 * usually near where the leg before began, and so the lanes last while their ends creep on. The
 * first legs gain nothing yet, and simply go to tiles that are far from home; some boards do best
 * if that priming goes on for long and always turns one way, so every other run tries it. Once the
 * tiles are near home and well mixed, an ordinary pass finishes the box.
 *
 * The legs are legal moves, so they decide only how long the answer is. */

#include "solve/sliding/haul/haul.h"

#include <math.h>

#include "core/random.h"
#include "solve/sliding/drift/pace.h"
#include "solve/sliding/drift/pass.h"
#include "solve/sliding/haul/router.h"
#include "solve/sliding/splice/splice.h"

/* The figures here were found by trial. */
#define LEAST_MEAN_OFFSET 6
#define LEAST_TILES 400
#define MOST_ROUGHNESS 0.5 /* the distance between neighbours' homes, over the mean offset */
#define MOST_LAYERS 2      /* with more, the drift finds room enough */
#define NEARNESS 3         /* the root mean square offset at which hauling ends */
#define LONG_PRIMING 0.45  /* the share of the distance that is left after it */
#define PRIMING_LEGS 3     /* for each cell of the longest side */
#define ROUTE_PRICE 1.3    /* these two are shares of what a move has gained lately */
#define TURN_PRICE 0.9
#define LEAST_PRICE 0.25 /* for each step of the mean offset */
#define MEMORY 0.03
#define LEAST_LEG 6
#define MOVES_PER_STEP 1.5 /* of Manhattan distance */
#define LEAST_YIELD 0.25   /* in steps a move */
#define MOST_ROUNDS_PER_SIDE 0.3
#define LEAST_SECONDS_PER_STEP 1.2e-7
#define SECONDS_PER_PLANNED_CELL 1e-8
#define HAULING_SHARE 0.6          /* of the time, at most */
#define MOST_SMOOTH_DIFFERENCE 1.0 /* between neighbours' offsets, over the mean offset */

typedef struct
{
  MotleyBox *box;
  MotleyRouter *router;
  MotleyRandom random;
  gint64 distance;
  gboolean primes_long;
  guint n_plans, n_legs;
  guint64 n_moves, n_planned_moves;
  double rate; /* what a move has gained lately */
} Hauler;

gboolean
motley_haul_suits (const MotleyBox *box)
{
  guint64 steps = motley_box_measure (box), roughness = 0;

  if (box->n_tiles < LEAST_TILES || box->size[1] < 4 || box->size[2] > MOST_LAYERS ||
      steps < (guint64) LEAST_MEAN_OFFSET * box->n_tiles)
    return FALSE;
  for (guint cell = box->first; cell < box->last; cell++)
    if (box->tiles[cell] != MOTLEY_WALL && box->tiles[cell + 1] != MOTLEY_WALL)
      roughness += motley_point_distance (box->tiles[cell], box->tiles[cell + 1]);
  return roughness < MOST_ROUGHNESS * steps;
}

double
motley_haul_get_least_seconds (const MotleyBox *box)
{
  double side = box->size[0], steps_per_plan = MOST_ROUNDS_PER_SIDE * side * side;

  return (LEAST_SECONDS_PER_STEP + SECONDS_PER_PLANNED_CELL * box->n_tiles / steps_per_plan) *
         motley_box_measure (box);
}

/* The cell whose tile would gain most, and lose least, if it came all the way to the gap. */
static guint
find_far_tile (const MotleyBox *box)
{
  MotleyPoint gap = box->points[box->gap];
  int best = G_MININT;
  guint found = box->gap;

  for (guint cell = box->first; cell <= box->last; cell++)
    {
      MotleyPoint tile = box->tiles[cell], at = box->points[cell];
      int gain = (int) motley_point_distance (tile, at) - (int) motley_point_distance (tile, gap);

      if (gain > best && tile != MOTLEY_WALL && cell != box->gap)
        {
          best = gain;
          found = cell;
        }
    }
  return found;
}

static guint
draw_axis (Hauler *hauler)
{
  const guint *size = hauler->box->size;
  guint n_long = 1 + (2 * size[1] >= size[0]) + (2 * size[2] >= size[0]);

  return motley_random_below (&hauler->random, n_long);
}

static void
drive_to (Hauler *hauler, guint cell, GByteArray *ways)
{
  motley_router_trace (hauler->router, cell, ways);
  hauler->distance += motley_router_drive (hauler->router, ways);
  hauler->n_moves += MAX (ways->len, 1);
}

/* Goes to the best turning point, and then @n_rounds times back and forth. */
static void
run_leg (Hauler *hauler, guint n_rounds)
{
  MotleyBox *box = hauler->box;
  MotleyRouter *router = hauler->router;
  double least_price = LEAST_PRICE * MOTLEY_ROUTER_UNIT * hauler->distance / box->n_tiles;
  int price = MAX (ROUTE_PRICE * hauler->rate, least_price);
  guint axis = draw_axis (hauler), start = box->gap, turn;
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (GByteArray) back = g_byte_array_new ();
  MotleyRouteWorth worth = { 0, 1 };

  motley_router_survey_back (router, axis, price);
  motley_router_survey_out (router, axis, price);
  turn = motley_router_choose_turn (router, TURN_PRICE * hauler->rate,
                                    MIN (LEAST_LEG, box->size[0] / 2), &worth);
  if (hauler->n_legs < PRIMING_LEGS * box->size[0] || hauler->primes_long)
    turn = find_far_tile (box);
  hauler->rate += MEMORY * (worth.gain / worth.n_moves - hauler->rate);

  drive_to (hauler, turn, out);
  hauler->n_planned_moves += out->len;
  for (guint round = 0; round < n_rounds; round++)
    {
      if (round == 0)
        motley_router_survey_out (router, axis, price);
      else
        motley_router_survey_along (router, axis, price, back);
      drive_to (hauler, start, back);
      motley_router_survey_along (router, axis, price, out);
      drive_to (hauler, turn, out);
    }
  hauler->n_plans++;
  hauler->n_legs += 1 + 2 * n_rounds;
}

/* Planning takes most of the time, so when that is short each plan is used for several rounds. */
static guint
count_rounds (const Hauler *hauler, const MotleyDeadline *deadline)
{
  double most = MOST_ROUNDS_PER_SIDE * hauler->box->size[0],
         left = motley_deadline_get_left (deadline);
  double legs_left, plans_left;

  if (left <= 0)
    return most;
  if (hauler->n_plans < 4)
    return 0;
  legs_left = MOVES_PER_STEP * hauler->distance * hauler->n_plans / hauler->n_planned_moves;
  plans_left = left / (motley_deadline_get_spent (deadline) + 1e-6) * hauler->n_plans;
  return MIN (legs_left / plans_left / 2, most);
}

/* A few tiles that are still far away count for much, since the finish would pay dearly for them.
 */
static gboolean
is_near (const Hauler *hauler)
{
  const MotleyBox *box = hauler->box;
  guint64 squares = 0;

  if (hauler->distance > NEARNESS * box->n_tiles)
    return FALSE;
  for (guint cell = box->first; cell <= box->last; cell++)
    {
      guint64 steps = motley_point_distance (box->tiles[cell], box->points[cell]);

      squares += steps * steps;
    }
  return squares <= NEARNESS * NEARNESS * box->n_tiles;
}

/* Not once it gains too little, beyond a tenth of the way that is allowed for priming. */
static gboolean
is_worthwhile (const Hauler *hauler, double first_distance)
{
  return LEAST_YIELD * hauler->n_moves < 1.1 * first_distance - hauler->distance &&
         !is_near (hauler);
}

void
motley_haul_near (MotleyBox *box, MotleySearch *search, double seconds, gsize n_moves, guint64 seed)
{
  MotleyDeadline deadline = motley_pace_allow (search, seconds);
  g_autoptr (MotleyRouter) router = motley_router_new (box);
  Hauler hauler = { box, router, motley_random_from_seed (seed), .primes_long = seed % 2 == 0 };
  double first_distance = hauler.distance = (gint64) motley_box_measure (box);

  if (router == NULL)
    {
      motley_search_report_no_memory (search);
      return;
    }
  motley_router_set_swirl (router, hauler.primes_long);
  while (is_worthwhile (&hauler, first_distance) &&
         motley_move_list_get_length (box->moves) < n_moves && !motley_search_should_stop (search))
    {
      if (hauler.primes_long && hauler.distance < LONG_PRIMING * first_distance)
        motley_router_set_swirl (router, hauler.primes_long = FALSE);
      if (motley_search_get_best_length (search) == G_MAXUINT64)
        motley_search_report (
            search, MOTLEY_PHASE_FIRST_ANSWER,
            MAX (1 - (double) hauler.distance / motley_search_get_bound (search), 0));
      run_leg (&hauler, count_rounds (&hauler, &deadline));
    }
}

/* Whether neighbouring tiles have much the same way to go. */
static gboolean
is_smooth (const MotleyBox *box)
{
  guint64 differences = 0;

  for (guint cell = box->first; cell < box->last; cell++)
    if (box->tiles[cell] != MOTLEY_WALL && box->tiles[cell + 1] != MOTLEY_WALL)
      differences += motley_point_distance (box->tiles[cell] + 1, box->tiles[cell + 1]);
  return differences < MOST_SMOOTH_DIFFERENCE * motley_box_measure (box);
}

/* A pass does better on well mixed tiles, but far worse where hauling has left them in order. */
gboolean
motley_haul (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed)
{
  MotleyDeadline deadline = motley_pace_allow (search, seconds);
  double left;

  motley_box_aim_at_corner (box);
  motley_haul_near (box, search, HAULING_SHARE * seconds, G_MAXSIZE, seed);
  left = MAX (motley_deadline_get_left (&deadline), 0);
  if (is_smooth (box) && motley_splice_suits (box) &&
      motley_splice_get_least_seconds (box) < left / 2)
    return motley_splice (box, search, left / 2, seed);
  return motley_pass_finish (box, search, left);
}
