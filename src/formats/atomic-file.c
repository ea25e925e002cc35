/* The contents go to a new file beside the old one, reach the disk, and only then take its name.
 * g_file_replace() will not do: where it cannot make the new file it overwrites the old one. */

#include "config.h"

#include "formats/atomic-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* The functions that return an int return 0 or an errno value. */

static int
write_all (int fd, const char *contents, gsize length)
{
  while (length > 0)
    {
      gssize n_written = write (fd, contents, length);

      if (n_written < 0 && errno != EINTR)
        return errno;
      contents += MAX (n_written, 0);
      length -= MAX (n_written, 0);
    }
  return g_fsync (fd) == 0 || errno == EINVAL ? 0 : errno;
}

/* A rename would replace a read-only file, or a device, without complaint. */
static int
check_replaceable (const char *path, const GStatBuf *status)
{
  if (!S_ISREG (status->st_mode))
    return S_ISDIR (status->st_mode) ? EISDIR : ENOTSUP;
  return faccessat (AT_FDCWD, path, W_OK, AT_EACCESS) == 0 ? 0 : errno;
}

static int
replace (const char *path, const char *contents, gsize length)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".motley-XXXXXX", NULL);
  GStatBuf status;
  gboolean exists = g_stat (path, &status) == 0;
  int fault = exists ? check_replaceable (path, &status) : 0;
  int fd;

  if (fault != 0)
    return fault;
  fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
  if (fd < 0)
    return errno;

  /* Some file systems have no permissions, which is no reason to lose a game. */
  if (exists)
    fchmod (fd, status.st_mode & 0777);
  fault = write_all (fd, contents, length);
  if (close (fd) != 0 && fault == 0)
    fault = errno;
  if (fault == 0 && g_rename (draft, path) != 0)
    fault = errno;
  if (fault != 0)
    g_unlink (draft);
  return fault;
}

gboolean
motley_replace_file (
    GFile *file, const char *contents, gsize length, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *name = g_file_get_parse_name (file);
  int fault = ENOTSUP;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (path != NULL)
    {
      char *target = realpath (path, NULL);

      fault = replace (target != NULL ? target : path, contents, length);
      free (target);
    }

  if (fault != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (fault),
                 /* Translators: a file's name, then the system's reason. */
                 _ ("“%s” could not be written: %s"), name, g_strerror (fault));
  return fault == 0;
}
