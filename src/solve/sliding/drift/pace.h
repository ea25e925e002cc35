#pragma once

#include "solve/search.h"

/* Narrower beams lose their way. */
#define MOTLEY_MIN_WIDTH 4

/* Sets the width of a beam so that it ends at a deadline. The beam says how much work it has done
 * and how much is left, and the pace measures how fast work goes on this machine, just now. */
typedef struct
{
  MotleySearch *search;
  guint max_width;
  gsize memory;     /* the bytes that a beam may take */
  gboolean reports; /* whether it tells the user how far the shortening has come */
  guint node_cost;  /* in nanoseconds of work; each beam sets its own */

  guint width;
  double affordable; /* the width that there is time for, within no limits */
  gboolean stopped;  /* the search should stop */

  /*< private >*/
  MotleyDeadline deadline;
  double checked_at; /* seconds into the deadline */
  double reported_at;
  guint n_unchecked;
  double recent_time, recent_work;
} MotleyPace;

/* A deadline to plan by. A search that repeats is planned without regard to its own end, so that
 * more effort only adds to what less would have done. */
MotleyDeadline motley_pace_allow (MotleySearch *search, double seconds);

/* With infinite @seconds the width is always @max_width. */
MotleyPace motley_pace_start (MotleySearch *search, double seconds, guint max_width);

/* Looks at the deadline, and fits the width to @levels_left. */
void motley_pace_expect (MotleyPace *pace, double levels_left);

/* Counts @n_nodes as done, and every so often does the above. */
static inline void
motley_pace_advance (MotleyPace *pace, guint n_nodes, double levels_left)
{
  motley_work_count ((guint64) n_nodes * pace->node_cost);
  pace->n_unchecked += n_nodes;
  if (pace->n_unchecked >= 4096)
    motley_pace_expect (pace, levels_left);
}
