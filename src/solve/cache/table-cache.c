/* A table is looked for in memory, then on disk, and only then built. A mapped file is copied as it
 * is checked: the copy can sit in huge pages, which spare a search most of its address-translation
 * misses, and nothing that later befalls the file can reach it. */

#include "solve/cache/table-cache.h"

#include <string.h>
#include <sys/mman.h>

#include "solve/cache/table-file.h"

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

typedef struct
{
  gpointer start;
  gsize size;
} Mapping;

typedef struct
{
  char *name;
  guint version;
  GBytes *table;
} Kept;

/* The most recently used first. */
static GQueue kept_tables = G_QUEUE_INIT;
G_LOCK_DEFINE_STATIC (kept_tables);

static void
unmap (gpointer data)
{
  Mapping *mapping = data;

  munmap (mapping->start, mapping->size);
  g_free (mapping);
}

/* Zeroed pages, which cost nothing until they are touched, with room for the seal after them. */
static GBytes *
allocate_table (gsize size, guint8 **contents, MotleySearch *search)
{
  gboolean huge = size >= HUGE_PAGE_SIZE / 2;
  Mapping mapping = { .size = huge ? size + 2 * HUGE_PAGE_SIZE : size + MOTLEY_TABLE_SEAL_SIZE };

  mapping.start =
      mmap (NULL, mapping.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping.start == MAP_FAILED)
    {
      motley_search_report_no_memory (search);
      return NULL;
    }

  *contents = mapping.start;
  if (huge)
    {
      *contents += -(guintptr) mapping.start % HUGE_PAGE_SIZE;
#ifdef MADV_HUGEPAGE
      madvise (mapping.start, mapping.size, MADV_HUGEPAGE);
#endif
    }
  return g_bytes_new_with_free_func (*contents, size, unmap, g_memdup2 (&mapping, sizeof mapping));
}

static void
free_kept (gpointer data)
{
  Kept *kept = data;

  g_free (kept->name);
  g_bytes_unref (kept->table);
  g_free (kept);
}

static void
trim_locked (gsize limit)
{
  gsize total = 0;
  guint n_fitting = 0;

  for (GList *link = kept_tables.head; link != NULL; link = link->next)
    {
      total += g_bytes_get_size (((Kept *) link->data)->table);
      n_fitting += total <= limit;
    }
  while (kept_tables.length > n_fitting)
    free_kept (g_queue_pop_tail (&kept_tables));
}

static GBytes *
recall_locked (const MotleyTableSpec *spec)
{
  for (GList *link = kept_tables.head; link != NULL; link = link->next)
    {
      Kept *kept = link->data;

      if (strcmp (kept->name, spec->name) == 0 && kept->version == spec->version &&
          g_bytes_get_size (kept->table) == spec->size)
        {
          g_queue_unlink (&kept_tables, link);
          g_queue_push_head_link (&kept_tables, link);
          return g_bytes_ref (kept->table);
        }
    }
  return NULL;
}

static GBytes *
recall (const MotleyTableSpec *spec)
{
  GBytes *table;

  G_LOCK (kept_tables);
  table = recall_locked (spec);
  G_UNLOCK (kept_tables);
  return table;
}

/* Returns a reference to @table, or to its twin if another thread was quicker. */
static GBytes *
keep (const MotleyTableSpec *spec, GBytes *table, MotleySearch *search)
{
  GBytes *twin;

  G_LOCK (kept_tables);
  twin = recall_locked (spec);
  if (twin == NULL)
    {
      Kept kept = { g_strdup (spec->name), spec->version, g_bytes_ref (table) };

      g_queue_push_head (&kept_tables, g_memdup2 (&kept, sizeof kept));
      trim_locked (MIN (MOTLEY_TABLE_DISK_LIMIT, motley_search_get_memory (search)));
    }
  G_UNLOCK (kept_tables);
  return twin != NULL ? twin : g_bytes_ref (table);
}

static GBytes *
load (const MotleyTableSpec *spec, MotleySearch *search)
{
  g_autoptr (GMappedFile) file = motley_table_file_open (spec);
  g_autoptr (GBytes) table = NULL;
  guint8 *contents;

  if (file == NULL)
    return NULL;
  table = allocate_table (spec->size, &contents, search);
  if (table == NULL || !motley_table_file_read (file, spec, contents, search))
    return NULL;
  return keep (spec, table, search);
}

static GBytes *
build (const MotleyTableSpec *spec, MotleySearch *search)
{
  guint8 *contents = NULL;
  g_autoptr (GBytes) table = allocate_table (spec->size, &contents, search);

  if (table == NULL || !spec->build (contents, search, spec->data))
    return NULL;
  motley_table_file_write (spec, contents, search);
  return keep (spec, table, search);
}

static GBytes *
find (const MotleyTableSpec *spec, MotleySearch *search)
{
  GBytes *table = recall (spec);

  return table != NULL ? table : load (spec, search);
}

static GBytes *
find_or_build (const MotleyTableSpec *spec, MotleySearch *search)
{
  GBytes *table = find (spec, search);

  if (table != NULL || motley_search_should_stop (search))
    return table;
  return build (spec, search);
}

static gboolean
is_paid_for (const MotleyTableSpec *spec, MotleySearch *search)
{
  return g_hash_table_contains (motley_search_get_paid_tables (search), spec->name);
}

/* The search sees the same cost whether the table was in memory, on disk or nowhere. */
static GBytes *
obtain_at_fixed_price (const MotleyTableSpec *spec, MotleySearch *search)
{
  g_autoptr (MotleySearch) aside = motley_search_new_aside (search);
  guint64 work_count = motley_work_get_count ();
  GBytes *table;

  if (!is_paid_for (spec, search))
    {
      if (motley_search_get_best_length (search) != G_MAXUINT64 &&
          spec->seconds >= motley_search_get_seconds_left (search))
        return NULL;
      work_count += (guint64) (spec->seconds * 1e9);
      g_hash_table_add (motley_search_get_paid_tables (search), g_strdup (spec->name));
    }
  table = find_or_build (spec, aside);
  motley_work_set_count (work_count);
  return table;
}

GBytes *
motley_table_cache_lookup (const MotleyTableSpec *spec, MotleySearch *search)
{
  if (!motley_search_repeats (search))
    return find (spec, search);
  return is_paid_for (spec, search) ? obtain_at_fixed_price (spec, search) : NULL;
}

GBytes *
motley_table_cache_obtain (const MotleyTableSpec *spec, MotleySearch *search)
{
  if (motley_search_repeats (search))
    return obtain_at_fixed_price (spec, search);
  return find_or_build (spec, search);
}

void
motley_table_cache_forget (void)
{
  G_LOCK (kept_tables);
  g_queue_clear_full (&kept_tables, free_kept);
  G_UNLOCK (kept_tables);
}
