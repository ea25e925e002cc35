#include "solve/sliding/drift/pace.h"

#define FIRST_GUESS 1e-7 /* seconds for a node */
#define FIRST_NODES 4096
#define MEMORY 0.99 /* the share of earlier timings that a check keeps */

MotleyPace
motley_pace_start (MotleySearch *search, double seconds, guint max_width)
{
  return (MotleyPace){
    .search = search,
    .max_width = max_width,
    .deadline = motley_search_allow (search, seconds),
    .recent_time = FIRST_NODES * FIRST_GUESS,
    .recent_nodes = FIRST_NODES,
  };
}

void
motley_pace_expect (MotleyPace *pace, double levels_left)
{
  double now = motley_deadline_get_spent (&pace->deadline);

  if (pace->n_unchecked > 0)
    {
      pace->recent_time = pace->recent_time * MEMORY + (now - pace->checked_at);
      pace->recent_nodes = pace->recent_nodes * MEMORY + pace->n_unchecked;
    }
  pace->checked_at = now;
  pace->n_unchecked = 0;

  pace->affordable = motley_deadline_get_left (&pace->deadline) * pace->recent_nodes /
                     pace->recent_time / levels_left;
  pace->width = MIN (MAX (pace->affordable, MOTLEY_MIN_WIDTH), pace->max_width);
  pace->stopped = motley_search_should_stop (pace->search);
}
