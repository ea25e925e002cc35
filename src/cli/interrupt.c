#include "cli/interrupt.h"

#include <signal.h>
#include <unistd.h>

#include "cli/command.h"

static sigset_t
get_interrupt_set (void)
{
  sigset_t signals;

  sigemptyset (&signals);
  sigaddset (&signals, SIGINT);
  return signals;
}

/* The first Ctrl+C asks for the best answer so far. A second, if that takes long, gives it up. */
static gpointer
await_interrupts (gpointer cancellable)
{
  sigset_t signals = get_interrupt_set ();
  gint64 patience_ends;
  int number;

  sigwait (&signals, &number);
  g_cancellable_cancel (cancellable);

  /* timeout(1), for one, sends its signal twice over. */
  patience_ends = g_get_monotonic_time () + G_USEC_PER_SEC / 2;
  while (g_get_monotonic_time () < patience_ends)
    sigwait (&signals, &number);
  _exit (MOTLEY_EXIT_INTERRUPTED);
}

void
motley_cancel_on_interrupt (GCancellable *cancellable)
{
  sigset_t signals = get_interrupt_set ();

  pthread_sigmask (SIG_BLOCK, &signals, NULL);
  g_thread_unref (g_thread_new ("interrupts", await_interrupts, g_object_ref (cancellable)));
}
