/* Teaches the score for patches. A game is a random patch solved by a wide beam, and its record is
 * the answer, which defines the patch. Each is taught forwards and backwards: played backwards, an
 * answer shows the score moves that prepare an easy ending, which it would not have found. */

#include <math.h>

#include "solve/sliding/shorten/beam.h"
#include "train/curriculum.h"

#define FIRST_WIDTH 300
#define LAST_WIDTH 1600
#define GROWING_SHARE 0.1 /* of the games, in which the boards grow to their full size */

typedef struct
{
  guint64 hash;
  guint gap, distance;
  guint8 tiles[MOTLEY_PATCH_MAX_CELLS];
  guint8 symbols[MOTLEY_PATCH_MAX_CELLS + 1];
} Position;

typedef struct
{
  MotleyDrill drill;
  MotleyChart chart;
} Drill;

/* The Manhattan distance, with a little more for long offsets. */
static void
prepare (MotleyStudent *student, guint n_axes)
{
  for (int x = 0; x < 32; x++)
    for (int y = 0; y <= MIN (x, 15); y++)
      for (int z = 0; z <= (n_axes == 3 ? MIN (y, 3) : 0); z++)
        motley_student_preset (
            student, motley_pairs_number_offset (motley_pairs_get (n_axes), (int[]){ x, y, z }),
            0.3F * (x + y + z) + 0.04F * (x * x + y * y + z * z));
}

/* A square or a cube, or now and then a long narrow box, or one in between. */
static MotleyShape
deal_shape (guint n_axes, MotleyRandom *random, double progress)
{
  guint least = n_axes == 2 ? 5 : 3, most = n_axes == 2 ? 11 : 5;
  guint size[MOTLEY_N_AXES] = { 1, 1, 1 }, side;

  if (motley_random_below (random, 10) == 0)
    return motley_shape_sliding (2 * least + motley_random_below (random, most - least + 1) - 1,
                                 2 + motley_random_below (random, 2), n_axes - 1);

  most = MIN (most, least + 1 + progress / GROWING_SHARE * (most - least));
  side = least + motley_random_below (random, most - least + 1);
  for (guint axis = 0; axis < n_axes; axis++)
    size[axis] = side;
  if (motley_random_below (random, 5) == 0)
    for (guint axis = 1; axis < n_axes; axis++)
      size[axis] = 2 + motley_random_below (random, side - 1);
  return motley_shape_sliding (size[0], size[1], size[2]);
}

/* A random walk from the goal: usually one that is long enough to be as good as a shuffle. Half the
 * goals have the gap in a corner. */
static void
deal_patch (MotleyPatch *patch, MotleyShape shape, MotleyRandom *random)
{
  guint n_cells = motley_shape_count_cells (&shape);
  guint n_moves = n_cells * shape.size[0] * shape.size[0] * 3;
  MotleyChart chart;

  *patch = (MotleyPatch){ .shape = shape, .n_cells = n_cells };
  patch->gap = patch->gap_home =
      motley_random_below (random, 2) ? n_cells - 1 : motley_random_below (random, n_cells);
  for (guint cell = 0; cell < n_cells; cell++)
    patch->tiles[cell] = cell;
  motley_chart_init (&chart, patch);
  if (motley_random_below (random, 4) == 0)
    n_moves = motley_random_below (random, n_moves / 2);
  for (guint last = MOTLEY_N_SLIDES; n_moves > 0; n_moves--)
    {
      guint way = motley_random_below (random, chart.n_ways);
      guint source = chart.linked[patch->gap][way];

      if (source == n_cells || way == (last ^ 1))
        continue;
      patch->tiles[patch->gap] = patch->tiles[source];
      patch->gap = source;
      last = way;
    }
  patch->tiles[patch->gap] = patch->gap_home;
}

static GBytes *
play (const MotleyScore *score, MotleySearch *search, MotleyRandom *random, double progress)
{
  g_autoptr (MotleyPatchBeam) beam = motley_patch_beam_new ();
  MotleyPace pace =
      motley_pace_start (search, INFINITY, FIRST_WIDTH + progress * (LAST_WIDTH - FIRST_WIDTH));
  MotleyPatchOptions options = { .score = score };
  guint8 moves[MOTLEY_PATCH_MAX_MOVES];
  MotleyPatch patch;
  int length;

  g_assert (beam != NULL);
  deal_patch (&patch, deal_shape (score->pairs->n_axes, random, progress), random);
  options.max_moves = patch.n_cells * (patch.shape.size[0] + 3);
  length = motley_patch_beam_solve (beam, &patch, &options, &pace, moves);
  if (length <= 0)
    return NULL;
  motley_patch_init (&patch, moves, length);
  return motley_chart_count_axes (&patch) == score->pairs->n_axes ? g_bytes_new (moves, length)
                                                                  : NULL;
}

/* Lists the terms that involve @cell and @other, if they held @tile and the gap. */
static guint
list_terms (const MotleyChart *chart,
            const Position *position,
            guint tile,
            guint cell,
            guint other,
            guint16 *terms)
{
  const MotleyPairs *pairs = chart->pairs;
  guint symbol = motley_chart_get_symbol (chart, tile, cell);
  guint n_terms = motley_chart_list_terms (chart, tile, cell, terms);

  n_terms += motley_chart_list_terms (chart, chart->patch->gap_home, other, terms + n_terms);
  for (guint i = 0; i < n_terms; i++)
    terms[i] += pairs->n_numbers;
  for (guint link = 0; link < pairs->n_links; link++)
    {
      guint by_tile = chart->linked[cell][link], by_gap = chart->linked[other][link];

      terms[n_terms++] = motley_pairs_get_number (
          pairs, symbol, link, by_tile == other ? MOTLEY_SYMBOL_GAP : position->symbols[by_tile]);
      terms[n_terms] =
          motley_pairs_get_number (pairs, MOTLEY_SYMBOL_GAP, link, position->symbols[by_gap]);
      n_terms += by_gap != cell;
    }
  return n_terms;
}

static gboolean
look (const MotleyDrill *drill, gpointer data, guint way, MotleyTermChange *change, guint64 *hash)
{
  const MotleyChart *chart = &((const Drill *) drill)->chart;
  const Position *position = data;
  guint gap = position->gap, source, tile;

  if (way >= chart->n_ways || chart->linked[gap][way] == chart->n_cells)
    return FALSE;
  source = chart->linked[gap][way];
  tile = position->tiles[source];
  change->n_gained = list_terms (chart, position, tile, gap, source, change->gained);
  change->n_lost = list_terms (chart, position, tile, source, gap, change->lost);
  *hash = position->hash + motley_hash_tile (tile, gap) - motley_hash_tile (tile, source);
  return TRUE;
}

static void
step (const MotleyDrill *drill, gpointer data, guint way)
{
  const MotleyChart *chart = &((const Drill *) drill)->chart;
  Position *position = data;
  guint gap = position->gap, source = chart->linked[gap][way], tile = position->tiles[source];

  position->hash += motley_hash_tile (tile, gap) - motley_hash_tile (tile, source);
  position->distance += motley_chart_get_distance (chart, tile, gap) -
                        motley_chart_get_distance (chart, tile, source);
  position->tiles[gap] = tile;
  position->symbols[gap] = motley_chart_get_symbol (chart, tile, gap);
  position->symbols[source] = MOTLEY_SYMBOL_GAP;
  position->gap = source;
}

static guint
choose_tier (const MotleyDrill *drill, gconstpointer position)
{
  return motley_chart_choose_tier (&((const Drill *) drill)->chart,
                                   ((const Position *) position)->distance);
}

static void
teach_moves (MotleyStudent *student, const guint8 *moves, guint length, float rate)
{
  guint8 ways[MOTLEY_PATCH_MAX_MOVES];
  Position start = { 0 };
  Drill drill = { .drill = { sizeof start, &start, ways, length, look, step, choose_tier } };
  const MotleyChart *chart = &drill.chart;
  MotleyPatch patch;

  motley_patch_init (&patch, moves, length);
  motley_chart_init (&drill.chart, &patch);
  for (guint i = 0; i < length; i++)
    ways[i] =
        (const guint8 *) memchr (chart->move_of_way, moves[i], chart->n_ways) - chart->move_of_way;

  start.gap = patch.gap;
  for (guint cell = 0; cell < patch.n_cells; cell++)
    {
      start.tiles[cell] = patch.tiles[cell];
      start.symbols[cell] = motley_chart_get_symbol (chart, patch.tiles[cell], cell);
      start.distance += motley_chart_get_distance (chart, patch.tiles[cell], cell);
    }
  start.symbols[patch.n_cells] = MOTLEY_SYMBOL_WALL;
  motley_student_study (student, &drill.drill, rate);
}

static void
teach (MotleyStudent *student, GBytes *game, float rate)
{
  guint length = g_bytes_get_size (game);
  guint8 moves[MOTLEY_PATCH_MAX_MOVES];

  memcpy (moves, g_bytes_get_data (game, NULL), length);
  teach_moves (student, moves, length, rate);
  motley_moves_invert (moves, length);
  teach_moves (student, moves, length, rate);
}

const MotleyCurriculum motley_patch_curriculum = {
  .n_tiers = MOTLEY_PATCH_TIERS,
  .n_own_terms = MOTLEY_PATCH_TERMS,
  .n_games = { [2] = 5000, [3] = 1200 },
  .rate = 0.35F,
  .prepare = prepare,
  .play = play,
  .teach = teach,
};
