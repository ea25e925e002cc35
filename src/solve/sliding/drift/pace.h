#pragma once

#include "solve/search.h"

/* Narrower beams lose their way. */
#define MOTLEY_MIN_WIDTH 4

/* Sets the width of a beam so that its work ends at a deadline. Work is counted in nodes, and
 * their cost is measured on the way. */
typedef struct
{
  MotleySearch *search;
  guint width;
  guint max_width;
  double affordable; /* the width that there is time for, within no limits */
  gboolean stopped;  /* the search should stop */

  /*< private >*/
  MotleyDeadline deadline;
  double checked_at; /* seconds into the deadline */
  guint n_unchecked;
  double recent_time, recent_nodes;
} MotleyPace;

/* With infinite @seconds the width is always @max_width. */
MotleyPace motley_pace_start (MotleySearch *search, double seconds, guint max_width);

/* Looks at the deadline, and fits the width to @levels_left. */
void motley_pace_expect (MotleyPace *pace, double levels_left);

/* Counts @n_nodes as done, and every so often does the above. */
static inline void
motley_pace_advance (MotleyPace *pace, guint n_nodes, double levels_left)
{
  pace->n_unchecked += n_nodes;
  if (pace->n_unchecked >= 4096)
    motley_pace_expect (pace, levels_left);
}
