#include "config.h"

#include "ui/pictures/image-file.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "core/error.h"

#define MAX_MEGAPIXELS 110
#define MAX_MEGABYTES 250
#define LONGER_SIDE 4096
#define CHUNK_SIZE 65536

typedef struct
{
  GError *failure;
  int n_rows_missing;
} Decoding;

static double
find_scale (int width, int height)
{
  return MIN ((double) MOTLEY_IMAGE_SIDE / MIN (width, height),
              (double) LONGER_SIDE / MAX (width, height));
}

/* The header gives the size before any memory is spent on pixels. */
static void
on_size_known (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  g_autofree char *name = format != NULL ? gdk_pixbuf_format_get_name (format) : NULL;
  gboolean is_scalable = format != NULL && gdk_pixbuf_format_is_scalable (format);
  double scale = find_scale (width, height);

  if (!is_scalable && (double) width * height > MAX_MEGAPIXELS * 1e6)
    {
      g_clear_error (&decoding->failure);
      g_set_error (&decoding->failure, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                   _ ("it is %d×%d, and the limit is %d megapixels"), width, height,
                   MAX_MEGAPIXELS);
      gdk_pixbuf_loader_set_size (loader, 0, 0);
    }
  /* These two give no error when cut short, so count their rows. The loader reports those only at
   * a size that the decoder makes by itself: for a JPEG, the full size halved up to three times. */
  else if (g_strcmp0 (name, "png") == 0 || g_strcmp0 (name, "jpeg") == 0)
    {
      int divisor = 1;

      while (g_strcmp0 (name, "jpeg") == 0 && divisor < 8 && scale * divisor <= 0.5)
        divisor *= 2;
      gdk_pixbuf_loader_set_size (loader, (width + divisor - 1) / divisor,
                                  (height + divisor - 1) / divisor);
      decoding->n_rows_missing = height;
    }
  else if (scale < 1 || is_scalable)
    gdk_pixbuf_loader_set_size (loader, MAX (width * scale, 1), MAX (height * scale, 1));
}

static void
on_rows_decoded (GdkPixbufLoader *loader,
                 int x G_GNUC_UNUSED,
                 int y,
                 int width G_GNUC_UNUSED,
                 int height,
                 Decoding *decoding)
{
  int n_rows = gdk_pixbuf_get_height (gdk_pixbuf_loader_get_pixbuf (loader));

  decoding->n_rows_missing = MIN (decoding->n_rows_missing, n_rows - y - height);
}

static GdkPixbuf *
shrink_and_turn (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  double scale = find_scale (width, height);
  g_autoptr (GdkPixbuf) small =
      scale < 1 ? gdk_pixbuf_scale_simple (pixbuf, MAX (width * scale, 1), MAX (height * scale, 1),
                                           GDK_INTERP_BILINEAR)
                : g_object_ref (pixbuf);

  if (small != pixbuf)
    gdk_pixbuf_copy_options (pixbuf, small);
  return gdk_pixbuf_apply_embedded_orientation (small);
}

static GInputStream *
open_image (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, cancellable, error);

  if (info == NULL)
    return NULL;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID, _ ("it is not an image file"));
  else if (g_file_info_get_size (info) > MAX_MEGABYTES * 1000000)
    g_set_error (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT, _ ("the file is larger than %d MB"),
                 MAX_MEGABYTES);
  else
    return G_INPUT_STREAM (g_file_read (file, cancellable, error));
  return NULL;
}

static GdkPixbuf *
decode (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autofree guchar *chunk = g_malloc (CHUNK_SIZE);
  Decoding decoding = { 0 };
  gboolean is_sound = TRUE;
  gssize length;
  gsize total = 0;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_known), &decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_rows_decoded), &decoding);
  while (is_sound && decoding.failure == NULL &&
         (length =
              g_input_stream_read (stream, chunk, CHUNK_SIZE, cancellable, &decoding.failure)) > 0)
    {
      is_sound = gdk_pixbuf_loader_write (loader, chunk, length, NULL);
      total += length;
    }

  /* Closing makes up the rest of a JPEG, and is when a very small file is first decoded. So a
   * small JPEG must show its end marker. */
  if (total >= 2 && total < CHUNK_SIZE && memcmp (chunk, "\xff\xd8", 2) == 0)
    is_sound &= memmem (chunk, total, "\xff\xd9", 2) != NULL;
  is_sound &= decoding.n_rows_missing <= 0;
  is_sound &= gdk_pixbuf_loader_close (loader, NULL) && decoding.n_rows_missing <= 0;

  if (decoding.failure != NULL)
    g_propagate_error (error, decoding.failure);
  else if (is_sound && gdk_pixbuf_loader_get_pixbuf (loader) != NULL)
    return shrink_and_turn (gdk_pixbuf_loader_get_pixbuf (loader));
  else
    g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                         _ ("it is damaged, or not a kind of image that this computer can read"));
  return NULL;
}

/* What is transparent comes out white. */
static cairo_surface_t *
flatten (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *to = (guint32 *) cairo_image_surface_get_data (image);

  for (int y = 0; y < height; y++)
    {
      const guint8 *from =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, from += n_channels, to++)
        {
          guint alpha = n_channels == 4 ? from[3] : 255;

          *to = 0xff;
          for (int channel = 0; channel < 3; channel++)
            *to = *to << 8 | (from[channel] * alpha / 255 + 255 - alpha);
        }
    }
  cairo_surface_mark_dirty (image);
  return image;
}

cairo_surface_t *
motley_image_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = open_image (file, cancellable, error);
  g_autoptr (GdkPixbuf) pixbuf = stream != NULL ? decode (stream, cancellable, error) : NULL;

  return pixbuf != NULL ? flatten (pixbuf) : NULL;
}
