#include "solve/machine.h"

#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

/* The fields of /proc/self/statm, which count pages. */
enum
{
  STATM_ADDRESS_SPACE = 0,
  STATM_DATA = 5,
};

guint
motley_machine_count_cores (void)
{
  cpu_set_t cores;

  /* g_get_num_processors() heeds the affinity only from GLib 2.80 on. */
  if (sched_getaffinity (0, sizeof cores, &cores) == 0)
    return CPU_COUNT (&cores);
  return g_get_num_processors ();
}

static guint64
count_bytes_in_use (guint field)
{
  g_autofree char *text = NULL;
  char *next;
  guint64 pages = 0;

  if (!g_file_get_contents ("/proc/self/statm", &text, NULL, NULL))
    return 0;
  next = text;
  for (guint i = 0; i <= field; i++)
    pages = g_ascii_strtoull (next, &next, 10);
  return pages * sysconf (_SC_PAGESIZE);
}

static guint64
find_room_under (int resource, guint field)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
    return G_MAXUINT64;

#ifdef M_ARENA_MAX
  /* Otherwise the C library reserves 64 MiB of what is left for each thread. */
  mallopt (M_ARENA_MAX, 1);
#endif
  return limit.rlim_cur - MIN (limit.rlim_cur, count_bytes_in_use (field));
}

gsize
motley_machine_get_free_memory (void)
{
  guint64 installed = (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
  guint64 address_space = find_room_under (RLIMIT_AS, STATM_ADDRESS_SPACE);
  guint64 data = find_room_under (RLIMIT_DATA, STATM_DATA);

  return MIN (MIN (installed, G_MAXSIZE), MIN (address_space, data));
}
