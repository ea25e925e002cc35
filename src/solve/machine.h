#pragma once

#include <glib.h>

/* What the system lets this process use. */

/* The cores that it may run on, which can be fewer than the machine has. */
guint motley_machine_count_cores (void);

/* The bytes that it can still allocate, or the machine's memory if it has no limit of its own. */
gsize motley_machine_get_free_memory (void);

/* What one more thread takes of that. */
#define MOTLEY_THREAD_MEMORY ((gsize) 9 << 20)
