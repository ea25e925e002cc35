#include "../../game/games.h"
#include "core/rules.h"
#include "ui/board/portrait.h"

#define SIZE 200

static void
assert_bands (MotleyColoring coloring, const char *header, const char *expected)
{
  MotleyShape shape = test_shape (header);
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  MotleyBands bands = motley_bands_for (coloring, board);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint home = 0; home < board->n_cells; home++)
    {
      g_assert_cmpuint (motley_bands_find (&bands, home), <, bands.n_bands);
      g_string_append_printf (found,
                              home > 0 && home % shape.size[MOTLEY_AXIS_X] == 0 ? "/%u" : "%u",
                              motley_bands_find (&bands, home));
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_colorings (void)
{
  assert_bands (MOTLEY_COLORING_LAYER, "slide 2x2x2", "00/00/11/11");
  assert_bands (MOTLEY_COLORING_LAYER, "slide 2x3", "00/11/22");
  assert_bands (MOTLEY_COLORING_ROW, "slide 2x2x2", "00/11/00/11");
  assert_bands (MOTLEY_COLORING_NONE, "slide 2x2", "00/00");
  assert_bands (MOTLEY_COLORING_FRINGE, "slide 4x4", "0000/0111/0122/0122");
  assert_bands (MOTLEY_COLORING_FRINGE, "slide 3x3 gap-first", "110/110/000");
  assert_bands (MOTLEY_COLORING_FRINGE, "slide 4x4 snail", "0000/0110/0110/0000");
  assert_bands (MOTLEY_COLORING_FRINGE, "slide 2x4", "00/11/22/22");
  assert_bands (MOTLEY_COLORING_FRINGE, "ksquare 1", "0");
}

static void
test_looks_follow_the_goal (gconstpointer header)
{
  g_autoptr (MotleyBoard) board = test_deal_with_goal (header, 5);
  g_autoptr (MotleyBoard) usual = test_wander (header, 0, 1);
  MotleyPainter painter = { 0 };

  for (guint home = 0; home < board->n_cells; home++)
    {
      gint32 tile = motley_board_get_goal_tile (board, home);
      MotleyLook look = motley_painter_get_look (&painter, board, tile, home);
      MotleyLook model = motley_painter_get_look (&painter, usual, usual->cells[home], home);

      g_assert_true (gdk_rgba_equal (&look.color, &model.color));
      g_assert_cmpint (look.settled, ==, tile != 0);
      g_assert_false (motley_painter_get_look (&painter, board, tile, home ^ 1).settled);
      if (board->rules->has_backs)
        g_assert_false (motley_painter_get_look (&painter, board, -tile, home).settled);
    }
}

static GBytes *
draw (const MotleyPortraitStyle *style, MotleyMoment moment)
{
  g_autoptr (MotleyPortrait) portrait = motley_portrait_new (style);
  cairo_surface_t *image = motley_image_new (SIZE, SIZE, 1);
  cairo_t *cr = cairo_create (image);
  GBytes *pixels;

  motley_portrait_draw (portrait, cr, SIZE, SIZE, &moment);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  pixels = g_bytes_new (cairo_image_surface_get_data (image), SIZE * SIZE * 4);
  cairo_surface_destroy (image);
  return pixels;
}

static guint32
get_pixel (GBytes *pixels, int x, int y)
{
  return ((const guint32 *) g_bytes_get_data (pixels, NULL))[y * SIZE + x];
}

static void
test_a_negative_piece_is_mirrored_and_dark (void)
{
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 16, 16);
  cairo_t *cr = cairo_create (sheet);
  g_autoptr (MotleyBoard) front = test_board ("ksquare 1", "1");
  g_autoptr (MotleyBoard) back = test_board ("ksquare 1", "-1");
  MotleyPortraitStyle style = { .palette = motley_palette_get (FALSE, FALSE) };
  g_autoptr (MotleyPicture) picture = NULL;
  g_autoptr (GBytes) bright = NULL;
  g_autoptr (GBytes) dark = NULL;

  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_rectangle (cr, 0, 0, 8, 16);
  cairo_fill (cr);
  cairo_destroy (cr);
  picture = motley_picture_new (&sheet, 1);
  style.style.picture = picture;
  bright = draw (&style, (MotleyMoment){ .board = front });
  dark = draw (&style, (MotleyMoment){ .board = back });

  g_assert_cmphex (get_pixel (bright, 60, 100), ==, 0xffff0000);
  g_assert_cmphex (get_pixel (bright, 140, 100), ==, 0xff000000);
  g_assert_cmphex (get_pixel (dark, 60, 100) & 0xff0000, <, 0x300000);
  g_assert_cmphex (get_pixel (dark, 140, 100) & 0xff0000, >, 0x500000);
  g_assert_cmphex (get_pixel (dark, 140, 100) & 0xff0000, <, 0x800000);
}

/* No two kinds of mark, and no two moments of a move, look the same in either view. */
static void
test_all_differ (gconstpointer is_solid)
{
  static const MotleyMarkKind kinds[] = {
    MOTLEY_MARK_NEXT, MOTLEY_MARK_SUBJECT, MOTLEY_MARK_HOME,
    MOTLEY_MARK_KEEP, MOTLEY_MARK_ARROW,   MOTLEY_MARK_GROUP,
    MOTLEY_MARK_STEP, MOTLEY_MARK_FAULT,   MOTLEY_MARK_CROSSER
  };
  MotleyPortraitStyle style = { motley_palette_get (FALSE, FALSE), .through = MOTLEY_AXIS_Z,
                                .is_solid = is_solid != NULL, .pose = { 0.6, 0.3, 0.7 } };
  g_autoptr (MotleyBoard) board = test_board ("slide 2x2x2", "1 0/3 4/5 6/7 2");
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (int i = 0; i <= 3; i++)
    g_assert_true (g_hash_table_add (
        seen, draw (&style, (MotleyMoment){ board, test_slides ('B', 1), i / 3.0, NULL })));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GArray) marks = motley_marks_new ();

      motley_marks_add (marks, (MotleyMark){ kinds[i], 0, 7, test_slides ('R', 1).move, 1, NULL });
      g_assert_true (
          g_hash_table_add (seen, draw (&style, (MotleyMoment){ board, .marks = marks })));
    }
}

static void
test_any_shape_is_drawn (void)
{
  const char *headers[] = { "slide 1x1",     "slide 1x1x9",   "slide 1000x1",
                            "slide 2x2x250", "slide 200x200", "ksquare 101" };
  MotleyPortraitStyle style = { motley_palette_get (TRUE, TRUE), .through = MOTLEY_AXIS_X,
                                .is_solid = TRUE };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_wander (headers[i], 0, 1);
      g_autoptr (GBytes) pixels = draw (&style, (MotleyMoment){ .board = board });

      g_assert_cmphex (get_pixel (pixels, 0, 0), ==, 0);
      g_assert_cmphex (get_pixel (pixels, SIZE / 2 + 9, SIZE / 2) |
                           get_pixel (pixels, SIZE / 2 + 9, SIZE / 2 + 9),
                       !=, 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/portrait/colorings", test_colorings);
  g_test_add_data_func ("/portrait/looks-follow-the-goal/sliding", "slide 3x2x3",
                        test_looks_follow_the_goal);
  g_test_add_data_func ("/portrait/looks-follow-the-goal/ksquare", "ksquare 4",
                        test_looks_follow_the_goal);
  g_test_add_func ("/portrait/a-negative-piece-is-mirrored-and-dark",
                   test_a_negative_piece_is_mirrored_and_dark);
  g_test_add_data_func ("/portrait/all-differ/slices", NULL, test_all_differ);
  g_test_add_data_func ("/portrait/all-differ/solid", "solid", test_all_differ);
  g_test_add_func ("/portrait/any-shape-is-drawn", test_any_shape_is_drawn);
  return g_test_run ();
}
