#include "config.h"

#include "ui/pictures/picture-loader.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "ui/pictures/gallery.h"
#include "ui/pictures/image-file.h"

/* The later layers of a box are never large. */
#define LATER_SHEET_SIDE 640

char *
motley_picture_name_file (GFile *file)
{
  const char *path = g_file_peek_path (file);

  return path != NULL && g_utf8_validate (path, -1, NULL) ? g_strdup (path) : g_file_get_uri (file);
}

static cairo_surface_t *
paint (const MotleyPainting *painting, int side)
{
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
  cairo_t *cr = cairo_create (sheet);

  cairo_scale (cr, side / MOTLEY_PAINTING_SIZE, side / MOTLEY_PAINTING_SIZE);
  painting->draw (cr);
  cairo_destroy (cr);
  return sheet;
}

/* Takes @front. The layers behind it get @count paintings from @first on, so that a piece's picture
 * says which layer it belongs in. A flat board has them too, as its picture stays for the next
 * game. */
static MotleyPicture *
back_with_paintings (cairo_surface_t *front, guint first, guint count)
{
  cairo_surface_t *sheets[1 + MOTLEY_N_PAINTINGS] = { front };

  for (guint i = 0; i < count; i++)
    sheets[1 + i] = paint (&motley_gallery[(first + i) % MOTLEY_N_PAINTINGS], LATER_SHEET_SIDE);
  return motley_picture_new (sheets, 1 + count);
}

static MotleyPicture *
load (const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = NULL;
  cairo_surface_t *image;

  for (guint i = 0; i < MOTLEY_N_PAINTINGS; i++)
    if (g_str_equal (name, motley_gallery[i].name))
      return back_with_paintings (paint (&motley_gallery[i], MOTLEY_IMAGE_SIDE), i + 1,
                                  MOTLEY_N_PAINTINGS - 1);

  /* A saved game may come from anyone, and must not send us out on the network. */
  if (!g_path_is_absolute (name) && !g_str_has_prefix (name, "file:///"))
    {
      g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                           _ ("it is not a file on this computer"));
      return NULL;
    }
  file = g_file_new_for_commandline_arg (name);
  image = motley_image_file_read (file, cancellable, error);
  return image != NULL ? back_with_paintings (image, 0, MOTLEY_N_PAINTINGS) : NULL;
}

static void
load_in_thread (GTask *task,
                gpointer source G_GNUC_UNUSED,
                gpointer name,
                GCancellable *cancellable)
{
  GError *error = NULL;
  MotleyPicture *picture = load (name, cancellable, &error);

  if (picture != NULL)
    g_task_return_pointer (task, picture, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
motley_picture_load_async (const char *name,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_strdup (name), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

MotleyPicture *
motley_picture_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
