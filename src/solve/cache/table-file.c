/* A file is a table and then its seal. Other processes see all of it or none, and what a crash or a
 * bad disk spoils, the seal gives away. */

#include "solve/cache/table-file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".table"
#define MAGIC G_GUINT64_CONSTANT (0x4d6f746c65790001) /* "Motley", and this layout's number */
#define SLICE_SIZE ((gsize) 1 << 20)                  /* between two looks at the search */
#define ABANDONED_AFTER G_TIME_SPAN_HOUR
#define N_LANES 4

/* In the machine's byte order, like the table, so another machine's file does not match. */
typedef struct
{
  guint64 magic;
  guint64 version;
  guint64 name_hash;
  guint64 checksum[N_LANES];
} Seal;

G_STATIC_ASSERT (sizeof (Seal) == MOTLEY_TABLE_SEAL_SIZE);

typedef struct
{
  char *path;
  guint64 size;
  gint64 used_at;
} Entry;

static Seal
start_seal (const MotleyTableSpec *spec)
{
  return (Seal){ MAGIC, spec->version, g_str_hash (spec->name), { 1, 2, 3, 4 } };
}

/* Each step is one-to-one, so a change to one word always shows. GChecksum's digests would take
 * many times longer than the rest of loading. */
static inline void
absorb (Seal *seal, const guint8 *bytes, gsize size)
{
  guint64 words[N_LANES] = { 0 };

  memcpy (words, bytes, size);
  for (guint lane = 0; lane < N_LANES; lane++)
    {
      guint64 mixed =
          (seal->checksum[lane] ^ words[lane]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

      seal->checksum[lane] = mixed ^ mixed >> 29;
    }
}

static Seal
extend_seal (Seal seal, const guint8 *bytes, gsize size)
{
  gsize done = 0;

  for (; done + sizeof seal.checksum <= size; done += sizeof seal.checksum)
    absorb (&seal, bytes + done, sizeof seal.checksum);
  absorb (&seal, bytes + done, size - done);
  return seal;
}

static char *
build_path (const MotleyTableSpec *spec)
{
  g_autofree char *name = g_strconcat (spec->name, SUFFIX, NULL);

  return g_build_filename (g_get_user_cache_dir (), "motley", name, NULL);
}

GMappedFile *
motley_table_file_open (const MotleyTableSpec *spec)
{
  g_autofree char *path = build_path (spec);
  int fd = g_open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  g_autoptr (GMappedFile) file = NULL;

  if (fd < 0)
    return NULL;
  file = g_mapped_file_new_from_fd (fd, FALSE, NULL);
  futimens (fd, NULL);
  close (fd);

  if (file == NULL || g_mapped_file_get_length (file) != spec->size + sizeof (Seal))
    return NULL;
  return g_steal_pointer (&file);
}

gboolean
motley_table_file_read (GMappedFile *file,
                        const MotleyTableSpec *spec,
                        guint8 *table,
                        MotleySearch *search)
{
  const char *contents = g_mapped_file_get_contents (file);
  Seal seal = start_seal (spec);

  for (gsize done = 0; done < spec->size; done += SLICE_SIZE)
    {
      gsize size = MIN (SLICE_SIZE, spec->size - done);

      if (done > 0 && motley_search_should_stop (search))
        return FALSE;
      memcpy (table + done, contents + done, size);
      seal = extend_seal (seal, table + done, size);
    }
  return memcmp (&seal, contents + spec->size, sizeof seal) == 0;
}

static void
clear_entry (gpointer entry)
{
  g_free (((Entry *) entry)->path);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const Entry *first = a, *second = b;

  return (first->used_at < second->used_at) - (first->used_at > second->used_at);
}

/* Tables and their temporary files, the most recently used first. */
static GArray *
list_entries (const char *folder)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  g_array_set_clear_func (entries, clear_entry);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if (strstr (name, SUFFIX) != NULL && g_lstat (path, &status) == 0)
        {
          Entry entry = {
            .path = g_steal_pointer (&path),
            .size = status.st_size,
            .used_at = status.st_mtim.tv_sec * G_TIME_SPAN_SECOND + status.st_mtim.tv_nsec / 1000,
          };

          g_array_append_val (entries, entry);
        }
    }
  g_array_sort (entries, compare_newest_first);
  return entries;
}

static void
trim_folder (const char *folder, guint64 limit)
{
  g_autoptr (GArray) entries = list_entries (folder);
  guint64 total = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      gboolean abandoned = !g_str_has_suffix (entry->path, SUFFIX) &&
                           g_get_real_time () - entry->used_at > ABANDONED_AFTER;

      total += abandoned ? 0 : entry->size;
      if (abandoned || total > limit)
        g_unlink (entry->path);
    }
}

/* Writing past the process's limit on file size would kill it. */
static gboolean
may_write (guint64 size)
{
  struct rlimit limit;

  return size <= MOTLEY_TABLE_DISK_LIMIT &&
         (getrlimit (RLIMIT_FSIZE, &limit) != 0 || size <= limit.rlim_cur);
}

void
motley_table_file_write (const MotleyTableSpec *spec, guint8 *table, MotleySearch *search)
{
  g_autofree char *path = build_path (spec);
  g_autofree char *folder = g_path_get_dirname (path);
  guint64 size = spec->size + sizeof (Seal);
  Seal seal = start_seal (spec);

  for (gsize done = 0; done < spec->size; done += SLICE_SIZE)
    {
      if (done > 0 && motley_search_should_stop (search))
        return;
      seal = extend_seal (seal, table + done, MIN (SLICE_SIZE, spec->size - done));
    }
  memcpy (table + spec->size, &seal, sizeof seal);

  if (!may_write (size) || g_mkdir_with_parents (folder, 0700) != 0)
    return;
  trim_folder (folder, MOTLEY_TABLE_DISK_LIMIT - size);

  /* A new file has no older one to lose, so the solver need not wait for the disk. */
  g_file_set_contents_full (path, (const char *) table, (gssize) size,
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE |
                                G_FILE_SET_CONTENTS_ONLY_EXISTING,
                            0644, NULL);

  /* Another process may have filled the same room meanwhile. */
  trim_folder (folder, MOTLEY_TABLE_DISK_LIMIT);
}
