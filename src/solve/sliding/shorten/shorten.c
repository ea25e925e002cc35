/* Shortens an answer by solving stretches of it afresh. A stretch moves only the tiles round the
 * gap's path, so it is a small puzzle of its own, a patch (patch.c), whose goal is the way in which
 * the stretch leaves those tiles. A beam search (beam.c) looks for a shorter answer to the patch.
 *
 * Any answer to the patch has the same effect on the whole board as the stretch, so it can take the
 * stretch's place and the rest of the answer still holds. The same goes for an answer to the
 * inverse patch, played backwards.
 *
 * The longest stretch is the answer's ending, which on a small board is all of it. Other stretches
 * and directions are picked at random, and a whim changes the score a little, so that a second try
 * is not the first again. An answer of equal length is taken too, since it gives later tries new
 * stretches to work on. */

#include "solve/sliding/shorten/shorten.h"

#include <math.h>

#include "core/random.h"
#include "solve/sliding/shorten/beam.h"

#define MIN_STRETCH 24
#define MAX_STRETCH 1000 /* of those that are picked at random */
#define MIN_WIDTH 32
#define LEAST_TRY_COST 2000   /* in nanoseconds of work */
#define STATES_PER_SECOND 1e7 /* roughly; it only sets the width */
#define TRIES 10              /* how often a thread should have time to go over the whole answer */
#define WORK_PER_MOVE 10      /* in nanoseconds, to replay an answer */
#define SECONDS_PER_OFFERED_MOVE 1e-6 /* keeps replaying to a few percent of the time */

typedef struct
{
  MotleySearch *search;
  MotleyDeadline deadline;
  guint width; /* of the beams on stretches, if time and memory allow */

  GMutex lock;
  GByteArray *moves;
  MotleyDeadline next_offer;
} Shortener;

typedef struct
{
  guint8 moves[MOTLEY_PATCH_MAX_MOVES];
  guint n_moves;
  gboolean is_inverted;
} Stretch;

static double
draw_fraction (MotleyRandom *random)
{
  return motley_random_below (random, 1 << 24) / (double) (1 << 24);
}

static void
offer (MotleySearch *search, const GByteArray *moves)
{
  g_autoptr (MotleyMoveList) list = motley_move_list_new (motley_search_get_board (search)->rules);

  for (guint i = 0; i < moves->len; i++)
    motley_move_list_push (list, moves->data[i]);
  motley_search_offer (search, list);
  motley_work_count ((guint64) WORK_PER_MOVE * moves->len);
}

static void
offer_locked (Shortener *shortener)
{
  if (shortener->moves->len >= motley_search_get_best_length (shortener->search))
    return;
  offer (shortener->search, shortener->moves);
  shortener->next_offer =
      motley_pace_allow (shortener->search, SECONDS_PER_OFFERED_MOVE * shortener->moves->len);
}

/* A stretch may overhang either end, which makes the ends and the whole answer likelier. */
static void
pick_stretch (Shortener *shortener, MotleyRandom *random, Stretch *stretch)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shortener->lock);
  int length = shortener->moves->len;
  int longest = CLAMP (length * 3 / 2, 2 * MIN_STRETCH, MAX_STRETCH);
  int shortest = CLAMP (length * 2 / 5, MIN_STRETCH, 2 * MIN_STRETCH);
  int size = shortest * pow ((double) longest / shortest, draw_fraction (random));
  int overhang = size / 4;
  int start = size >= length
                  ? 0
                  : (int) motley_random_below (random, length - size + 2 * overhang + 1) - overhang;

  size = MIN (size, length);
  start = CLAMP (start, 0, length - size);
  memcpy (stretch->moves, shortener->moves->data + start, size);
  stretch->n_moves = size;
  stretch->is_inverted = FALSE;
}

static void
cancel_inverses (GByteArray *moves)
{
  guint n_kept = 0;

  for (guint i = 0; i < moves->len; i++)
    if (n_kept > 0 && moves->data[n_kept - 1] == (moves->data[i] ^ 1))
      n_kept--;
    else
      moves->data[n_kept++] = moves->data[i];
  g_byte_array_set_size (moves, n_kept);
}

/* Another thread may have changed the answer. But the effect of moves does not depend on where they
 * are made, so the stretch can be replaced wherever it is found. */
static void
replace_stretch (Shortener *shortener, const Stretch *old, const Stretch *new)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shortener->lock);
  GByteArray *moves = shortener->moves;
  guint8 *found = memmem (moves->data, moves->len, old->moves, old->n_moves);

  if (found == NULL)
    return;
  memcpy (found, new->moves, new->n_moves);
  g_byte_array_remove_range (moves, found - moves->data + new->n_moves,
                             old->n_moves - new->n_moves);
  cancel_inverses (moves);
  motley_work_count (2 * (guint64) moves->len);
  if (motley_deadline_has_passed (&shortener->next_offer))
    offer_locked (shortener);
}

static void
invert (Stretch *stretch)
{
  motley_moves_invert (stretch->moves, stretch->n_moves);
  stretch->is_inverted = !stretch->is_inverted;
}

/* Cuts @old down to what fits in a patch, and looks for moves that do the same and are at least
 * @saving fewer. Leaves both stretches the right way round. */
static gboolean
solve_stretch (
    MotleyPatchBeam *beam, Stretch *old, guint saving, guint64 whim, MotleyPace *pace, Stretch *new)
{
  MotleyPatchOptions options = { .whim = whim };
  MotleyPatch patch;
  int length = -1;

  motley_work_count (LEAST_TRY_COST);
  old->n_moves = motley_patch_init (&patch, old->moves, old->n_moves);
  if (old->n_moves >= saving)
    {
      options.score = motley_score_get (MOTLEY_SCORE_PATCH, motley_chart_count_axes (&patch));
      options.max_moves = old->n_moves - saving;
      length = motley_patch_beam_solve (beam, &patch, &options, pace, new->moves);
    }

  new->n_moves = MAX (length, 0);
  new->is_inverted = old->is_inverted;
  if (old->is_inverted)
    {
      invert (old);
      invert (new);
    }
  return length >= 0;
}

static MotleyPatchBeam *
make_beam (MotleySearch *search)
{
  MotleyPatchBeam *beam = motley_patch_beam_new ();

  if (beam == NULL)
    motley_search_report_no_memory (search);
  return beam;
}

/* Under an effort the clock counts work, so this repeats too. */
static MotleyRandom
make_random (const Shortener *shortener, guint thread)
{
  return motley_random_from_seed ((guint64) (shortener->deadline.starts_at * G_USEC_PER_SEC) +
                                  thread);
}

static void
try_stretches (guint thread, gpointer data)
{
  Shortener *shortener = data;
  MotleySearch *search = shortener->search;
  MotleyRandom random = make_random (shortener, thread);
  g_autoptr (MotleyPatchBeam) beam = make_beam (search);

  while (beam != NULL && !motley_deadline_has_passed (&shortener->deadline) &&
         !motley_search_should_stop (search))
    {
      MotleyPace pace = motley_pace_start (search, motley_deadline_get_left (&shortener->deadline),
                                           shortener->width);
      Stretch old, new;

      pick_stretch (shortener, &random, &old);
      if (motley_random_below (&random, 2))
        invert (&old);
      if (solve_stretch (beam, &old, 0, motley_random_next (&random), &pace, &new))
        replace_stretch (shortener, &old, &new);
    }
}

static GByteArray *
unpack (const MotleyMoveList *list)
{
  GByteArray *moves = g_byte_array_new ();

  g_byte_array_set_size (moves, motley_move_list_get_length (list));
  for (guint i = 0; i < moves->len; i++)
    moves->data[i] = motley_move_list_get (list, i);
  return moves;
}

void
motley_shorten (MotleySearch *search, double seconds)
{
  g_autoptr (MotleySolution) best = motley_search_dup_best (search);
  g_autoptr (GByteArray) moves = unpack (best->moves);
  double width = seconds * STATES_PER_SECOND / (TRIES * motley_solution_get_length (best));
  Shortener shortener = {
    .search = search,
    .deadline = motley_pace_allow (search, seconds),
    .width = CLAMP (width, MIN_WIDTH, G_MAXINT),
    .moves = moves,
    .next_offer = motley_pace_allow (search, 0),
  };

  if (seconds <= 0 || motley_search_should_stop (search))
    return;
  g_mutex_init (&shortener.lock);
  motley_search_run_parallel (search, try_stretches, &shortener);
  offer_locked (&shortener);
  g_mutex_clear (&shortener.lock);
}

typedef struct
{
  MotleySearch *search;
  double seconds;
  GByteArray *moves;
  Stretch ending;
} Job;

/* As many of the last moves as one patch holds. */
static void
find_ending (const MotleyMoveList *list, Stretch *ending)
{
  gsize length = motley_move_list_get_length (list);
  MotleyPatch patch;

  ending->n_moves = MIN (length, MOTLEY_PATCH_MAX_MOVES);
  ending->is_inverted = FALSE;
  for (guint i = 0; i < ending->n_moves; i++)
    ending->moves[i] = motley_move_list_get (list, length - ending->n_moves + i);
  invert (ending);
  ending->n_moves = motley_patch_init (&patch, ending->moves, ending->n_moves);
  invert (ending);
}

gboolean
motley_shorten_takes_whole (MotleySearch *search)
{
  g_autoptr (MotleySolution) best = motley_search_dup_best (search);
  Stretch ending;

  find_ending (best->moves, &ending);
  return ending.n_moves == motley_solution_get_length (best);
}

/* Every other thread goes backwards, and those past the first two have whims. */
static void
try_ending (guint thread, gpointer data)
{
  const Job *job = data;
  MotleyPace pace = motley_pace_start (job->search, job->seconds, G_MAXUINT);
  g_autoptr (MotleyPatchBeam) beam = make_beam (job->search);
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  Stretch old = job->ending, new;

  pace.reports = thread == 0 && old.n_moves == job->moves->len;
  if (thread % 2 == 1)
    invert (&old);
  if (beam == NULL || !solve_stretch (beam, &old, 2, thread / 2, &pace, &new))
    return;

  g_byte_array_append (moves, job->moves->data, job->moves->len - old.n_moves);
  g_byte_array_append (moves, new.moves, new.n_moves);
  cancel_inverses (moves);
  offer (job->search, moves);
}

void
motley_shorten_ending (MotleySearch *search, double seconds)
{
  g_autoptr (MotleySolution) best = motley_search_dup_best (search);
  g_autoptr (GByteArray) moves = unpack (best->moves);
  Job job = { .search = search, .seconds = seconds, .moves = moves };

  find_ending (best->moves, &job.ending);
  if (seconds > 0 && !motley_search_should_stop (search))
    motley_search_run_parallel (search, try_ending, &job);
}

/* Forwards, and then backwards. */
guint
motley_shorten_stretch (guint8 *moves, guint n_moves, MotleySearch *search, double seconds)
{
  g_autoptr (MotleyPatchBeam) beam = make_beam (search);

  for (guint round = 0; round < 2 && beam != NULL; round++)
    {
      MotleyPace pace = motley_pace_start (search, seconds / 2, G_MAXUINT);
      Stretch old = { .n_moves = MIN (n_moves, MOTLEY_PATCH_MAX_MOVES) }, new;
      MotleyPatch patch;

      old.n_moves = motley_patch_init (&patch, moves, old.n_moves);
      memcpy (old.moves, moves, old.n_moves);
      if (round == 1)
        invert (&old);
      if (!solve_stretch (beam, &old, 2, 0, &pace, &new))
        continue;
      memcpy (moves, new.moves, new.n_moves);
      memmove (moves + new.n_moves, moves + old.n_moves, n_moves - old.n_moves);
      n_moves -= old.n_moves - new.n_moves;
    }
  return n_moves;
}
