#pragma once

#include <gio/gio.h>

#include "game/pending-work.h"

/* Runs tasks on a thread of its own, one at a time and in the order asked. It is static, and
 * needs no initialising. */
typedef struct
{
  GThreadPool *thread;
  MotleyPendingWork queued;
} MotleyTaskQueue;

/* Like g_task_run_in_thread(). Only the main thread calls it. */
void motley_task_queue_run (MotleyTaskQueue *queue, GTask *task, GTaskThreadFunc func);

/* Blocks until every task asked for so far is done. No task may call it. */
void motley_task_queue_wait (MotleyTaskQueue *queue);
