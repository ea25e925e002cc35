#pragma once

#include <glib.h>

/* In seconds, so that a deadline may be infinite. */
static inline double
motley_clock_now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}
