#include "game/task-queue.h"

#define FUNC_KEY "motley-task-func"

static void
run_task (gpointer data, gpointer user_data)
{
  MotleyTaskQueue *queue = user_data;
  GTask *task = data;
  gpointer task_data = g_task_get_task_data (task);
  GTaskThreadFunc func = g_object_get_data (data, FUNC_KEY);

  func (task, g_task_get_source_object (task), task_data, g_task_get_cancellable (task));

  /* The task may hold the last reference to an object of the main thread. */
  g_idle_add_once (g_object_unref, task);
  motley_pending_work_end (&queue->queued);
}

void
motley_task_queue_run (MotleyTaskQueue *queue, GTask *task, GTaskThreadFunc func)
{
  if (queue->thread == NULL)
    queue->thread = g_thread_pool_new (run_task, queue, 1, TRUE, NULL);
  g_object_set_data (G_OBJECT (task), FUNC_KEY, func);
  motley_pending_work_begin (&queue->queued);
  g_thread_pool_push (queue->thread, g_object_ref (task), NULL);
}

void
motley_task_queue_wait (MotleyTaskQueue *queue)
{
  motley_pending_work_wait (&queue->queued);
}
