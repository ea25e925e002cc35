#include "../../game/games.h"
#include "ui/export/animation.h"
#include "ui/export/booklet.h"
#include "ui/export/color-table.h"

#define MARKUP "<b>R&D</b> (1\\"

/* Of DDLUUL, in two stages. The first ends in the middle of a push. */
static MotleyExport *
new_solution (MotleyExportForm form)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 3x3", TEST_EIGHT);
  g_autoptr (MotleyMoveList) moves = test_spell ("DDLUUL");
  MotleyVerdict verdict = motley_verdict_judge (board);
  g_autoptr (MotleyPlayback) playback = NULL;
  MotleyExport *export;

  playback = motley_playback_new (board, &verdict, moves, TRUE);
  motley_playback_add_stage (playback, "Opening", 4);
  motley_playback_add_stage (playback, "Ending", 6);
  motley_playback_seek (playback, 3);
  export = motley_export_new (form, motley_portrait_new (NULL),
                              motley_playback_get_board (playback), MARKUP);
  motley_export_set_solution (export, playback);
  return export;
}

static GBytes *
draw (MotleyExport *export)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = motley_export_draw (export, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

static GBytes *
draw_board (MotleyExportForm form, const char *header, guint64 seed)
{
  g_autoptr (MotleyBoard) board = test_deal (header, seed);
  g_autoptr (MotleyExport) export =
      motley_export_new (form, motley_portrait_new (NULL), board, MARKUP);

  return draw (export);
}

static void
test_png (void)
{
  const char *headers[] = { "slide 2x1", "slide 3x3x3", "slide 1000x1", "ksquare 3" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (GBytes) png = draw_board (MOTLEY_EXPORT_PNG, headers[i], 1);
      g_autoptr (GdkTexture) image = gdk_texture_new_from_bytes (png, NULL);

      g_assert_cmpint (gdk_texture_get_width (image), >, 160);
      g_assert_cmpint (gdk_texture_get_width (image), <=, 4096);
    }
}

static void
test_svg (void)
{
  g_autoptr (GBytes) svg = draw_board (MOTLEY_EXPORT_SVG, "slide 4x4", 1);
  g_autoptr (GMarkupParseContext) parser =
      g_markup_parse_context_new (&(GMarkupParser){ 0 }, 0, NULL, NULL);
  gsize size;
  const char *text = g_bytes_get_data (svg, &size);

  g_assert_true (g_markup_parse_context_parse (parser, text, (gssize) size, NULL));
  g_assert_true (g_markup_parse_context_end_parse (parser, NULL));
  g_assert_nonnull (g_strstr_len (text, (gssize) size, "<path"));
  g_assert_null (g_strstr_len (text, (gssize) size, "<image"));
}

/* @phrases stand in this order in the text of @export. */
static void
assert_pdf_reads (MotleyExport *export, const char *const *phrases)
{
  g_autoptr (GBytes) pdf = draw (export);
  g_autoptr (GBytes) output = NULL;
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "pdftotext", "-raw", "-", "-", NULL);
  g_autofree char *text = NULL;
  const char *rest;

  if (reader == NULL)
    {
      g_test_skip ("pdftotext is not installed");
      return;
    }
  g_subprocess_communicate (reader, pdf, NULL, &output, NULL, NULL);
  rest = text = g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output));
  for (; *phrases != NULL; phrases++)
    if ((rest = strstr (rest, *phrases)) == NULL)
      g_error ("“%s” is out of place in:\n%s", *phrases, text);
}

static void
test_pdf_of_steps (void)
{
  g_autoptr (MotleyExport) export = new_solution (MOTLEY_EXPORT_PDF);

  assert_pdf_reads (export, (const char *[]){ MARKUP, "6 moves · 5 steps", "Opening",
                                              "1. Push 7 and 4 down", "3. Push 2 up", "Ending",
                                              "4. Push 5 up", "5. Push 8 left", "Solved", NULL });
  g_assert_cmpfloat (motley_export_get_progress (export), ==, 1);
  g_assert_cmpuint (motley_booklet_estimate_pages (export), ==, 1);
}

static void
test_pdf_of_a_range (void)
{
  g_autoptr (MotleyExport) export = new_solution (MOTLEY_EXPORT_PDF);

  export->from = 2;
  export->to = 4;
  assert_pdf_reads (export, (const char *[]){ "Moves 3 to 4 of 6", "Opening", "1. Push 1 left",
                                              "2. Push 2 up", "After move 4", NULL });
}

static const guint8 *
skip_color_table (const guint8 *at, guint8 flags)
{
  return at + (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
}

/* Goes through the blocks of a GIF, and adds up its delays. */
static guint
measure_gif (GBytes *gif)
{
  const guint8 *at = g_bytes_get_data (gif, NULL);
  guint milliseconds = 0;

  g_assert_cmpmem (at, 6, "GIF89a", 6);
  for (at = skip_color_table (at + 13, at[10]); *at != ';'; at++)
    {
      if (at[0] == '!' && at[1] == 0xf9)
        milliseconds += 10 * (at[4] | at[5] << 8);
      at = at[0] == '!' ? at + 2 : skip_color_table (at + 10, at[9]) + 1;
      while (*at != 0)
        at += *at + 1;
    }
  return milliseconds;
}

static void
test_gif (void)
{
  g_autoptr (MotleyExport) export = new_solution (MOTLEY_EXPORT_GIF);
  g_autoptr (GBytes) gif = draw (export);

  g_assert_cmpuint (measure_gif (gif), ==, motley_animation_measure_milliseconds (export));
  g_assert_cmpfloat (motley_export_get_progress (export), ==, 1);
}

static void
test_stopping (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (MotleyExportForm form = MOTLEY_EXPORT_PDF; form <= MOTLEY_EXPORT_GIF; form++)
    {
      g_autoptr (MotleyExport) export = new_solution (form);
      g_autoptr (GError) error = NULL;

      g_assert_null (motley_export_draw (export, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpfloat (motley_export_get_progress (export), ==, 0);
    }
}

/* The upper half is flat, and the lower has 4,096 shades. */
static void
test_color_table (void)
{
  enum
  {
    SIDE = 64,
    HALF = SIDE * SIDE,
    FLAT = 0xfbd572
  };
  guint32 pixels[2 * HALF];
  guint8 indices[2 * HALF], rgb[3 * MOTLEY_MAX_TABLE_COLORS];
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_RGB24, SIDE, 2 * SIDE, 4 * SIDE);
  g_autoptr (MotleyColorTable) table = motley_color_table_new ();

  for (guint i = 0; i < HALF; i++)
    {
      pixels[i] = FLAT;
      pixels[HALF + i] = 4 * (i / SIDE) << 16 | 4 * (i % SIDE) << 8 | 0x72;
    }
  motley_color_table_sample (table, image);
  g_assert_cmpuint (motley_color_table_choose (table, rgb), ==, MOTLEY_MAX_TABLE_COLORS);
  motley_color_table_apply (table, image, indices);
  for (guint i = 0; i < 2 * HALF; i++)
    for (guint channel = 0; channel < 3; channel++)
      g_assert_cmpint (
          abs (rgb[3 * indices[i] + channel] - (guint8) (pixels[i] >> (16 - 8 * channel))), <=,
          i < HALF ? 0 : 20);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/export/png", test_png);
  g_test_add_func ("/export/svg", test_svg);
  g_test_add_func ("/export/pdf-of-steps", test_pdf_of_steps);
  g_test_add_func ("/export/pdf-of-a-range", test_pdf_of_a_range);
  g_test_add_func ("/export/gif", test_gif);
  g_test_add_func ("/export/stopping", test_stopping);
  g_test_add_func ("/export/color-table", test_color_table);
  return g_test_run ();
}
