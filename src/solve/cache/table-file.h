#pragma once

#include "solve/cache/table-cache.h"

/* The table cache's files. Nothing here fails aloud: a table can always be built again. */

#define MOTLEY_TABLE_DISK_LIMIT ((guint64) 300 * 1000 * 1000)
#define MOTLEY_TABLE_SEAL_SIZE 56

/* The table's file, mapped, if it has the right size; otherwise NULL. Counts as a use. */
GMappedFile *motley_table_file_open (const MotleyTableSpec *spec);

/* Copies @file's table into @table. FALSE if it is spoilt or of another version, or if the search
 * should stop. */
gboolean motley_table_file_read (GMappedFile *file,
                                 const MotleyTableSpec *spec,
                                 guint8 *table,
                                 MotleySearch *search);

/* Stores @table, which has room for the seal after it, and deletes the least recently used tables
 * to stay within the limit. It leaves nothing behind if the disk refuses or the search should stop.
 */
void motley_table_file_write (const MotleyTableSpec *spec, guint8 *table, MotleySearch *search);
