/* Shortens an answer by solving stretches of it afresh. A stretch moves only the tiles round the
 * gap's path, so it is a small puzzle of its own, a patch (patch.c), whose goal is the way in which
 * the stretch leaves those tiles. A beam search (beam.c) looks for a shorter answer to the patch.
 *
 * Any answer to the patch has the same effect on the whole board as the stretch, so it can take the
 * stretch's place and the rest of the answer still holds. The same goes for an answer to the
 * inverse patch, played backwards.
 *
 * Stretches, directions and weights are picked at random. A beam's luck differs from try to try, so
 * many tries beat one that is as wide as all together. An answer of equal length is taken too,
 * since it gives later tries new stretches to work on. */

#include "solve/sliding/shorten/shorten.h"

#include <math.h>

#include "solve/sliding/shorten/beam.h"

#define MIN_STRETCH 24
#define MAX_STRETCH 2048
#define MIN_WIDTH 32
#define STATES_PER_SECOND 2e7 /* roughly; it only sets the width */
#define TRIES 30              /* how often a thread should have time to go over the whole answer */
#define SECONDS_PER_OFFERED_MOVE 1e-6 /* keeps replaying to a few percent of the time */

typedef struct
{
  MotleySearch *search;
  MotleyDeadline deadline;
  guint width; /* of the beams, if memory allows */

  GMutex lock;
  GByteArray *moves;
  MotleyDeadline next_offer;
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
  shortener->next_offer =
      motley_search_allow (shortener->search, SECONDS_PER_OFFERED_MOVE * shortener->moves->len);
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
  if (motley_deadline_has_passed (&shortener->next_offer))
    offer_locked (shortener);
}

static MotleyPatchWeights
draw_weights (MotleyRandom *random)
{
  return (MotleyPatchWeights){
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

  return MIN (shortener->width, motley_patch_beam_fit_width (patch, n_moves, memory));
}

static void
try_stretch (Shortener *shortener, MotleyRandom *random)
{
  gboolean backwards = motley_random_below (random, 2);
  MotleyPatchBeamOptions options = { draw_weights (random), .deadline = shortener->deadline };
  Stretch old, new;
  MotleyPatch patch;
  int length;

  pick_stretch (shortener, random, backwards, &old);
  old.n_moves = motley_patch_init (&patch, old.moves, old.n_moves);
  options.max_moves = old.n_moves;
  options.width = choose_width (shortener, &patch, old.n_moves);
  length = motley_patch_beam_solve (&patch, &options, shortener->search, new.moves);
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
  MotleyRandom random =
      motley_random_from_seed ((guint64) (shortener->deadline.starts_at * G_USEC_PER_SEC) + thread);

  while (!motley_deadline_has_passed (&shortener->deadline) &&
         !motley_search_should_stop (shortener->search))
    try_stretch (shortener, &random);
}

void
motley_shorten (MotleySearch *search, double seconds)
{
  g_autoptr (MotleySolution) best = motley_search_dup_best (search);
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  double width = seconds * STATES_PER_SECOND / (TRIES * motley_solution_get_length (best));
  Shortener shortener = {
    .search = search,
    .deadline = motley_search_allow (search, seconds),
    .width = CLAMP (width, MIN_WIDTH, G_MAXINT),
    .moves = moves,
    .next_offer = motley_search_allow (search, 0),
  };

  g_byte_array_set_size (moves, motley_solution_get_length (best));
  for (guint i = 0; i < moves->len; i++)
    moves->data[i] = motley_move_list_get (best->moves, i);

  g_mutex_init (&shortener.lock);
  motley_search_run_parallel (search, work, &shortener);
  offer_locked (&shortener);
  g_mutex_clear (&shortener.lock);
}
