#include "solve/sliding/drift/pace.h"

#define USUAL_NODE_COST 100
#define FIRST_WORK 5e-4 /* seconds that count as having gone at the usual speed */
#define REPORT_SECONDS 0.25
#define MEMORY 0.99 /* the share of earlier timings that a check keeps */

MotleyDeadline
motley_pace_allow (MotleySearch *search, double seconds)
{
  if (motley_search_repeats (search))
    return motley_deadline_new (MOTLEY_CLOCK_WORK, seconds);
  return motley_search_allow (search, seconds);
}

MotleyPace
motley_pace_start (MotleySearch *search, double seconds, guint max_width)
{
  return (MotleyPace){
    .search = search,
    .max_width = max_width,
    .memory = motley_search_get_memory (search) / 2 / motley_search_get_n_threads (search),
    .node_cost = USUAL_NODE_COST,
    .deadline = motley_pace_allow (search, seconds),
    .recent_time = FIRST_WORK,
    .recent_work = FIRST_WORK,
  };
}

static void
report (MotleyPace *pace, double now)
{
  double left = MIN (motley_deadline_get_left (&pace->deadline),
                     motley_search_get_seconds_left (pace->search));

  pace->reported_at = now;
  motley_search_report (pace->search, MOTLEY_PHASE_SHORTENING, now / (now + MAX (left, 0)));
}

void
motley_pace_expect (MotleyPace *pace, double levels_left)
{
  double now = motley_deadline_get_spent (&pace->deadline);
  double node_work = pace->node_cost / 1e9;

  if (pace->n_unchecked > 0)
    {
      pace->recent_time = pace->recent_time * MEMORY + (now - pace->checked_at);
      pace->recent_work = pace->recent_work * MEMORY + pace->n_unchecked * node_work;
    }
  pace->checked_at = now;
  pace->n_unchecked = 0;
  if (pace->reports && now > pace->reported_at + REPORT_SECONDS)
    report (pace, now);

  pace->affordable = motley_deadline_get_left (&pace->deadline) * pace->recent_work /
                     pace->recent_time / (node_work * levels_left);
  pace->width = MIN (MAX (pace->affordable, MOTLEY_MIN_WIDTH), pace->max_width);
  pace->stopped = motley_search_should_stop (pace->search);
}
