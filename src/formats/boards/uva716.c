/* The input of UVa problem 716: the number of cases; for each, M and then M lines of M² numbers. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/codec.h"
#include "formats/boards/layouts.h"
#include "formats/boards/plain.h"

gboolean
motley_read_cube (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };
  gboolean keeps_to_lines;
  MotleyShape shape;
  gint64 count;
  guint side;

  if (!motley_input_read_count (input, &count, N_ ("expected the side of a cube")))
    return FALSE;
  side = motley_clamp_side (count);
  shape = motley_shape_sliding (side, side, side);
  if (!motley_input_check_shape (input, &shape))
    return FALSE;

  /* Judges read past line ends, so a file that ignores them is let be. */
  keeps_to_lines = !motley_scanner_is_mid_line (input->scanner);
  motley_cells_init (&cells, input, &shape);
  if (!motley_cells_read_all (&cells) || (keeps_to_lines && !motley_cells_end_line (&cells)))
    return FALSE;
  return motley_input_add (input, motley_cells_finish (&cells, &shape), MOTLEY_ORIGIN_STATED) !=
         NULL;
}

static const char *
refuse (const MotleyShape *shape)
{
  guint side = shape->size[MOTLEY_AXIS_X];

  if (shape->size[MOTLEY_AXIS_Y] != side || shape->size[MOTLEY_AXIS_Z] != side)
    /* Translators: “it” is a file format. */
    return _ ("it holds only sliding cubes");
  return NULL;
}

static void
write_count (GString *text, guint64 n_games)
{
  g_string_append_printf (text, "%" G_GUINT64_FORMAT "\n", n_games);
}

static void
write_board (GString *text, const MotleyBoard *board)
{
  guint side = board->shape.size[MOTLEY_AXIS_X];

  g_string_append_printf (text, "%u\n", side);
  motley_plain_write_rows (text, board, side * side, "");
}

const MotleyCodec motley_uva716_codec = {
  .name = "uva716",
  .suffix = ".in",
  .holds = { [MOTLEY_FAMILY_SLIDING] = TRUE },
  .holds_only = N_ ("it holds only sliding cubes"),
  .fixes_goal = TRUE,
  .refuse = refuse,
  .write_count = write_count,
  .write_board = write_board,
};
