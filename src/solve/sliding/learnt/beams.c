#include "solve/sliding/learnt/beams.h"

#include "solve/sliding/drift/pass.h"
#include "solve/sliding/shorten/shorten.h"

#define MOST_MOVES_TO_SHORTEN 200000

/* Beams on the whole board, or on stretches of the answer: the smaller the board, the more the
 * second kind can do. */
static double
choose_shortening_share (MotleySearch *search)
{
  guint n_cells = motley_search_get_board (search)->n_cells;
  guint64 length = motley_search_get_best_length (search);

  if (length > MOST_MOVES_TO_SHORTEN)
    return 0;
  if (n_cells <= 64 || length <= 200)
    return 0.9;
  return n_cells <= 128 ? 0.5 : 0.1;
}

void
motley_beams_improve (MotleySearch *search, double seconds)
{
  MotleyDeadline deadline = motley_search_allow (search, seconds);

  motley_pass_search (search, motley_deadline_get_left (&deadline) *
                                  (1 - choose_shortening_share (search)));
  if (choose_shortening_share (search) > 0)
    motley_shorten (search, motley_deadline_get_left (&deadline));
}
