/* Shared row schedules: short answers for large, well scrambled boards.
 *
 * An orbit holds 3.6 bits and a flip can carry about log₂ k, so a short answer must make each flip
 * serve several orbits. The row bands are solved in blocks of a few. A block runs one fixed
 * schedule of row flips, which all column bands share, and each column band is flipped at the
 * moments that solve its own orbits in the block (schedule.c). Time goes into trying schedules, and
 * assignments of bands to each (assignment.c); block-answer.c chains the blocks.
 *
 * A row band outside the block sees only column flips. These commute, so they cancel as long as
 * every column band ends in the frame that it began in. Blocks therefore do not disturb each other,
 * and since three flips of a row band can make any arrangement, small blocks never fail. */

#include "solve/ksquare/schedules/blocks.h"

#include <math.h>

#include "solve/attempts.h"
#include "solve/ksquare/schedules/block-answer.h"

#define SKETCH_BLOCK_SIZE 3 /* up to here no column can cost MOTLEY_COURSE_NEVER */

/* Larger courses leave too little time to try many. */
#define MAX_BLOCK_SIZE (MOTLEY_MAX_SLOTS - 1)
#define MAX_BANDS_WITH_EXTRA_SLOT 100

/* Only to pick a block size; the clock sets the pace. */
#define COURSES_PER_ATTEMPT 14

/* The last of the time would gain little, and an attempt that ends late is lost. */
#define PLANNED_SHARE 0.85

/* More would buy little, and a 1000×1000 is promised to fit in 300 MB. */
#define MAX_MEMORY ((gsize) 200 << 20)

/* A schedule and its courses, for full column bands and for the middle column. */
typedef struct
{
  MotleySchedule schedule;
  MotleyCourse *free_ending[2], *guided[2];
  double seconds_to_make;
} Plan;

typedef struct
{
  MotleySearch *search;
  MotleyRandom random;
  MotleyStanding standing;
  Plan *plan; /* the latest block's */
  gboolean shows_progress;
} Attempt;

typedef struct
{
  const MotleyOrbitGrid *grid;
  MotleySearch *search;
  MotleyDeadline deadline;
  guint64 seed;
  guint block_size;
} Job;

/* More columns make it worth more row flips to spare each of them some. The curve is a fit. */
static double
get_steps_per_slot (const MotleyOrbitGrid *grid)
{
  return 2.4 + 0.25 * pow (grid->n_bands, 0.83);
}

/* The middle row doubles its block's course. Where courses are long, it takes a band's place. */
static gboolean
middle_takes_a_place (const MotleyOrbitGrid *grid)
{
  return grid->k % 2 == 1 && grid->n_bands > MAX_BANDS_WITH_EXTRA_SLOT;
}

static void
clear_courses (MotleyCourse *courses[2])
{
  g_clear_pointer (&courses[0], motley_course_free);
  g_clear_pointer (&courses[1], motley_course_free);
}

static void
free_plan (Plan *plan)
{
  clear_courses (plan->free_ending);
  clear_courses (plan->guided);
  g_free (plan);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Plan, free_plan)

/* Makes them on first use. NULL if the search should stop. */
static MotleyCourse **
get_courses (Attempt *attempt, Plan *plan, gboolean guided)
{
  MotleyCourse **courses = guided ? plan->guided : plan->free_ending;
  MotleyDeadline making = motley_search_allow (attempt->search, INFINITY);

  for (guint middle = 0; middle <= attempt->standing.grid->k % 2; middle++)
    if (courses[middle] == NULL)
      {
        courses[middle] = motley_course_new (&plan->schedule, middle, guided, attempt->search);
        if (courses[middle] == NULL)
          return NULL;
        plan->seconds_to_make = MAX (plan->seconds_to_make, motley_deadline_get_spent (&making));
      }
  return courses;
}

static void
shuffle_waiting (Attempt *attempt)
{
  guint *waiting = attempt->standing.waiting;

  for (guint i = attempt->standing.n_waiting; i > 1; i--)
    {
      guint other = motley_random_below (&attempt->random, i), band = waiting[other];

      waiting[other] = waiting[i - 1];
      waiting[i - 1] = band;
    }
}

/* Its slots have the parities of some waiting bands. */
static Plan *
draw_plan (Attempt *attempt, guint size, gboolean has_middle)
{
  const MotleyStanding *standing = &attempt->standing;
  Plan *plan = g_new0 (Plan, 1);

  shuffle_waiting (attempt);
  plan->schedule.has_middle = has_middle;
  plan->schedule.n_slots = has_middle + size;
  plan->schedule.odd_slots = has_middle && standing->odd_rows[standing->grid->k / 2];
  for (guint i = 0; i < size; i++)
    plan->schedule.odd_slots |= standing->odd_rows[standing->waiting[standing->n_waiting - 1 - i]]
                                << (has_middle + i);
  motley_schedule_draw (&plan->schedule, get_steps_per_slot (standing->grid), &attempt->random);
  return plan;
}

static MotleyAssignment
try_plan (Attempt *attempt, Plan *plan, gboolean last, MotleyDeadline deadline)
{
  MotleyCourse **courses = get_courses (attempt, plan, last);

  if (courses == NULL)
    return (MotleyAssignment){ .cost = G_MAXUINT };

  /* If there will be time for other schedules, share it between making them and assigning bands. */
  if (4 * plan->seconds_to_make < motley_deadline_get_left (&deadline))
    deadline = motley_deadline_within (&deadline, plan->seconds_to_make);
  return motley_assignment_choose (&attempt->standing, &plan->schedule, courses, &deadline,
                                   attempt->search);
}

/* Leaves the best schedule in the attempt. The one before is tried first, being made already. */
static MotleyAssignment
plan_block (Attempt *attempt, guint size, gboolean has_middle, gboolean last, double seconds)
{
  MotleyDeadline deadline = motley_search_allow (attempt->search, seconds);
  MotleyAssignment best;

  if (attempt->plan == NULL || attempt->plan->schedule.n_slots != has_middle + size ||
      attempt->plan->schedule.has_middle != has_middle)
    {
      g_clear_pointer (&attempt->plan, free_plan);
      attempt->plan = draw_plan (attempt, size, has_middle);
    }
  best = try_plan (attempt, attempt->plan, last, deadline);

  /* A new schedule is made, assigned bands, and made again with its guide if it wins. */
  while (3 * attempt->plan->seconds_to_make < motley_deadline_get_left (&deadline) &&
         !motley_search_should_stop (attempt->search))
    {
      g_autoptr (Plan) rival = draw_plan (attempt, size, has_middle);
      double spare = motley_deadline_get_left (&deadline) - attempt->plan->seconds_to_make;
      MotleyAssignment assignment;

      /* There is room for one guide only. */
      clear_courses (attempt->plan->guided);
      assignment = try_plan (attempt, rival, last, motley_deadline_within (&deadline, spare));

      if (assignment.cost < best.cost)
        {
          free_plan (attempt->plan);
          attempt->plan = g_steal_pointer (&rival);
          best = assignment;
        }
    }
  return best;
}

/* Rather than flip an odd column band, count it as starting in a frame with one line flipped. */
static void
take_standing (MotleyStanding *standing, const MotleyOrbitGrid *grid, gboolean opposite)
{
  standing->grid = grid;
  standing->origins_open = TRUE;
  for (guint band = 0; band < grid->n_bands; band++)
    {
      gboolean middle = motley_orbit_grid_is_middle (grid, band);
      guint origin = 0;

      if (motley_orbit_grid_band_is_odd (grid, MOTLEY_COLUMNS, band) != opposite)
        origin = middle ? MOTLEY_SIDE_BOTH : MOTLEY_SIDE_NEAR;
      standing->columns[band] = (MotleyColumn){ origin, 1 << origin };
      standing->odd_rows[band] =
          motley_orbit_grid_band_is_odd (grid, MOTLEY_ROWS, band) != opposite;
      if (!middle)
        standing->waiting[standing->n_waiting++] = band;
    }
}

static void
report_progress (const Attempt *attempt)
{
  gboolean is_first = motley_search_get_best_length (attempt->search) == G_MAXUINT64;

  motley_search_report (attempt->search,
                        is_first ? MOTLEY_PHASE_FIRST_ANSWER : MOTLEY_PHASE_SHORTENING,
                        1 - (double) attempt->standing.n_waiting / attempt->standing.grid->n_bands);
}

static gboolean
write_blocks (Attempt *attempt,
              MotleyBlockAnswer *answer,
              guint block_size,
              const MotleyDeadline *deadline)
{
  MotleyStanding *standing = &attempt->standing;
  guint n_places = standing->n_waiting + middle_takes_a_place (standing->grid);
  double seconds_to_write = 0;

  for (guint n_blocks = (n_places + block_size - 1) / block_size; n_blocks > 0; n_blocks--)
    {
      gboolean last = n_blocks == 1;
      double share = motley_deadline_get_left (deadline) / n_blocks - seconds_to_write;
      MotleyAssignment assignment =
          plan_block (attempt, standing->n_waiting / n_blocks,
                      standing->origins_open && standing->grid->k % 2 == 1, last, share);
      MotleyCourse **courses = get_courses (attempt, attempt->plan, TRUE);
      MotleyDeadline writing = motley_deadline_within (deadline, INFINITY);

      if (courses == NULL || motley_search_should_stop (attempt->search) ||
          !motley_block_answer_add_block (answer, standing, &attempt->plan->schedule, courses,
                                          &assignment, last))
        return FALSE;
      seconds_to_write = motley_deadline_get_spent (&writing);
      if (attempt->shows_progress)
        report_progress (attempt);
    }
  return TRUE;
}

/* Attempts differ in which lines serve as rows and, for even k, in the bands' parities. */
static MotleyMoveList *
run_attempt (guint number, gconstpointer data)
{
  const Job *job = data;
  gboolean transposed = number % 2, opposite = job->grid->k % 2 == 0 && number / 2 % 2 == 1;
  g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_copy (job->grid);
  g_autoptr (MotleyBlockAnswer) answer = motley_block_answer_new (grid);
  Attempt attempt = { .search = job->search,
                      .random = motley_random_from_seed (job->seed << 16 | number),
                      .shows_progress = number == 0 };
  gboolean written;

  if (transposed)
    motley_orbit_grid_transpose (grid);
  take_standing (&attempt.standing, grid, opposite);
  written = write_blocks (&attempt, answer, job->block_size, &job->deadline);
  g_clear_pointer (&attempt.plan, free_plan);
  return written ? motley_block_answer_finish (answer, transposed) : NULL;
}

void
motley_blocks_sketch (const MotleyOrbitGrid *grid, MotleySearch *search)
{
  Job job = { .grid = grid,
              .search = search,
              .deadline = motley_search_allow (search, 0),
              .block_size = SKETCH_BLOCK_SIZE };

  motley_attempts_offer (search, 1, run_attempt, &job);
}

static double
count_states (const MotleyOrbitGrid *grid, guint block_size)
{
  gboolean doubled = grid->k % 2 == 1 && !middle_takes_a_place (grid);

  return (doubled ? 2 : 1) * pow (MOTLEY_N_ORBITS / 2.0, block_size);
}

static double
count_steps (const MotleyOrbitGrid *grid, guint block_size)
{
  return MIN (MOTLEY_MAX_STEPS, block_size * get_steps_per_slot (grid));
}

/* A state takes a byte for each step of a guide, and some for costs and prices. An orbit takes some
 * in the answer. */
static double
estimate_memory (const MotleyOrbitGrid *grid, guint block_size)
{
  return count_states (grid, block_size) * (count_steps (grid, block_size) + 40) +
         48.0 * grid->n_bands * grid->n_bands;
}

static double
estimate_seconds (const MotleyOrbitGrid *grid, guint block_size)
{
  return count_states (grid, block_size) * count_steps (grid, block_size) *
         MOTLEY_COURSE_NANOSECONDS / 1e9;
}

void
motley_blocks_search (const MotleyOrbitGrid *grid, MotleySearch *search, double seconds, guint seed)
{
  double memory = MIN (MAX_MEMORY, motley_search_get_memory (search) / 2);
  Job job = { grid, search, motley_search_allow (search, PLANNED_SHARE * seconds), seed,
              MAX_BLOCK_SIZE };
  guint n_attempts;

  while (job.block_size > SKETCH_BLOCK_SIZE &&
         (estimate_memory (grid, job.block_size) > memory ||
          estimate_seconds (grid, job.block_size) * COURSES_PER_ATTEMPT > seconds))
    job.block_size--;
  n_attempts = CLAMP (memory / estimate_memory (grid, job.block_size), 1,
                      motley_search_get_n_threads (search));
  motley_attempts_offer (search, n_attempts, run_attempt, &job);
}
