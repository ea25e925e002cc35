/* Shares the time among the beams. A board that fits in one patch is best solved as one, in any
 * order that the score likes. A larger one gets a pass, whose last patchful is then solved again in
 * that way. The rest of the time goes to other stretches of the answer. */

#include "solve/sliding/learnt/beams.h"

#include "solve/sliding/drift/pace.h"
#include "solve/sliding/drift/pass.h"
#include "solve/sliding/shorten/patch.h"
#include "solve/sliding/shorten/shorten.h"

#define ENDING_SHARE 0.85 /* of the time that a pass leaves */
#define POOR_RATIO 2 /* to the bound; only a beam that has lost its way leaves such an answer */

static void
improve_small (MotleySearch *search, const MotleyDeadline *deadline)
{
  guint64 length = motley_search_get_best_length (search);

  motley_shorten_ending (search, ENDING_SHARE * motley_deadline_get_left (deadline));
  if (motley_search_get_best_length (search) == length &&
      length > POOR_RATIO * motley_search_get_bound (search))
    motley_pass_search (search, motley_deadline_get_left (deadline) / 2);
}

/* The ending gets time in proportion to its cells. */
static void
improve_large (MotleySearch *search, const MotleyDeadline *deadline)
{
  double n_cells = motley_search_get_board (search)->n_cells;
  double share = n_cells / (n_cells + MOTLEY_PATCH_MAX_CELLS);

  motley_pass_search (search, share * motley_deadline_get_left (deadline));
  if (motley_search_get_best_length (search) <= MOTLEY_MOST_MOVES_TO_SHORTEN)
    motley_shorten_ending (search, ENDING_SHARE * motley_deadline_get_left (deadline));
}

void
motley_beams_improve (MotleySearch *search, double seconds)
{
  MotleyDeadline deadline = motley_pace_allow (search, seconds);

  if (motley_shorten_takes_whole (search))
    improve_small (search, &deadline);
  else
    improve_large (search, &deadline);
  if (motley_search_get_best_length (search) <= MOTLEY_MOST_MOVES_TO_SHORTEN)
    motley_shorten (search, motley_deadline_get_left (&deadline));
}
