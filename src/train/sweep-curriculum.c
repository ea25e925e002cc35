/* Teaches the sweep's score. A game is a random box, drifted and then swept by a wide beam, and its
 * record is the box's size and the moves of the sweep, which define where it began. */

#include <math.h>

#include "core/scramble.h"
#include "solve/sliding/drift/drift.h"
#include "solve/sliding/drift/front.h"
#include "solve/sliding/drift/sweep.h"
#include "train/curriculum.h"

#define DRIFT_WIDTH 8
#define MOST_LOCKS 16 /* that one move is taught to gain */
#define FIRST_WIDTH 100
#define LAST_WIDTH 400

/* Of the score that the training starts from. */
#define MOVE_WEIGHT 0.3F
#define TILE_REWARD 2.0F

typedef struct
{
  guint8 size[MOTLEY_N_AXES];
  guint8 ways[];
} Game;

typedef struct
{
  guint64 hash;
  guint gap, n_locked;
  guint field[];
} Position;

typedef struct
{
  MotleyDrill drill;
  const MotleyFront *front;
} Drill;

static void
prepare (MotleyStudent *student, guint n_axes G_GNUC_UNUSED)
{
  for (guint steps = 1; steps <= MOTLEY_FRONT_FAR; steps++)
    {
      motley_student_preset (student, MOTLEY_TERM_STEP + steps,
                             0.15F + 0.35F * sqrtf (steps) * sqrtf (sqrtf (steps)));
      motley_student_preset (student, MOTLEY_TERM_WAY_TO_LEAD + steps, MOVE_WEIGHT * (float) steps);
    }
  for (guint i = 0; i < MOTLEY_FRONT_SIGHT; i++)
    for (guint steps = 0; steps <= MOTLEY_FRONT_FAR; steps++)
      motley_student_preset (student, MOTLEY_TERM_WAY_HOME + i * (MOTLEY_FRONT_FAR + 1) + steps,
                             2 * MOVE_WEIGHT * (float) steps - TILE_REWARD * (float) i);
  motley_student_preset (student, MOTLEY_TERM_LOCKED, -TILE_REWARD);
}

static MotleyShape
deal_shape (guint n_axes, MotleyRandom *random)
{
  guint side =
      n_axes == 2 ? 10 + motley_random_below (random, 11) : 6 + motley_random_below (random, 4);
  guint size[MOTLEY_N_AXES] = { side, side, n_axes == 2 ? 1 : side };

  if (motley_random_below (random, 8) == 0)
    for (guint axis = 1; axis < n_axes; axis++)
      size[axis] = 2 + motley_random_below (random, size[axis - 1] - 1);
  return motley_shape_sliding (size[0], size[1], size[2]);
}

static double
deal_nearness (guint n_axes, MotleyRandom *random)
{
  return (n_axes == 2 ? 1.6 : 1.2) + motley_random_below (random, 100) / 100.0;
}

static GBytes *
play (const MotleyScore *score, MotleySearch *search, MotleyRandom *random, double progress)
{
  MotleyShape shape = deal_shape (score->pairs->n_axes, random);
  g_autoptr (MotleyBoard) board =
      motley_scramble (&shape, MOTLEY_SCRAMBLE_UNIFORM, FALSE, random, NULL);
  g_autoptr (MotleyBox) box = motley_box_new_whole (board);
  g_autoptr (MotleyPlan) plan = motley_plan_new (box);
  g_autoptr (MotleyBuilder) builder = NULL;
  MotleyPace pace = motley_pace_start (search, INFINITY, DRIFT_WIDTH);
  GByteArray *game = g_byte_array_new ();

  motley_drift (box,
                &(MotleyDriftOptions){ .nearness = deal_nearness (score->pairs->n_axes, random) },
                &pace);
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    g_byte_array_append (game, &(guint8){ box->size[axis] }, 1);

  motley_move_list_unref (box->moves);
  box->moves = motley_move_list_new (board->rules);
  builder = motley_builder_new (box, plan);
  pace = motley_pace_start (search, INFINITY, FIRST_WIDTH + progress * (LAST_WIDTH - FIRST_WIDTH));
  motley_sweep (builder, score, &pace);
  motley_builder_finish (builder, search);

  for (gsize i = 0; i < motley_move_list_get_length (box->moves); i++)
    {
      guint8 way = 0;

      while (box->move_of_way[way] != motley_move_list_get (box->moves, i))
        way++;
      g_byte_array_append (game, &way, 1);
    }
  return g_byte_array_free_to_bytes (game);
}

/* Lists the terms that can differ between two positions that differ by a move: here the tile is in
 * @cell and the gap in @other. */
static guint
list_terms (const MotleyFront *front,
            MotleyField field,
            guint cell,
            guint other,
            guint was_locked,
            gboolean is_near,
            guint16 *terms)
{
  const MotleyPairs *pairs = front->pairs;
  guint lead = motley_front_find_lead (front, field, was_locked);
  guint n_locked = motley_front_count_locked (was_locked, lead);
  guint n_terms = MOTLEY_N_LEAD_TERMS;
  guint8 symbol = field.symbols[cell];

  motley_front_list_lead_terms (front, pairs->n_axes, field, n_locked, lead, other, terms);
  terms[n_terms++] = motley_front_get_tile_term (front, field.tiles[cell], symbol);
  if (is_near)
    {
      motley_front_list_near_terms (front, field, n_locked, terms + n_terms);
      n_terms += MOTLEY_FRONT_SIGHT;
    }
  for (guint i = was_locked; i < MIN (n_locked, was_locked + MOST_LOCKS); i++)
    terms[n_terms++] = MOTLEY_TERM_LOCKED;
  for (guint i = 0; i < n_terms; i++)
    terms[i] += pairs->n_numbers;

  for (guint link = 0; link < pairs->n_links; link++)
    {
      guint by_tile = cell + front->links[link], by_gap = other + front->links[link];

      terms[n_terms++] = motley_pairs_get_number (pairs, symbol, link, field.symbols[by_tile]);
      terms[n_terms] =
          motley_pairs_get_number (pairs, MOTLEY_SYMBOL_GAP, link, field.symbols[by_gap]);
      n_terms += by_gap != cell;
    }
  return n_terms;
}

static gboolean
look (const MotleyDrill *drill, gpointer data, guint way, MotleyTermChange *change, guint64 *hash)
{
  const MotleyFront *front = ((const Drill *) drill)->front;
  Position *position = data;
  MotleyField field = motley_field_in (front, position->field);
  guint n_axes = front->pairs->n_axes, gap = position->gap, source = gap + front->links[way];
  guint16 *step_terms;
  gboolean is_near;
  guint tile;
  int ahead;

  if (way >= 2 * n_axes || front->ranks[source] <= position->n_locked)
    return FALSE;
  tile = field.tiles[source];
  is_near = tile <= position->n_locked + MOTLEY_FRONT_SIGHT;
  *hash = position->hash + motley_hash_tile (tile, gap) - motley_hash_tile (tile, source);

  change->n_lost =
      list_terms (front, field, source, gap, position->n_locked, is_near, change->lost);
  motley_field_slide (field, front, gap, way);
  change->n_gained =
      list_terms (front, field, gap, source, position->n_locked, is_near, change->gained);
  motley_field_slide (field, front, source, way ^ 1);

  ahead = motley_point_ahead (front->points[gap], motley_front_get_home (front, tile), way);
  step_terms = ahead > 0 ? change->gained + change->n_gained : change->lost + change->n_lost;
  *(ahead > 0 ? &change->n_gained : &change->n_lost) += MOTLEY_N_STEP_TERMS;
  motley_front_list_step_terms (n_axes, ahead, step_terms);
  for (guint i = 0; i < MOTLEY_N_STEP_TERMS; i++)
    step_terms[i] += front->pairs->n_numbers;
  return TRUE;
}

static void
lock (const MotleyFront *front, Position *position)
{
  guint lead =
      motley_front_find_lead (front, motley_field_in (front, position->field), position->n_locked);

  position->n_locked = motley_front_count_locked (position->n_locked, lead);
}

static void
step (const MotleyDrill *drill, gpointer data, guint way)
{
  const MotleyFront *front = ((const Drill *) drill)->front;
  Position *position = data;
  MotleyField field = motley_field_in (front, position->field);
  guint gap = position->gap;

  position->gap = motley_field_slide (field, front, gap, way);
  position->hash +=
      motley_hash_tile (field.tiles[gap], gap) - motley_hash_tile (field.tiles[gap], position->gap);
  lock (front, position);
}

static void
teach (MotleyStudent *student, GBytes *record, float rate)
{
  const Game *game = g_bytes_get_data (record, NULL);
  guint length = g_bytes_get_size (record) - sizeof *game;
  MotleyShape shape = motley_shape_sliding (game->size[0], game->size[1], game->size[2]);
  g_autoptr (MotleyBoard) goal = motley_board_new (&shape);
  g_autoptr (MotleyBox) box = motley_box_new_whole (goal);
  g_autoptr (MotleyPlan) plan = motley_plan_new (box);
  g_autoptr (MotleyFront) front = motley_front_new (box, plan);
  gsize size = (sizeof (Position) + motley_field_measure (front) + 7) / 8 * 8;
  g_autofree Position *start = g_malloc0 (size);
  Drill drill = { { size, start, game->ways, length, look, step, NULL }, front };

  for (guint i = length; i-- > 0;)
    motley_box_slide (box, game->ways[i] ^ 1);
  motley_field_fill (motley_field_in (front, start->field), front, box);
  start->gap = motley_front_find_cell (front, box->points[box->gap]);
  lock (front, start);
  motley_student_study (student, &drill.drill, rate);
}

const MotleyCurriculum motley_sweep_curriculum = {
  .n_tiers = 1,
  .n_own_terms = MOTLEY_FRONT_TERMS,
  .n_games = { [2] = 1100, [3] = 600 },
  .rate = 0.3F,
  .prepare = prepare,
  .play = play,
  .teach = teach,
};
