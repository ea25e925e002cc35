/* Fifteen, from Simon Tatham's Portable Puzzle Collection. A game ID is "WxH:", or for a square
 * "W:", and the cells. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/codec.h"
#include "formats/boards/gap.h"
#include "formats/boards/layouts.h"
#include "formats/boards/tatham-save.h"
#include "formats/text/digits.h"
#include "formats/text/line-kind.h"

static MotleyBoard *
read_id (MotleyInput *input, const char *cursor)
{
  g_auto (MotleyCells) cells = { 0 };
  MotleyShape shape;

  if (!motley_tatham_parse_size (input, &cursor, &shape))
    return NULL;
  if (*cursor != ':')
    {
      motley_scanner_fail (
          /* Translators: “Game ▸ Specific” is a menu item of a program in English. */
          input->scanner, _ ("this is a random seed, which only the generator in Tatham’s Fifteen "
                             "can turn into a board; copy the game ID from Game ▸ Specific there"));
      return NULL;
    }

  motley_scanner_advance (input->scanner, cursor + 1);
  motley_cells_init (&cells, input, NULL);
  if (!motley_cells_read_line (&cells))
    return NULL;
  if (cells.count + 1 == motley_shape_count_cells (&shape))
    motley_cells_restore_gap (&cells, FALSE);
  return motley_cells_finish (&cells, &shape);
}

gboolean
motley_read_tatham (MotleyInput *input)
{
  const char *line = motley_scanner_peek (input->scanner);
  MotleyOpening opening = motley_line_get_opening (line);

  if (opening == MOTLEY_OPENS_TATHAM_SAVE)
    return motley_input_add_game (input, motley_tatham_read_save (input)) != NULL;
  if (opening == MOTLEY_OPENS_TATHAM_ID)
    return motley_input_add (input, read_id (input, motley_line_find_tatham_id (line)),
                             MOTLEY_ORIGIN_STATED) != NULL;
  if (input->options->format == MOTLEY_FORMAT_TATHAM && strchr (line, ':') == NULL)
    return motley_read_grid (input); /* what its Copy command gives */
  return motley_scanner_fail (input->scanner, _ ("expected a game ID, such as “2x2:1,2,3,0”"));
}

static void
write_board (GString *text, const MotleyBoard *board)
{
  g_string_append_printf (text, "%ux%u:", board->shape.size[MOTLEY_AXIS_X],
                          board->shape.size[MOTLEY_AXIS_Y]);
  motley_digits_write (text, board->cells, board->n_cells, ',');
  g_string_append_c (text, '\n');
}

const MotleyCodec motley_tatham_codec = {
  .name = "tatham",
  .suffix = ".txt",
  .holds = { [MOTLEY_FAMILY_SLIDING] = TRUE },
  .holds_only = N_ ("it holds only flat sliding boards"),
  .fixes_goal = TRUE,
  .refuse = motley_refuse_unless_flat,
  .write_board = write_board,
};
