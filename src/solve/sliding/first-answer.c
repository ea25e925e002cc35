/* The methods make their moves on one box, from the start onwards. So the moves so far can be
 * offered as an opening long before there is an answer. */

#include "solve/sliding/first-answer.h"

#include "solve/sliding/build/mend.h"
#include "solve/sliding/drift/pass.h"
#include "solve/sliding/haul/haul.h"
#include "solve/sliding/splice/splice.h"

#define MOST_STEPS_TO_SPLICE 300000 /* of Manhattan distance; more would take many seconds */
#define LEAST_STEPS_TO_OPEN_SPLICING 10000
#define LEAST_STEPS_TO_OPEN 1000000
#define MOST_HAULING_SECONDS_PER_STEP 3e-7
#define SHORT_OPENING 20000
#define LONG_OPENING 2000000 /* hours of play, even at a hundred moves a second */
#define BYTES_PER_CELL 72
#define BYTES_PER_STEP 1.25 /* for an answer of three times the Manhattan distance */

typedef struct
{
  MotleySearch *search;
  MotleyBox *box;
  MotleyMoveList *opening;
} Opener;

static void
push_moves (MotleyMoveList *list, const MotleyMoveList *source, gsize from, gsize to)
{
  for (gsize i = from; i < to; i++)
    motley_move_list_push (list, motley_move_list_get (source, i));
}

/* A later move may undo the opening's last ones, and the box then drops both. This puts them back.
 */
static void
restore_opening (Opener *opener)
{
  MotleyMoveList *moves = opener->box->moves, *restored;
  gsize length = motley_move_list_get_length (moves), n_shared = 0;
  gsize n_promised = motley_move_list_get_length (opener->opening);

  while (n_shared < MIN (length, n_promised) &&
         motley_move_list_get (moves, n_shared) == motley_move_list_get (opener->opening, n_shared))
    n_shared++;
  if (n_shared == n_promised)
    return;

  restored = motley_move_list_new (&motley_sliding_rules);
  push_moves (restored, opener->opening, 0, n_promised);
  for (gsize i = n_promised; i > n_shared; i--)
    motley_move_list_push (restored, motley_move_list_get (opener->opening, i - 1) ^ 1);
  push_moves (restored, moves, n_shared, length);
  motley_move_list_unref (moves);
  opener->box->moves = restored;
}

/* Offers the first half of the moves, which later ones are most unlikely to undo. */
static void
extend_opening (Opener *opener)
{
  gsize length;

  restore_opening (opener);
  length = motley_move_list_get_length (opener->box->moves) / 2;
  if (length <= motley_move_list_get_length (opener->opening))
    return;
  motley_move_list_unref (opener->opening);
  opener->opening = motley_move_list_new (&motley_sliding_rules);
  push_moves (opener->opening, opener->box->moves, 0, length);
  motley_search_offer_opening (opener->search, opener->opening);
}

/* Mending alone is quick, and still far shorter than filling a box that is mostly solved. */
static gboolean
splice (Opener *opener, guint64 steps)
{
  if (steps >= LEAST_STEPS_TO_OPEN_SPLICING)
    {
      motley_splice_begin (opener->box, opener->search);
      extend_opening (opener);
    }
  if (steps > MOST_STEPS_TO_SPLICE)
    return motley_mend (opener->box, opener->search);
  return motley_splice (opener->box, opener->search, 0, 0);
}

/* A large regular board that is flat is hauled, in half the moves that drifting would take. */
static gboolean
approach_and_build (Opener *opener, guint64 steps)
{
  static const gsize openings[] = { SHORT_OPENING, LONG_OPENING };
  MotleyBox *box = opener->box;
  gboolean hauls = steps >= LEAST_STEPS_TO_OPEN && motley_haul_suits (box) &&
                   motley_haul_get_least_seconds (box) < MOST_HAULING_SECONDS_PER_STEP * steps;

  motley_box_aim_at_corner (box);
  for (guint i = 0;
       i < G_N_ELEMENTS (openings) && steps >= MAX (LEAST_STEPS_TO_OPEN, 4 * openings[i]); i++)
    {
      if (hauls)
        motley_haul_near (box, opener->search, 0, 2 * openings[i], i);
      else
        motley_pass_hurry (box, opener->search, 2 * openings[i]);
      extend_opening (opener);
    }
  if (hauls)
    motley_haul_near (box, opener->search, 0, G_MAXSIZE, 0);
  return motley_pass_finish (box, opener->search, 0);
}

void
motley_first_answer_find (MotleySearch *search)
{
  g_autoptr (MotleyBox) box = motley_box_new_trimmed (motley_search_get_board (search));
  Opener opener = { search, box, motley_move_list_new (&motley_sliding_rules) };
  guint64 steps = motley_box_measure (box);
  gboolean splices =
      steps <= MAX (MOST_STEPS_TO_SPLICE, box->n_tiles / 2) && motley_splice_suits (box);

  if (splices ? splice (&opener, steps) : approach_and_build (&opener, steps))
    {
      restore_opening (&opener);
      motley_search_offer (search, box->moves);
    }
  motley_move_list_unref (opener.opening);
}

gsize
motley_first_answer_get_memory (const MotleyBoard *board)
{
  return (gsize) board->n_cells * BYTES_PER_CELL +
         (gsize) (BYTES_PER_STEP * motley_sliding_manhattan (board));
}
