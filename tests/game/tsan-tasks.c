/* Like support/tsan-locks.c, for the handing of a task to another thread: whatever came before it
 * was queued happened before its data is fetched, and likewise for its result. */

#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

void __real_g_task_run_in_thread (GTask *task, GTaskThreadFunc func);
gboolean __real_g_thread_pool_push (GThreadPool *pool, gpointer task, GError **error);
gpointer __real_g_task_get_task_data (GTask *task);
void __wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc func);
gboolean __wrap_g_thread_pool_push (GThreadPool *pool, gpointer task, GError **error);
gpointer __wrap_g_task_get_task_data (GTask *task);
void __real_g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify destroy);
void __wrap_g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify destroy);
gpointer __real_g_task_propagate_pointer (GTask *task, GError **error);
gpointer __wrap_g_task_propagate_pointer (GTask *task, GError **error);

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  __tsan_release (task);
  __real_g_task_run_in_thread (task, func);
}

gboolean
__wrap_g_thread_pool_push (GThreadPool *pool, gpointer task, GError **error)
{
  __tsan_release (task);
  return __real_g_thread_pool_push (pool, task, error);
}

gpointer
__wrap_g_task_get_task_data (GTask *task)
{
  __tsan_acquire (task);
  return __real_g_task_get_task_data (task);
}

void
__wrap_g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify destroy)
{
  __tsan_release (task);
  __real_g_task_return_pointer (task, result, destroy);
}

gpointer
__wrap_g_task_propagate_pointer (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return __real_g_task_propagate_pointer (task, error);
}
