#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "solve/cache/table-file.h"
#include "support/boards.h"
#include "support/cache.h"

/* Several slices, a huge page, and a ragged end. */
#define TABLE_SIZE (((gsize) 2 << 20) + 13)
#define RIVAL_OPTION "--rival"
#define N_RIVAL_ROUNDS 6

typedef struct
{
  MotleyBoard *board;
  GCancellable *cancellable;
  MotleySearch *search;
  MotleyTableSpec spec;
  char *folder, *path;
} Fixture;

static const char *own_path;
static int n_builds;
static guint8 expected[TABLE_SIZE + MOTLEY_TABLE_SEAL_SIZE];

static gboolean
build (guint8 *table, MotleySearch *search, gconstpointer cancellable)
{
  g_assert_cmpuint ((guintptr) table % 64, ==, 0);
  g_assert_cmpuint (table[0] | table[TABLE_SIZE - 1], ==, 0);
  g_atomic_int_inc (&n_builds);
  memcpy (table, expected, TABLE_SIZE);
  g_cancellable_cancel ((GCancellable *) cancellable);
  return !motley_search_should_stop (search);
}

static void
set_up (Fixture *fixture, gconstpointer memory)
{
  MotleyBudget budget = { .n_threads = 3, .memory = GPOINTER_TO_SIZE (memory) };

  fixture->board = test_deal ("ksquare 2", 1);
  fixture->cancellable = g_cancellable_new ();
  fixture->search = motley_search_new (fixture->board, &budget, fixture->cancellable, NULL, NULL);
  fixture->spec = (MotleyTableSpec){ "sample", 1, TABLE_SIZE, build, NULL, 1 };
  fixture->folder = g_build_filename (g_get_user_cache_dir (), "motley", NULL);
  fixture->path = g_build_filename (fixture->folder, "sample.table", NULL);
  n_builds = 0;
}

static void
set_up_afresh (Fixture *fixture, gconstpointer memory)
{
  test_delete_cached_tables ();
  set_up (fixture, memory);
}

static void
tear_down (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  motley_table_cache_forget ();
  motley_search_free (fixture->search);
  g_object_unref (fixture->cancellable);
  motley_board_free (fixture->board);
  g_free (fixture->folder);
  g_free (fixture->path);
}

static void
obtain (Fixture *fixture)
{
  g_autoptr (GBytes) table = motley_table_cache_obtain (&fixture->spec, fixture->search);

  g_assert_nonnull (table);
  g_assert_cmpmem (g_bytes_get_data (table, NULL), g_bytes_get_size (table), expected, TABLE_SIZE);
}

/* Whether a new process would have to build the table. Either way it gets the right one. */
static gboolean
needs_building (Fixture *fixture)
{
  int before = n_builds;

  motley_table_cache_forget ();
  obtain (fixture);
  return n_builds > before;
}

static guint
count_files (const Fixture *fixture)
{
  g_autoptr (GDir) dir = g_dir_open (fixture->folder, 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

static void
test_builds_once (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_assert_null (motley_table_cache_lookup (&fixture->spec, fixture->search));
  g_assert_true (needs_building (fixture));
  g_assert_false (needs_building (fixture));

  /* What is in memory does not depend on the file. */
  g_assert_no_errno (truncate (fixture->path, 0));
  obtain (fixture);
  g_assert_cmpint (n_builds, ==, 1);
}

static void
test_memory_budget (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  obtain (fixture);
  g_assert_no_errno (g_unlink (fixture->path));
  g_assert_null (motley_table_cache_lookup (&fixture->spec, fixture->search));
}

static void
test_version_and_name (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_autofree char *other = g_build_filename (fixture->folder, "other.table", NULL);

  obtain (fixture);
  fixture->spec.version++;
  obtain (fixture);
  g_assert_cmpint (n_builds, ==, 2);
  g_assert_false (needs_building (fixture));

  g_assert_no_errno (g_rename (fixture->path, other));
  fixture->spec.name = "other";
  g_assert_true (needs_building (fixture));
}

static void
test_spoilt (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  static const gsize offsets[] = { 0, 1 << 20, TABLE_SIZE - 1, TABLE_SIZE, TABLE_SIZE + 50 };

  obtain (fixture);
  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      int fd = g_open (fixture->path, O_RDWR, 0);
      guint8 byte = 0;

      g_assert_cmpint (pread (fd, &byte, 1, offsets[i]), ==, 1);
      byte ^= 0x80;
      g_assert_cmpint (pwrite (fd, &byte, 1, offsets[i]), ==, 1);
      g_assert_no_errno (close (fd));
      g_assert_true (needs_building (fixture));
    }
  g_assert_false (needs_building (fixture));
}

static void
test_truncated (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  static const gsize sizes[] = { 0, 7, TABLE_SIZE, 2 * TABLE_SIZE };

  obtain (fixture);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_assert_no_errno (truncate (fixture->path, sizes[i]));
      g_assert_true (needs_building (fixture));
    }
  g_assert_false (needs_building (fixture));
}

static void
test_not_a_file (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_assert_no_errno (g_mkdir_with_parents (fixture->path, 0700));
  g_assert_true (needs_building (fixture));
  g_assert_cmpuint (count_files (fixture), ==, 1);

  g_assert_no_errno (g_rmdir (fixture->path));
  g_assert_no_errno (mkfifo (fixture->path, 0600));
  g_assert_true (needs_building (fixture));
  g_assert_false (needs_building (fixture));
}

static void
test_read_only (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  obtain (fixture);
  g_assert_no_errno (g_chmod (fixture->path, 0400));
  g_assert_no_errno (g_chmod (fixture->folder, 0500));
  g_assert_false (needs_building (fixture));
  fixture->spec.version++;
  g_assert_true (needs_building (fixture));
  g_assert_no_errno (g_chmod (fixture->folder, 0700));

  /* Permissions do not stop root, but a file in the folder's place does. */
  g_assert_no_errno (g_unlink (fixture->path));
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_assert_true (g_file_set_contents (fixture->folder, "", 0, NULL));
  g_assert_true (needs_building (fixture));
  g_assert_true (needs_building (fixture));
}

static void
test_no_room (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  struct rlimit before, small;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &before));
  small = (struct rlimit){ TABLE_SIZE / 2, before.rlim_max };
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &small));
  obtain (fixture);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &before));
  g_assert_cmpuint (count_files (fixture), ==, 0);
}

static void
set_age (const char *path, guint hours)
{
  time_t then = g_get_real_time () / G_USEC_PER_SEC - 3600 * (gint64) hours;

  g_assert_no_errno (g_utime (path, &(struct utimbuf){ then, then }));
}

/* The file is all hole, and takes no room. */
static char *
plant_file (const Fixture *fixture, const char *name, guint64 size, guint hours)
{
  char *path = g_build_filename (fixture->folder, name, NULL);

  g_assert_true (g_file_set_contents (path, "", 0, NULL));
  g_assert_no_errno (truncate (path, size));
  set_age (path, hours);
  return path;
}

static void
test_least_recently_used (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  guint64 large = (MOTLEY_TABLE_DISK_LIMIT - 3 * TABLE_SIZE / 2) / 2;
  g_autofree char *older = NULL, *newer = NULL, *abandoned = NULL, *foreign = NULL;

  obtain (fixture);
  set_age (fixture->path, 9);
  older = plant_file (fixture, "older.table", large, 5);
  newer = plant_file (fixture, "newer.table", large, 4);
  abandoned = plant_file (fixture, "half.table.ABCDEF", 10, 2);
  foreign = plant_file (fixture, "notes.txt", 10, 99);
  g_assert_false (needs_building (fixture));

  fixture->spec.name = "second";
  obtain (fixture);
  g_assert_true (g_file_test (fixture->path, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (newer, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (foreign, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (older, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (abandoned, G_FILE_TEST_EXISTS));
}

static void
test_cancelled (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  fixture->spec.data = fixture->cancellable;
  g_assert_null (motley_table_cache_obtain (&fixture->spec, fixture->search));
  g_assert_null (motley_table_cache_lookup (&fixture->spec, fixture->search));

  /* Nor does a write that stops half way leave anything. */
  motley_table_file_write (&fixture->spec, expected, fixture->search);
  g_assert_cmpuint (count_files (fixture), ==, 0);
}

static void
test_effort (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  for (guint run = 0; run < 3; run++)
    {
      MotleyBudget budget = { .effort = 3 };

      if (run == 2)
        motley_table_cache_forget ();
      motley_search_free (fixture->search);
      fixture->search = motley_search_new (fixture->board, &budget, NULL, NULL, NULL);

      g_assert_null (motley_table_cache_lookup (&fixture->spec, fixture->search));
      obtain (fixture);
      obtain (fixture);
      g_assert_cmpfloat (motley_search_get_seconds_left (fixture->search), ==, 2);
      g_assert_cmpint (n_builds, ==, 1);
    }
}

static void
compete (guint thread G_GNUC_UNUSED, gpointer data)
{
  Fixture *fixture = data;

  for (guint round = 0; round < N_RIVAL_ROUNDS; round++)
    {
      if (round % 2 == 1)
        g_unlink (fixture->path);
      motley_table_cache_forget ();
      obtain (fixture);
    }
}

static void
test_threads (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  motley_search_run_parallel (fixture->search, compete, fixture);
  obtain (fixture);
  g_assert_cmpuint (count_files (fixture), <=, 1);
}

static void
test_two_processes (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_autoptr (GSubprocess) first = g_subprocess_new (0, NULL, own_path, RIVAL_OPTION, NULL);
  g_autoptr (GSubprocess) second = g_subprocess_new (0, NULL, own_path, RIVAL_OPTION, NULL);

  g_assert_true (g_subprocess_wait_check (first, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  g_assert_cmpuint (count_files (fixture), ==, 1);
  g_assert_false (needs_building (fixture));
}

static void
add_test (const char *name, void (*test) (Fixture *, gconstpointer), gsize memory)
{
  g_autofree char *path = g_strconcat ("/table-cache/", name, NULL);

  g_test_add (path, Fixture, GSIZE_TO_POINTER (memory), set_up_afresh, test, tear_down);
}

int
main (int argc, char **argv)
{
  own_path = argv[0];
  for (gsize i = 0; i < TABLE_SIZE; i++)
    expected[i] = i * 7 + i / 251;

  if (argc == 2 && g_str_equal (argv[1], RIVAL_OPTION))
    {
      Fixture fixture;

      set_up (&fixture, NULL);
      compete (0, &fixture);
      tear_down (&fixture, NULL);
      return 0;
    }

  test_use_private_cache ();
  g_test_init (&argc, &argv, NULL);
  add_test ("builds-once", test_builds_once, 0);
  add_test ("memory-budget", test_memory_budget, TABLE_SIZE / 2);
  add_test ("version-and-name", test_version_and_name, 0);
  add_test ("spoilt", test_spoilt, 0);
  add_test ("truncated", test_truncated, 0);
  add_test ("not-a-file", test_not_a_file, 0);
  add_test ("read-only", test_read_only, 0);
  add_test ("no-room", test_no_room, 0);
  add_test ("least-recently-used", test_least_recently_used, 0);
  add_test ("cancelled", test_cancelled, 0);
  add_test ("effort", test_effort, 0);
  add_test ("threads", test_threads, 0);
  add_test ("two-processes", test_two_processes, 0);
  return g_test_run ();
}
