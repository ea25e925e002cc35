#pragma once

#include <glib.h>

/* The solver's only clock. It counts either real time or work.
 *
 * Work is what the methods say that they have done, priced in the time that it takes on a typical
 * core. It depends on nothing but the search itself, so a solve that is bounded by work can be
 * repeated exactly. Each thread has a count of its own. */
typedef enum
{
  MOTLEY_CLOCK_TIME,
  MOTLEY_CLOCK_WORK,
} MotleyClock;

/* A plain value, which threads may share. All figures are in seconds, and may be infinite. */
typedef struct
{
  MotleyClock clock;
  double starts_at;
  double ends_at;
} MotleyDeadline;

MotleyDeadline motley_deadline_new (MotleyClock clock, double seconds);

/* On the same clock: it ends in @seconds, or with @outer if that is sooner. */
MotleyDeadline motley_deadline_within (const MotleyDeadline *outer, double seconds);

/* These may read the system's clock, so ask every few thousand nodes. */
double motley_deadline_get_spent (const MotleyDeadline *deadline);
double motley_deadline_get_left (const MotleyDeadline *deadline);
gboolean motley_deadline_has_passed (const MotleyDeadline *deadline);

/* Advances the calling thread's work clock. */
void motley_work_count (guint64 nanoseconds);

/* For starting afresh, and for taking back work that must not count. */
guint64 motley_work_get_count (void);
void motley_work_set_count (guint64 nanoseconds);
