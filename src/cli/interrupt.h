#pragma once

#include <gio/gio.h>

/* Makes the first Ctrl+C cancel @cancellable, and a second end the program. Threads inherit the
 * signal mask, so this must come before any other starts. */
void motley_cancel_on_interrupt (GCancellable *cancellable);
