#include <glib/gstdio.h>

#include "../../game/games.h"
#include "core/error.h"
#include "core/random.h"
#include "ui/pictures/gallery.h"
#include "ui/pictures/picture-loader.h"

static MotleyPicture *
load (const char *name, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  motley_picture_load_async (name, NULL, test_keep_result, &result);
  test_wait_until (result != NULL);
  return motley_picture_load_finish (result, error);
}

static MotleyPicture *
load_bytes (const GByteArray *bytes, GError **error)
{
  g_autofree char *path = NULL;
  MotleyPicture *picture;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents_full (path, (char *) bytes->data, bytes->len,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  picture = load (path, error);
  g_unlink (path);
  return picture;
}

static GByteArray *
encode (GdkPixbuf *image, const char *type)
{
  char *buffer;
  gsize length;

  g_assert_true (gdk_pixbuf_save_to_buffer (image, &buffer, &length, type, NULL, NULL));
  return g_byte_array_new_take ((guint8 *) buffer, length);
}

/* Red, green and blue, in upright stripes 32 pixels square. */
static GByteArray *
encode_stripes (const char *type, guint8 alpha)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, alpha < 255, 8, 96, 32);

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (GdkPixbuf) stripe = gdk_pixbuf_new_subpixbuf (image, 32 * i, 0, 32, 32);

      gdk_pixbuf_fill (stripe, 0xff000000u >> 8 * i | alpha);
    }
  return encode (image, type);
}

/* The top bit of each channel, for each cell of a grid in reading order. */
static void
assert_colors (MotleyPicture *picture, guint n_columns, guint n_rows, const guint32 *colors)
{
  MotleySampler sampler = motley_picture_get_sampler (picture, 0, n_columns, n_rows);

  for (guint i = 0; i < n_columns * n_rows; i++)
    g_assert_cmphex (motley_sampler_get (&sampler, i % n_columns, i / n_columns) & 0x808080, ==,
                     colors[i] & 0x808080);
}

static void
test_cropped_to_fit (void)
{
  g_autoptr (GByteArray) png = encode_stripes ("png", 255);
  g_autoptr (MotleyPicture) picture = load_bytes (png, NULL);

  assert_colors (picture, 3, 1, (guint32[]){ 0xff0000, 0x00ff00, 0x0000ff });
  assert_colors (picture, 2, 2, (guint32[]){ 0x00ff00, 0x00ff00, 0x00ff00, 0x00ff00 });
}

static void
test_transparent_is_white (void)
{
  g_autoptr (GByteArray) png = encode_stripes ("png", 0);
  g_autoptr (MotleyPicture) picture = load_bytes (png, NULL);

  assert_colors (picture, 1, 1, (guint32[]){ 0xffffff });
}

static void
test_right_way_up (void)
{
  /* An Exif block whose one tag says to turn the image a quarter clockwise. */
  static const char exif[] =
      "\xff\xd8\xff\xe1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (GByteArray) jpeg = encode_stripes ("jpeg", 255);
  g_autoptr (MotleyPicture) picture = NULL;

  g_byte_array_remove_range (jpeg, 0, 2);
  g_byte_array_prepend (jpeg, (const guint8 *) exif, sizeof exif - 1);
  picture = load_bytes (jpeg, NULL);
  assert_colors (picture, 1, 3, (guint32[]){ 0xff0000, 0x00ff00, 0x0000ff });
}

static void
test_huge_is_refused (void)
{
  g_autoptr (GByteArray) jpeg = encode_stripes ("jpeg", 255);
  guint8 *frame_header = memmem (jpeg->data, jpeg->len, "\xff\xc0", 2);
  g_autoptr (GError) error = NULL;

  memset (frame_header + 5, 0x75, 4);
  g_assert_null (load_bytes (jpeg, &error));
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "30069×30069"));
}

static void
test_broken_is_refused (gconstpointer type)
{
  g_autoptr (GdkPixbuf) noise = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 200, 200);
  MotleyRandom random = motley_random_from_seed (1);
  g_autoptr (GByteArray) image = NULL;

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (noise); i++)
    gdk_pixbuf_get_pixels (noise)[i] = motley_random_below (&random, 256);
  image = encode (noise, type);
  for (guint length = image->len * 9 / 10; length > 0; length /= 10)
    {
      g_autoptr (GError) error = NULL;

      g_byte_array_set_size (image, length);
      g_assert_null (load_bytes (image, &error));
      g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID);
    }
}

static void
test_only_local_files (void)
{
  const char *names[] = { "relative.png", "builtin:none-such",
                          "resource:///motley/help-sliding.svg", g_get_tmp_dir () };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load (names[i], &error));
      g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID);
    }
}

/* In a box whose layers are 4×4. */
static void
assert_pieces_differ (MotleyPicture *picture, guint first_layer, guint n_layers)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_assert_cmpuint (motley_picture_count_sheets (picture), ==, n_layers);
  for (guint layer = first_layer; layer < n_layers; layer++)
    {
      MotleySampler sampler = motley_picture_get_sampler (picture, layer, 4, 4);

      for (guint i = 0; i < 16; i++)
        g_assert_true (g_hash_table_add (
            seen, GUINT_TO_POINTER (motley_sampler_get (&sampler, i % 4, i / 4))));
    }
}

static void
test_gallery_pieces_differ (void)
{
  g_autoptr (MotleyPicture) picture = load (motley_gallery[2].name, NULL);

  assert_pieces_differ (picture, 0, MOTLEY_N_PAINTINGS);
}

static void
test_later_layers_have_other_pictures (void)
{
  g_autoptr (GByteArray) png = encode_stripes ("png", 255);
  g_autoptr (MotleyPicture) picture = load_bytes (png, NULL);

  assert_colors (picture, 1, 1, (guint32[]){ 0x00ff00 });
  assert_pieces_differ (picture, 1, 1 + MOTLEY_N_PAINTINGS);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pictures/cropped-to-fit", test_cropped_to_fit);
  g_test_add_func ("/pictures/transparent-is-white", test_transparent_is_white);
  g_test_add_func ("/pictures/right-way-up", test_right_way_up);
  g_test_add_func ("/pictures/huge-is-refused", test_huge_is_refused);
  g_test_add_data_func ("/pictures/broken-is-refused/png", "png", test_broken_is_refused);
  g_test_add_data_func ("/pictures/broken-is-refused/jpeg", "jpeg", test_broken_is_refused);
  g_test_add_func ("/pictures/only-local-files", test_only_local_files);
  g_test_add_func ("/pictures/gallery-pieces-differ", test_gallery_pieces_differ);
  g_test_add_func ("/pictures/later-layers-have-other-pictures",
                   test_later_layers_have_other_pictures);
  return g_test_run ();
}
