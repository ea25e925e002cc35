/* GLib's locks are made of futexes, which ThreadSanitizer cannot see, so it takes whatever they
 * guard for a race. Its builds send the project's calls through here, with the linker's --wrap. */

#include <glib.h>
#include <sanitizer/tsan_interface.h>

void __real_g_mutex_lock (GMutex *mutex);
void __real_g_mutex_unlock (GMutex *mutex);
void __real_g_cond_wait (GCond *cond, GMutex *mutex);
gboolean __real_g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time);
gpointer __real_g_once_impl (GOnce *once, GThreadFunc func, gpointer data);
gboolean __real_g_once_init_enter (void *location);
void __real_g_once_init_leave (void *location, gsize result);
void __wrap_g_mutex_lock (GMutex *mutex);
void __wrap_g_mutex_unlock (GMutex *mutex);
void __wrap_g_cond_wait (GCond *cond, GMutex *mutex);
gboolean __wrap_g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time);
gpointer __wrap_g_once_impl (GOnce *once, GThreadFunc func, gpointer data);
gboolean __wrap_g_once_init_enter (void *location);
void __wrap_g_once_init_leave (void *location, gsize result);

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

void
__wrap_g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
__wrap_g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean signalled;

  __tsan_release (mutex);
  signalled = __real_g_cond_wait_until (cond, mutex, end_time);
  __tsan_acquire (mutex);
  return signalled;
}

typedef struct
{
  GOnce *once;
  GThreadFunc func;
  gpointer data;
} OnceCall;

static gpointer
call_and_release (gpointer data)
{
  const OnceCall *call = data;
  gpointer result = call->func (call->data);

  __tsan_release ((void *) &call->once->status);
  return result;
}

gpointer
__wrap_g_once_impl (GOnce *once, GThreadFunc func, gpointer data)
{
  gpointer result = __real_g_once_impl (once, call_and_release, &(OnceCall){ once, func, data });

  __tsan_acquire ((void *) &once->status);
  return result;
}

gboolean
__wrap_g_once_init_enter (void *location)
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire (location);
  return is_first;
}

void
__wrap_g_once_init_leave (void *location, gsize result)
{
  __tsan_release (location);
  __real_g_once_init_leave (location, result);
}
