#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/error.h"
#include "formats/writer.h"
#include "support/boards.h"

#define OLD_TEXT "an older game"
#define UNPRIVILEGED_USER 65534

typedef struct
{
  char *folder;
  char *path;
  MotleySavedGame *game;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  fixture->folder = g_dir_make_tmp ("motley-test-XXXXXX", NULL);
  fixture->path = g_build_filename (fixture->folder, "game.motley", NULL);
  fixture->game = motley_saved_game_new (test_deal ("slide 30x30", 1));
  g_assert_true (g_file_set_contents (fixture->path, OLD_TEXT, -1, NULL));
}

/* The folder can only be removed if no draft was left in it. */
static void
tear_down (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_assert_no_errno (g_chmod (fixture->folder, 0700));
  g_assert_no_errno (g_unlink (fixture->path));
  g_assert_no_errno (g_rmdir (fixture->folder));
  motley_saved_game_free (fixture->game);
  g_free (fixture->path);
  g_free (fixture->folder);
}

static gboolean
save (Fixture *fixture, const char *path, MotleyFormat format, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return motley_write_to_file (fixture->game, format, file, NULL, error);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_through_link (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_autofree char *link_path = g_build_filename (fixture->folder, "link", NULL);
  g_autofree char *text = motley_write_to_string (fixture->game, MOTLEY_FORMAT_MOTLEY, NULL);
  GStatBuf status;

  g_assert_no_errno (g_chmod (fixture->path, 0640));
  g_assert_no_errno (symlink ("game.motley", link_path));
  g_assert_true (save (fixture, link_path, MOTLEY_FORMAT_MOTLEY, NULL));

  assert_holds (fixture->path, text);
  g_assert_no_errno (g_stat (fixture->path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_unlink (link_path));
}

static void
test_refusals (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (save (fixture, fixture->path, MOTLEY_FORMAT_SOPC013, &error));
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE);
  g_clear_error (&error);
  g_assert_false (save (fixture, fixture->folder, MOTLEY_FORMAT_PLAIN, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  assert_holds (fixture->path, OLD_TEXT);
}

/* Saves in a child process, which gives up root and may write only @max_bytes to a file, and
 * returns the error's code. */
static int
save_in_hardship (Fixture *fixture, rlim_t max_bytes)
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      GError *error = NULL;

      signal (SIGXFSZ, SIG_IGN);
      if (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ max_bytes, max_bytes }) != 0 ||
          (geteuid () == 0 && setuid (UNPRIVILEGED_USER) != 0) ||
          save (fixture, fixture->path, MOTLEY_FORMAT_MOTLEY, &error))
        _exit (255);
      _exit (error->code);
    }
  g_assert_no_errno (waitpid (child, &status, 0));
  g_assert_true (WIFEXITED (status));
  assert_holds (fixture->path, OLD_TEXT);
  return WEXITSTATUS (status);
}

static void
set_modes (Fixture *fixture, int folder_mode, int file_mode)
{
  g_assert_no_errno (g_chmod (fixture->path, file_mode));
  g_assert_no_errno (g_chmod (fixture->folder, folder_mode));
}

static void
test_read_only (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  set_modes (fixture, 0555, 0666);
  g_assert_cmpint (save_in_hardship (fixture, 1 << 20), ==, G_IO_ERROR_PERMISSION_DENIED);
  set_modes (fixture, 0777, 0444);
  g_assert_cmpint (save_in_hardship (fixture, 1 << 20), ==, G_IO_ERROR_PERMISSION_DENIED);
}

static void
test_full_disk (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  set_modes (fixture, 0777, 0666);
  g_assert_cmpint (save_in_hardship (fixture, 1000), ==, g_io_error_from_errno (EFBIG));
}

/* A file that has no path, as on a server. It stands for a local one. */
G_DECLARE_FINAL_TYPE (TestRemoteFile, test_remote_file, TEST, REMOTE_FILE, GObject)

struct _TestRemoteFile
{
  GObject parent;
  GFile *local;
};

static char *
get_no_path (GFile *file G_GNUC_UNUSED)
{
  return NULL;
}

static char *
get_parse_name (GFile *file G_GNUC_UNUSED)
{
  return g_strdup ("remote");
}

static GFileOutputStream *
replace (GFile *file,
         const char *etag,
         gboolean backup,
         GFileCreateFlags flags,
         GCancellable *cancellable,
         GError **error)
{
  return g_file_replace (TEST_REMOTE_FILE (file)->local, etag, backup, flags, cancellable, error);
}

static void
file_interface_init (GFileIface *interface)
{
  interface->get_path = get_no_path;
  interface->get_parse_name = get_parse_name;
  interface->replace = replace;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TestRemoteFile,
                               test_remote_file,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, file_interface_init))

static void
test_remote_file_class_init (TestRemoteFileClass *class G_GNUC_UNUSED)
{
}

static void
test_remote_file_init (TestRemoteFile *self G_GNUC_UNUSED)
{
}

static void
test_no_path (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_autoptr (TestRemoteFile) remote = g_object_new (test_remote_file_get_type (), NULL);
  g_autoptr (GFile) local = g_file_new_for_path (fixture->path);
  g_autofree char *text = motley_write_to_string (fixture->game, MOTLEY_FORMAT_PLAIN, NULL);
  struct rlimit usual;
  gboolean saved;

  remote->local = local;
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }));
  saved = motley_write_to_file (fixture->game, MOTLEY_FORMAT_PLAIN, G_FILE (remote), NULL, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (saved);
  assert_holds (fixture->path, OLD_TEXT);

  g_assert_true (
      motley_write_to_file (fixture->game, MOTLEY_FORMAT_PLAIN, G_FILE (remote), NULL, NULL));
  assert_holds (fixture->path, text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/atomic-file/through-link", Fixture, NULL, set_up, test_through_link, tear_down);
  g_test_add ("/atomic-file/refusals", Fixture, NULL, set_up, test_refusals, tear_down);
  g_test_add ("/atomic-file/read-only", Fixture, NULL, set_up, test_read_only, tear_down);
  g_test_add ("/atomic-file/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
  g_test_add ("/atomic-file/no-path", Fixture, NULL, set_up, test_no_path, tear_down);
  return g_test_run ();
}
