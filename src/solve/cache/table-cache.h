#pragma once

#include "solve/search.h"

/* Names a solver's table and says how to make it. */
typedef struct
{
  const char *name; /* its file name in the cache; one name for each content */
  guint version;    /* raised whenever the content's meaning changes */
  gsize size;       /* in bytes */

  /* Fills @table, which is zeroed and aligned to 64 bytes. It reports its progress to @search, and
   * returns FALSE if it gave up because the search should stop. */
  gboolean (*build) (guint8 *table, MotleySearch *search, gconstpointer data);
  gconstpointer data;

  /* What building costs on one core. A search bounded by effort pays it even for a cached table. */
  double seconds;
} MotleyTableSpec;

/* The table from this process's memory or from the disk cache; NULL if it would need building.
 * The caller unrefs it. A search bounded by effort finds only what it has obtained itself. */
GBytes *motley_table_cache_lookup (const MotleyTableSpec *spec, MotleySearch *search);

/* The same, but builds and stores a missing table. NULL if the search should stop, or has too
 * little memory or effort left. A cache that cannot be read or written costs time and nothing else.
 */
GBytes *motley_table_cache_obtain (const MotleyTableSpec *spec, MotleySearch *search);

/* Lets go of the tables that this process keeps in memory. References held elsewhere stay good. */
void motley_table_cache_forget (void);
