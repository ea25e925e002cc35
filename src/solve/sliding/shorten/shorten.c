/* A stretch of an answer may be swapped for any moves with the same effect. So stretches are picked
 * at random and solved afresh as small puzzles, forwards or backwards and with varying weights. A
 * beam's luck differs from try to try, so many tries beat one that is as wide as all together. */

#include "solve/sliding/shorten/shorten.h"

#include <math.h>

#include "solve/sliding/shorten/beam.h"

#define MIN_STRETCH 24
#define MAX_STRETCH 2048
#define MIN_WIDTH 32
#define STATES_PER_SECOND 2e7 /* roughly; it only sets the width */
#define TRIES 30              /* how often a thread should have time to go over the whole answer */
#define MICROSECONDS_PER_OFFERED_MOVE 1 /* keeps replaying to a few percent of the time */

typedef struct
{
  MotleySearch *search;
  gint64 started_at, deadline;

  GMutex lock;
  GByteArray *moves;
  gint64 offered_at;
} Shortener;

typedef struct
{
  guint8 moves[MAX_STRETCH];
  guint n_moves;
} Stretch;

static double
draw_fraction (MotleyRandom *random)
{
  return motley_random_below (random, 1 << 24) / (double) (1 << 24);
}

static void
offer_locked (Shortener *shortener)
{
  const MotleyBoard *board = motley_search_get_board (shortener->search);
  g_autoptr (MotleyMoveList) list = motley_move_list_new (board->rules);

  if (shortener->moves->len >= motley_search_get_best_length (shortener->search))
    return;
  for (guint i = 0; i < shortener->moves->len; i++)
    motley_move_list_push (list, shortener->moves->data[i]);
  motley_search_offer (shortener->search, list);
  shortener->offered_at = g_get_monotonic_time ();
}

/* A stretch may overhang either end, which makes the ends and the whole answer likelier. */
static void
pick_stretch (Shortener *shortener, MotleyRandom *random, gboolean backwards, Stretch *stretch)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shortener->lock);
  int length = shortener->moves->len;
  int longest = MIN (length * 3 / 2, MAX_STRETCH);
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
  if (backwards)
    motley_moves_invert (stretch->moves, size);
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
  if (g_get_monotonic_time () - shortener->offered_at > moves->len * MICROSECONDS_PER_OFFERED_MOVE)
    offer_locked (shortener);
}

static MotleyWeights
draw_weights (MotleyRandom *random)
{
  return (MotleyWeights){
    .square = motley_random_below (random, 3),
    .axis_square = motley_random_below (random, 2),
    .relief = 2 + motley_random_below (random, 6),
    .conflict = 26 + motley_random_below (random, 12),
  };
}

static guint
choose_width (const Shortener *shortener, const MotleyPatch *patch, guint n_moves)
{
  MotleySearch *search = shortener->search;
  gsize memory = motley_search_get_memory (search) / 2 / motley_search_get_n_threads (search);
  double seconds = (double) (shortener->deadline - shortener->started_at) / G_USEC_PER_SEC;
  double width = seconds * STATES_PER_SECOND / (TRIES * shortener->moves->len);

  return MIN (MAX (width, MIN_WIDTH), motley_beam_fit_width (patch, n_moves, memory));
}

static void
try_stretch (Shortener *shortener, MotleyRandom *random)
{
  gboolean backwards = motley_random_below (random, 2);
  MotleyBeamOptions options = { draw_weights (random), .deadline = shortener->deadline };
  Stretch old, new;
  MotleyPatch patch;
  int length;

  pick_stretch (shortener, random, backwards, &old);
  old.n_moves = motley_patch_init (&patch, old.moves, old.n_moves);
  options.max_moves = old.n_moves;
  options.width = choose_width (shortener, &patch, old.n_moves);
  length = motley_beam_solve (&patch, &options, shortener->search, new.moves);
  if (length < 0)
    return;

  new.n_moves = length;
  if (backwards)
    {
      motley_moves_invert (old.moves, old.n_moves);
      motley_moves_invert (new.moves, new.n_moves);
    }
  replace_stretch (shortener, &old, &new);
}

static void
work (guint thread, gpointer data)
{
  Shortener *shortener = data;
  MotleyRandom random = motley_random_from_seed (shortener->started_at + thread);

  while (g_get_monotonic_time () < shortener->deadline &&
         !motley_search_should_stop (shortener->search))
    try_stretch (shortener, &random);
}

void
motley_shorten (MotleySearch *search, double seconds)
{
  g_autoptr (MotleySolution) best = motley_search_dup_best (search);
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  gint64 now = g_get_monotonic_time ();
  Shortener shortener = {
    .search = search,
    .started_at = now,
    .deadline = now + (gint64) (seconds * G_USEC_PER_SEC),
    .moves = moves,
  };

  g_byte_array_set_size (moves, motley_solution_get_length (best));
  for (guint i = 0; i < moves->len; i++)
    moves->data[i] = motley_move_list_get (best->moves, i);

  g_mutex_init (&shortener.lock);
  motley_search_run_parallel (search, work, &shortener);
  offer_locked (&shortener);
  g_mutex_clear (&shortener.lock);
}
