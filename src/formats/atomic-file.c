#include "config.h"

#include "formats/atomic-file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* GLib renames a new file over the old one, which would just as well replace a link, a device or
 * a file that is read-only. */
static void
replace_local (const char *path, const char *contents, gsize length, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GError) failure = NULL;
  GStatBuf old = { .st_mode = 0666 };
  int fault = 0;

  if (target != NULL && (g_stat (target, &old) != 0 || g_access (target, W_OK) != 0))
    fault = errno;
  else if (target != NULL && !S_ISREG (old.st_mode))
    fault = S_ISDIR (old.st_mode) ? EISDIR : ENOTSUP;

  if (fault != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (fault), g_strerror (fault));
  else if (!g_file_set_contents_full (target != NULL ? target : path, contents, length,
                                      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                      old.st_mode & 0777, &failure))
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_file_error (failure->code),
                         failure->message);
}

static void
replace_remote (
    GFile *file, const char *contents, gsize length, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error));
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (stream == NULL)
    return;
  if (g_output_stream_write_all (stream, contents, length, NULL, cancellable, error))
    {
      g_output_stream_close (stream, cancellable, error);
      return;
    }

  /* Closing puts the new file in place, unless it is cancelled. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
}

gboolean
motley_replace_file (
    GFile *file, const char *contents, gsize length, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) failure = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (path != NULL)
    replace_local (path, contents, length, &failure);
  else
    replace_remote (file, contents, length, cancellable, &failure);
  if (failure == NULL)
    return TRUE;
  g_set_error (error, failure->domain, failure->code,
               /* Translators: a file's name, then the system's reason. */
               _ ("“%s” could not be written: %s"), name, failure->message);
  return FALSE;
}
