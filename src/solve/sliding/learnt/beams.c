/* Shares the time among the beams. A board that fits in one patch is best solved as one, in any
 * order that the score likes. A larger one gets a pass. Either way the rest of the time goes to
 * stretches of the answer. */

#include "solve/sliding/learnt/beams.h"

#include "solve/sliding/drift/pace.h"
#include "solve/sliding/drift/pass.h"
#include "solve/sliding/shorten/shorten.h"

#define WHOLE_SHARE 0.8
#define PASS_SHARE 0.95
#define MOST_MOVES_TO_SHORTEN 200000
#define POOR_RATIO 2 /* to the bound; only a beam that has lost its way leaves such an answer */

void
motley_beams_improve (MotleySearch *search, double seconds)
{
  MotleyDeadline deadline = motley_pace_allow (search, seconds);
  guint64 length = motley_search_get_best_length (search);

  if (!motley_shorten_whole (search, WHOLE_SHARE * seconds))
    motley_pass_search (search, (length > MOST_MOVES_TO_SHORTEN ? 1 : PASS_SHARE) *
                                    motley_deadline_get_left (&deadline));
  else if (motley_search_get_best_length (search) == length &&
           length > POOR_RATIO * motley_search_get_bound (search))
    motley_pass_search (search, motley_deadline_get_left (&deadline) / 2);

  if (motley_search_get_best_length (search) <= MOST_MOVES_TO_SHORTEN)
    motley_shorten (search, motley_deadline_get_left (&deadline));
}
