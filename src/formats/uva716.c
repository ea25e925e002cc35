/* The input of UVa problem 716: the number of cases; for each, M and then M lines of M² numbers. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/cells.h"
#include "formats/codec.h"

static gboolean
begin_case (MotleyInput *input)
{
  gint64 n_cases;

  if (input->n_games == 0)
    {
      /* Translators: a “case” is one board of a judge’s input. */
      if (!motley_input_read_count (input, &n_cases, N_ ("expected the number of cases")))
        return FALSE;
      if (n_cases < 1)
        return motley_scanner_fail (input->scanner, _ ("the number of cases must be at least 1"));
      input->n_cases = n_cases;
    }
  if (input->n_games < input->n_cases)
    return TRUE;
  return motley_scanner_fail (input->scanner,
                              ngettext ("there is more after the %llu case that was announced",
                                        "there is more after the %llu cases that were announced",
                                        input->n_cases),
                              (unsigned long long) input->n_cases);
}

static MotleySavedGame *
read_game (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };
  gboolean keeps_to_lines;
  MotleyShape shape;
  gint64 count;
  guint side;

  if (!begin_case (input) ||
      !motley_input_read_count (input, &count, N_ ("expected the side of a cube")))
    return NULL;
  side = motley_clamp_side (count);
  shape = motley_shape_sliding (side, side, side);
  if (!motley_input_check_shape (input, &shape))
    return NULL;

  /* Judges read past line ends, so a file that ignores them is let be. */
  keeps_to_lines = !motley_scanner_is_mid_line (input->scanner);
  motley_cells_init (&cells, input, &shape);
  if (!motley_cells_read_all (&cells) || (keeps_to_lines && !motley_cells_end_line (&cells)))
    return NULL;
  return motley_cells_finish (&cells, &shape);
}

static gboolean
check_end (MotleyInput *input)
{
  return input->n_games == input->n_cases ||
         motley_scanner_fail (
             input->scanner,
             /* Translators: the plural follows the second number. */
             ngettext ("the input is cut off after %llu of its %llu case",
                       "the input is cut off after %llu of its %llu cases", input->n_cases),
             (unsigned long long) input->n_games, (unsigned long long) input->n_cases);
}

static const char *
refuse (const MotleyShape *shape)
{
  guint side = shape->size[MOTLEY_AXIS_X];

  if (shape->size[MOTLEY_AXIS_Y] != side || shape->size[MOTLEY_AXIS_Z] != side)
    /* Translators: “it” is a file format. */
    return _ ("it holds only sliding cubes");
  return shape->goal == MOTLEY_GOAL_GAP_LAST ? NULL : _ ("its goal is always gap-last");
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
  .read = read_game,
  .end = check_end,
  .holds = { [MOTLEY_FAMILY_SLIDING] = TRUE },
  .holds_only = N_ ("it holds only sliding cubes"),
  .refuse = refuse,
  .write_count = write_count,
  .write_board = write_board,
};
