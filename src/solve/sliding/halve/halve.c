/* Solves a long, narrow box as quicksort would. Tiles can hardly pass each other there, except on a
 * conveyor: the gap runs out along one lane and back along another, and every move takes a tile the
 * way that it wants. So the tiles of the first half are divided from the others on such conveyors
 * (divider.c), then each half is divided in turn, and parts of a few slices are solved outright.
 *
 * The divider makes only legal moves, and keeps out of the slices that are filled. The builder,
 * which cannot fail, fills each short part wherever its tiles may lie, and a beam then looks for a
 * shorter way to do the same. So the scores decide only how long the answer is. */

#include "solve/sliding/halve/halve.h"

#include <math.h>

#include "core/random.h"
#include "solve/sliding/halve/divider.h"
#include "solve/sliding/shorten/shorten.h"

/* The figures here were found by trial. */
#define LEAST_SLICES 20
#define LEAST_SLICES_PER_LANE 6
#define FEW_LANES 5 /* with more, the drift holds out for longer */
#define LEAST_SLICES_PER_MANY_LANES 25
#define PART_CELLS 30 /* a part this small is solved outright */
#define LEAST_PART_SLICES 5
#define MOVES_PER_STEP 1.4 /* of Manhattan distance */
#define DIVIDING_SHARE 0.5 /* of the time, at least */
#define MOST_SECONDS_PER_PART_CELL 0.02
#define LEAST_SECONDS_PER_STATE 3e-8
#define LEAST_SECONDS_PER_STEP 8e-7
#define MAX_WIDTH 20000
#define ZEAL_STEPS 3

typedef struct
{
  MotleySearch *search;
  MotleyBuilder *builder; /* its log is the answer */
  MotleyDivider *divider; /* nullable */
  MotleyRandom random;
  guint n_filled; /* slices */
  GArray *parts;  /* where each one's moves begin and end in the log */
} Halver;

gboolean
motley_halve_suits (const MotleyBox *box)
{
  guint n_lanes = box->size[1] * box->size[2];
  guint per_lane = n_lanes <= FEW_LANES ? LEAST_SLICES_PER_LANE : LEAST_SLICES_PER_MANY_LANES;

  return n_lanes >= 2 && n_lanes <= MOTLEY_MAX_LANES &&
         box->size[0] >= MAX (LEAST_SLICES, per_lane * n_lanes);
}

double
motley_halve_get_least_seconds (const MotleyBox *box)
{
  return LEAST_SECONDS_PER_STEP * motley_box_measure (box);
}

/* One more than the last slice that holds the gap or a tile of the slices before @cut. */
static guint
find_reach (const MotleyBox *box, guint cut)
{
  int last = motley_point_get (box->points[box->gap], 0);

  for (guint cell = box->first; cell <= box->last; cell++)
    if (box->tiles[cell] != MOTLEY_WALL && (guint) motley_point_get (box->tiles[cell], 0) < cut)
      last = MAX (last, motley_point_get (box->points[cell], 0));
  return last + 1;
}

/* Where the beam is stuck, it cares more and more for the division alone. */
static void
divide (Halver *halver, guint cut, guint end)
{
  const MotleyBox *box = halver->builder->box;
  double leaning = 0.85 + motley_random_below (&halver->random, 31) / 100.0;

  for (guint i = 0; i <= ZEAL_STEPS && halver->divider != NULL; i++)
    {
      guint reach = find_reach (box, cut);
      MotleyDivision division = { halver->n_filled, MIN (MAX (end, reach) + 1, box->size[0]), cut,
                                  (double) i / ZEAL_STEPS, leaning };

      if (motley_divider_run (halver->divider, &division,
                              MOVES_PER_STEP * motley_box_measure (box)))
        return;
    }
}

static void
fill (Halver *halver, guint end)
{
  MotleyBuilder *builder = halver->builder;
  const MotleyBox *box = builder->box;
  const MotleyPlan *plan = builder->plan;

  g_array_append_val (halver->parts, builder->log->len);
  while (builder->n_done < plan->n_tasks &&
         (guint) motley_point_get (box->points[plan->tasks[builder->n_done].cell], 0) < end)
    motley_builder_do_task (builder);
  if (end == box->size[0])
    motley_builder_lead_gap (builder, box->home);
  g_array_append_val (halver->parts, builder->log->len);
  halver->n_filled = end;
}

/* A part's last slice is left to the next part, since filling it would stir up that one anyway. The
 * last part is longer than it is wide, so until then the plan fills slice by slice. */
static gboolean
solve_parts (Halver *halver)
{
  const MotleyBox *box = halver->builder->box;
  guint part_slices =
      MAX (PART_CELLS / (box->size[1] * box->size[2]), MAX (2 * box->size[1], LEAST_PART_SLICES));
  guint ends[MOTLEY_POINT_BITS + 2] = { box->size[0] }, n_ends = 1;

  while (n_ends > 0)
    {
      guint end = ends[n_ends - 1], n_slices = end - halver->n_filled;

      if (motley_search_should_stop (halver->search))
        return FALSE;
      if (n_slices > part_slices)
        {
          ends[n_ends] = halver->n_filled + n_slices / 2;
          divide (halver, ends[n_ends++], end);
        }
      else if (--n_ends == 0)
        fill (halver, end);
      else
        fill (halver, end - 1);
    }
  return TRUE;
}

static gboolean
write_log (Halver *halver, double seconds)
{
  MotleySearch *search = halver->search;
  guint64 steps = motley_box_measure (halver->builder->box) + 1;
  MotleyPace pace = motley_pace_start (
      search, seconds,
      MIN (seconds / (LEAST_SECONDS_PER_STATE * steps), MAX_WIDTH) + MOTLEY_MIN_WIDTH);
  gsize bytes = motley_search_get_memory (search) / 4 / motley_search_get_n_threads (search);
  g_autoptr (MotleyDivider) divider = motley_divider_new (halver->builder, &pace, bytes);

  if (divider == NULL)
    motley_search_report_no_memory (search);
  halver->divider = divider;
  return solve_parts (halver);
}

/* Ways serve as slides here, of a box that is mirrored. */
static void
play_log (Halver *halver, MotleyBox *box, const MotleyDeadline *deadline)
{
  GByteArray *log = halver->builder->log;
  guint n_played = 0;

  for (guint i = 0; i < halver->parts->len; i += 2)
    {
      guint start = g_array_index (halver->parts, guint, i);
      guint end = g_array_index (halver->parts, guint, i + 1), length = end - start;
      double seconds = motley_deadline_get_left (deadline) * 2 / (halver->parts->len - i);

      if (seconds > 0)
        length = motley_shorten_stretch (log->data + start, length, halver->search, seconds);
      for (; n_played < start + length; n_played++)
        motley_box_slide (box, log->data[n_played]);
      n_played = end;
    }
  motley_box_conclude (box);
}

gboolean
motley_halve (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed)
{
  MotleyDeadline deadline = motley_pace_allow (search, seconds);
  double part_seconds =
      MIN ((1 - DIVIDING_SHARE) * seconds, MOST_SECONDS_PER_PART_CELL * box->n_tiles);
  g_autoptr (MotleyPlan) plan = motley_plan_new (box);
  g_autoptr (GByteArray) log = g_byte_array_new ();
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (MotleyBox) scratch = NULL;
  g_autoptr (MotleyBuilder) builder = NULL;
  Halver halver = { search, .random = motley_random_from_seed (seed), .parts = parts };

  motley_box_aim_at_corner (box);
  scratch = motley_box_copy (box);
  halver.builder = builder = motley_builder_new (scratch, plan);
  builder->log = log;
  if (!write_log (&halver, seconds - part_seconds))
    return FALSE;
  play_log (&halver, box, &deadline);
  return TRUE;
}
