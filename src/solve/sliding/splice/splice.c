/* Solves a board whose tiles are all a few steps from home, as a long random walk leaves them.
 *
 * The walk's trail is still there to be followed back. But where it crosses itself a search takes
 * wrong turns and skips loops, and by the end of the trail those are far away and tangled. So they
 * are not repaired at the end. An outline (outline.c) is a whole path that takes the gap home, and
 * each pass along it inserts loops (loops.c) at the very moments when the gap goes by the tiles
 * that it still leaves astray. The first passes take only loops in which nearly every move helps;
 * later ones pay more and more. What they cannot put right is lone swaps, which are braided in
 * pairs (braid.c), and mending does whatever is left.
 *
 * A loop ends where it began, so the rest of the path stays legal, and the outline knows exactly
 * which tiles are astray. The scores decide only how long the answer is. */

#include "solve/sliding/splice/splice.h"

#include <math.h>

#include "core/random.h"
#include "solve/sliding/build/mend.h"
#include "solve/sliding/drift/pace.h"
#include "solve/sliding/splice/braid.h"
#include "solve/sliding/splice/loops.h"

/* The figures here were found by trial. */
#define MOST_MEAN_OFFSET 4      /* of a misplaced tile */
#define MOST_SHARE_OF_DEALT 0.4 /* the same, against a uniform deal's */
#define MOST_STEPS_PER_TILE 2.6
#define FAR_OFFSET 12
#define LEAST_POWER 1.2
#define FIRST_PRICE 0.6
#define PRICE_DECAY 0.82
#define LEAST_PRICE 0.06
#define TRACING_PASSES 2 /* these follow long trails */
#define TRACING_PATIENCE 40
#define PATIENCE 10
#define SWAP_FEE 2
#define SWAP_FEE_PASSES 5
#define BRAIDING_PASS 8
#define FIRST_REACH 4
#define REACH_GROWTH 1.25
#define MAX_PASSES 48
#define MIN_WIDTH 8
#define LEAST_LATE_WIDTH 16 /* with few strays left, a pass is quick */
#define MAX_WIDTH 400
#define SECONDS_PER_STEP_AND_WIDTH 2.6e-6
#define BYTES_PER_STEP_AND_WIDTH 32
#define MOST_FINDER_BYTES (64 << 20)
#define BEGINNING_BYTES (1 << 20)
#define BEGINNING_MOVES 1000
#define TRAIL_PER_SKIPPED_MOVE 16
#define MOVES_PER_CHECK 64
#define NANOSECONDS_PER_MOVE 40
#define NANOSECONDS_PER_CELL 1

typedef struct
{
  MotleySearch *search;
  MotleyOutline *outline;
  MotleyLoopFinder *finder;
  guint8 *marks;
} Splicer;

/* Tiles that lie far away must be mended, which is dear unless they are few. */
gboolean
motley_splice_suits (const MotleyBox *box)
{
  double dealt_offset = (box->size[0] + box->size[1] + box->size[2]) / 3.0;
  guint64 steps = 0, far_steps = 0, n_misplaced = 0;

  for (guint cell = box->first; cell <= box->last; cell++)
    {
      guint offset =
          cell == box->gap ? 0 : motley_point_distance (box->tiles[cell], box->points[cell]);

      steps += offset;
      far_steps += offset > FAR_OFFSET ? offset : 0;
      n_misplaced += offset > 0;
    }
  if (!motley_mend_fits (box) || steps > MOST_STEPS_PER_TILE * box->n_tiles)
    return FALSE;
  return steps < box->n_tiles / 2 ||
         (far_steps < box->n_tiles / 8 &&
          steps <= MIN (MOST_MEAN_OFFSET, MOST_SHARE_OF_DEALT * dealt_offset) * n_misplaced);
}

double
motley_splice_get_least_seconds (const MotleyBox *box)
{
  return SECONDS_PER_STEP_AND_WIDTH * MIN_WIDTH * motley_box_measure (box);
}

/* Whether a stray is next to the gap, or with @further within two steps of it. */
static inline gboolean
is_near_stray (const MotleyBox *box, gboolean further)
{
  for (MotleyWay way = 0; way < box->n_ways; way++)
    {
      guint cell = box->gap + box->step[way];

      if (box->tiles[cell] != box->points[cell])
        return TRUE;
      for (MotleyWay on = 0; further && box->points[cell] != MOTLEY_WALL && on < box->n_ways; on++)
        if (box->tiles[cell + box->step[on]] != box->points[cell + box->step[on]])
          return TRUE;
    }
  return FALSE;
}

static gboolean
run_pass (Splicer *splicer, gboolean looks_further, guint reach)
{
  MotleyOutline *outline = splicer->outline;
  guint n_moves = 0, next_search = 0;

  do
    {
      if (++n_moves % MOVES_PER_CHECK == 0 && motley_search_should_stop (splicer->search))
        return FALSE;
      if (!is_near_stray (outline->box, looks_further))
        continue;
      if (reach > 0)
        motley_braid (outline, reach, splicer->marks);

      /* A long trail that did not pay would be followed again from each of the next cells. */
      if (n_moves >= next_search)
        next_search = n_moves + motley_loop_finder_splice (splicer->finder, splicer->search) /
                                    TRAIL_PER_SKIPPED_MOVE;
    }
  while (motley_outline_advance (outline));

  motley_work_count ((guint64) n_moves * NANOSECONDS_PER_MOVE +
                     (guint64) outline->box->n_cells * NANOSECONDS_PER_CELL);
  motley_outline_reverse (outline);
  return TRUE;
}

static gboolean
run_passes (Splicer *splicer, const MotleyDeadline *deadline, guint width, guint64 seed)
{
  MotleyRandom random = motley_random_from_seed (seed);
  MotleyLoopTerms terms = { .power = LEAST_POWER + motley_random_below (&random, 16) / 100.0,
                            .price = FIRST_PRICE };
  const guint *size = splicer->outline->box->size;
  double reach = 0;

  for (guint pass = 0; pass < MAX_PASSES && reach < 2 * size[0]; pass++)
    {
      if (motley_outline_count_strays (splicer->outline) == 0)
        break;
      if (motley_search_get_best_length (splicer->search) == G_MAXUINT64 && pass > 0)
        motley_search_report (splicer->search, MOTLEY_PHASE_FIRST_ANSWER, pass / (pass + 4.0));
      if (motley_deadline_get_left (deadline) < motley_deadline_get_spent (deadline) / (pass + 1))
        width = MAX (width / 4, MIN_WIDTH);
      terms.width = pass > BRAIDING_PASS ? MAX (width, LEAST_LATE_WIDTH) : width;
      terms.patience = pass < TRACING_PASSES ? TRACING_PATIENCE : PATIENCE;
      terms.swap_fee = pass < SWAP_FEE_PASSES ? SWAP_FEE : 0;
      motley_loop_finder_set_terms (splicer->finder, &terms);
      if (!run_pass (splicer, pass >= SWAP_FEE_PASSES, reach))
        return FALSE;
      terms.price = MAX (terms.price * PRICE_DECAY, LEAST_PRICE);
      reach = pass + 1 == BRAIDING_PASS ? FIRST_REACH : reach * REACH_GROWTH;
    }
  return TRUE;
}

/* Leaves few tiles of @box astray. */
static gboolean
play_outline (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed)
{
  MotleyDeadline deadline = motley_pace_allow (search, seconds);
  guint64 steps = motley_box_measure (box) + 1;
  guint width = CLAMP (seconds / (SECONDS_PER_STEP_AND_WIDTH * steps), MIN_WIDTH, MAX_WIDTH);
  gsize spare = motley_search_get_memory (search) / 4 / motley_search_get_n_threads (search);
  gsize bytes = MIN (MIN (BYTES_PER_STEP_AND_WIDTH * width * (steps + TRACING_PATIENCE), spare),
                     MOST_FINDER_BYTES);
  g_autoptr (MotleyOutline) outline = motley_outline_new (box);
  g_autoptr (MotleyLoopFinder) finder = motley_loop_finder_new (outline, bytes);
  g_autofree guint8 *marks = g_new0 (guint8, box->n_cells);
  Splicer splicer = { search, outline, finder, marks };

  if (finder == NULL)
    motley_search_report_no_memory (search);
  else if (!run_passes (&splicer, &deadline, width, seed))
    return FALSE;
  motley_outline_play (outline, box);
  return TRUE;
}

void
motley_splice_begin (MotleyBox *box, MotleySearch *search)
{
  g_autoptr (MotleyOutline) outline = motley_outline_new (box);
  g_autoptr (MotleyLoopFinder) finder = motley_loop_finder_new (outline, BEGINNING_BYTES);
  MotleyLoopTerms terms = { LEAST_POWER, SWAP_FEE, LEAST_PRICE, LEAST_LATE_WIDTH,
                            TRACING_PATIENCE };

  if (finder != NULL)
    {
      motley_loop_finder_set_terms (finder, &terms);
      motley_loop_finder_splice (finder, search);
    }
  while (outline->behind->len < BEGINNING_MOVES && motley_outline_advance (outline))
    continue;
  for (guint i = 0; i < MIN (outline->behind->len, BEGINNING_MOVES); i++)
    motley_box_slide (box, outline->behind->data[i]);
}

gboolean
motley_splice (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed)
{
  return play_outline (box, search, seconds, seed) && motley_mend (box, search);
}
