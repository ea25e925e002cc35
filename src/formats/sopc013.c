/* The side, then a square of numbers. CodeChef's problem SOPC013 gives a k-Square so, and
 * Princeton's algorithms course a sliding board; only the second has a gap. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/cells.h"
#include "formats/codec.h"

static const MotleyFormat formats[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_KSQUARE] = MOTLEY_FORMAT_SOPC013,
  [MOTLEY_FAMILY_SLIDING] = MOTLEY_FORMAT_PRINCETON,
};

/* Nothing else shows that the first number really was the side. */
static gboolean
check_sequel (MotleyInput *input)
{
  const char *line = motley_scanner_peek (input->scanner);

  if (motley_word_first (line).kind != MOTLEY_WORD_NUMBER || motley_line_is_number (line))
    return TRUE;
  return motley_scanner_fail (input->scanner,
                              _ ("these numbers are more than the board above holds"));
}

static MotleySavedGame *
read_game (MotleyInput *input)
{
  MotleyFormat asked = input->options.format;
  g_auto (MotleyCells) cells = { 0 };
  MotleyShape shape;
  gint64 side;

  if (!motley_input_read_count (input, &side, N_ ("expected the number of rows")))
    return NULL;
  shape = motley_shape_sliding (motley_clamp_side (side), motley_clamp_side (side), 1);
  if (asked == MOTLEY_FORMAT_SOPC013)
    shape = motley_shape_ksquare (motley_clamp_side (side));
  if (!motley_input_check_shape (input, &shape))
    return NULL;

  motley_cells_init (&cells, input, &shape);
  if (!motley_cells_read_all (&cells) || !motley_cells_end_line (&cells) || !check_sequel (input))
    return NULL;
  if (asked == MOTLEY_FORMAT_DETECT)
    motley_cells_choose_family (&cells, &shape);
  input->format = formats[shape.family];
  return motley_cells_finish (&cells, &shape);
}

static void
write_board (GString *text, const MotleyBoard *board)
{
  guint side = board->shape.size[MOTLEY_AXIS_X];

  g_string_append_printf (text, "%u\n", side);
  motley_plain_write_rows (text, board, side, "");
}

const MotleyCodec motley_sopc013_codec = {
  .name = "sopc013",
  .suffix = ".in",
  .read = read_game,
  .holds = { [MOTLEY_FAMILY_KSQUARE] = TRUE },
  /* Translators: “it” is a file format. */
  .holds_only = N_ ("it holds only k-Squares"),
  .write_board = write_board,
};

const MotleyCodec motley_princeton_codec = {
  .name = "princeton",
  .suffix = ".txt",
  .read = read_game,
};
