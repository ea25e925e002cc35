#pragma once

#include <glib.h>

/* Counts tasks in flight, so that any thread can wait until there are none. A static one needs no
 * initialising. */
typedef struct
{
  GMutex lock;
  GCond ended;
  guint count;
} MotleyPendingWork;

void motley_pending_work_begin (MotleyPendingWork *work);
void motley_pending_work_end (MotleyPendingWork *work);
void motley_pending_work_wait (MotleyPendingWork *work);
