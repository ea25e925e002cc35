#include "solve/deadline.h"

static _Thread_local guint64 work_nanoseconds;

static double
read_clock (MotleyClock clock)
{
  if (clock == MOTLEY_CLOCK_WORK)
    return (double) work_nanoseconds / 1e9;
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

MotleyDeadline
motley_deadline_new (MotleyClock clock, double seconds)
{
  double now = read_clock (clock);

  return (MotleyDeadline){ clock, now, now + seconds };
}

MotleyDeadline
motley_deadline_within (const MotleyDeadline *outer, double seconds)
{
  MotleyDeadline inner = motley_deadline_new (outer->clock, seconds);

  inner.ends_at = MIN (inner.ends_at, outer->ends_at);
  return inner;
}

double
motley_deadline_get_spent (const MotleyDeadline *deadline)
{
  return read_clock (deadline->clock) - deadline->starts_at;
}

double
motley_deadline_get_left (const MotleyDeadline *deadline)
{
  return deadline->ends_at - read_clock (deadline->clock);
}

gboolean
motley_deadline_has_passed (const MotleyDeadline *deadline)
{
  return motley_deadline_get_left (deadline) <= 0;
}

void
motley_work_count (guint64 nanoseconds)
{
  work_nanoseconds += nanoseconds;
}

guint64
motley_work_get_count (void)
{
  return work_nanoseconds;
}

void
motley_work_set_count (guint64 nanoseconds)
{
  work_nanoseconds = nanoseconds;
}
