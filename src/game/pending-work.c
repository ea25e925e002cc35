#include "game/pending-work.h"

void
motley_pending_work_begin (MotleyPendingWork *work)
{
  g_mutex_lock (&work->lock);
  work->count++;
  g_mutex_unlock (&work->lock);
}

void
motley_pending_work_end (MotleyPendingWork *work)
{
  g_mutex_lock (&work->lock);
  work->count--;
  g_cond_broadcast (&work->ended);
  g_mutex_unlock (&work->lock);
}

void
motley_pending_work_wait (MotleyPendingWork *work)
{
  g_mutex_lock (&work->lock);
  while (work->count > 0)
    g_cond_wait (&work->ended, &work->lock);
  g_mutex_unlock (&work->lock);
}
