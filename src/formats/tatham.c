/* Fifteen, from Simon Tatham's Portable Puzzle Collection. A game ID is "WxH:" and the cells. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/codec.h"
#include "formats/text/digits.h"

#define DIGITS "0123456789"

/* The web version keeps the ID in its address. */
static const char *
find_id (const char *line)
{
  const char *page = strstr (line, "fifteen.html#");

  return page != NULL ? page + strlen ("fifteen.html#") : motley_word_first (line).text;
}

gboolean
motley_tatham_recognise_id (const char *line)
{
  const char *width = find_id (line), *times = width + strspn (width, DIGITS), *end;
  MotleyWord first_cell;

  if (times == width || g_ascii_tolower (*times) != 'x')
    return FALSE;
  end = times + 1 + strspn (times + 1, DIGITS);
  if (*end != ':')
    return *end == '#' || g_str_has_prefix (end, "%23");
  first_cell = motley_word_first (end + 1);
  return motley_word_is_cell (&first_cell);
}

gboolean
motley_tatham_parse_size (MotleyInput *input, const char **cursor, MotleyShape *shape)
{
  char *end;
  guint width = motley_clamp_side (g_ascii_strtoll (*cursor, &end, 10)), height = width;

  if (g_ascii_tolower (*end) == 'x')
    height = motley_clamp_side (g_ascii_strtoll (end + 1, &end, 10));
  *cursor = end;
  *shape = motley_shape_sliding (width, height, 1);
  return motley_input_check_shape (input, shape);
}

static MotleySavedGame *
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

static MotleySavedGame *
read_game (MotleyInput *input)
{
  const char *line = motley_scanner_peek (input->scanner);

  if (motley_tatham_recognise_save (line))
    return motley_tatham_read_save (input);
  if (motley_tatham_recognise_id (line))
    return read_id (input, find_id (line));
  if (input->options.format == MOTLEY_FORMAT_TATHAM && strchr (line, ':') == NULL)
    return motley_bare_grid_codec.read (input); /* what its Copy command gives */

  motley_scanner_fail (input->scanner, _ ("expected a game ID, such as “2x2:1,2,3,0”"));
  return NULL;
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
  .read = read_game,
  .holds = { [MOTLEY_FAMILY_SLIDING] = TRUE },
  .holds_only = N_ ("it holds only flat sliding boards"),
  .refuse = motley_refuse_unless_flat,
  .write_board = write_board,
};
