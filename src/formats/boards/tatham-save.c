/* A game saved by Tatham's Fifteen: records of the form "KEY     :length:value". Each MOVE, SOLVE
 * or RESTART adds a state, and STATEPOS says which is the current one. The last two jump to another
 * board, which a history cannot do, so only the moves between the jumps around STATEPOS are kept.
 */

#include "config.h"

#include "formats/boards/tatham-save.h"

#include <glib/gi18n-lib.h>

#include "core/sliding.h"
#include "formats/boards/cells.h"
#include "formats/text/line-kind.h"

typedef struct
{
  MotleyInput *input;
  MotleyShape shape;
  MotleySavedGame *game;
  MotleyBoard *board; /* after the latest move kept */
  guint64 n_states;   /* as announced */
  guint64 position;
  guint64 n_read; /* states, counting the first */
  gboolean past_history;
} Save;

static void
save_clear (Save *save)
{
  motley_saved_game_free (save->game);
  motley_board_free (save->board);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Save, save_clear)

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

static gboolean
fail_damaged (Save *save)
{
  /* Translators: a “record” is one line of a saved game. */
  return motley_scanner_fail (save->input->scanner, _ ("this record is damaged or cut off"));
}

/* Takes @board, which is NULL after an error. */
static gboolean
jump (Save *save, MotleyBoard *board)
{
  if (board == NULL)
    return FALSE;
  save_clear (save);
  save->game = motley_saved_game_new (board);
  save->board = motley_board_copy (board);
  return TRUE;
}

static gboolean
read_board (Save *save, const char *value)
{
  g_auto (MotleyCells) cells = { 0 };

  if (motley_shape_count_cells (&save->shape) == 0)
    return fail_damaged (save);
  motley_cells_init (&cells, save->input, NULL);
  for (MotleyWord word = motley_word_next (&value); word.kind != MOTLEY_WORD_END;
       word = motley_word_next (&value))
    if (!motley_cells_add (&cells, &word, motley_scanner_get_line (save->input->scanner)))
      return FALSE;
  return jump (save, motley_cells_finish (&cells, &save->shape));
}

/* "Mx,y" is the gap's new cell. */
static gboolean
read_move (Save *save, const char *value)
{
  const guint *size = save->shape.size;
  const char *cursor = value + (*value != '\0');
  MotleyWord x = motley_word_next (&cursor), y = motley_word_next (&cursor);
  MotleyMove move;
  guint n_moves = 0;

  if (g_ascii_toupper (*value) != 'M' || x.kind != MOTLEY_WORD_NUMBER ||
      y.kind != MOTLEY_WORD_NUMBER)
    return fail_damaged (save);
  if (x.value >= 0 && x.value < size[0] && y.value >= 0 && y.value < size[1])
    n_moves = motley_sliding_find_push (save->board, x.value + y.value * size[0], &move);
  if (n_moves == 0)
    return motley_scanner_fail (save->input->scanner,
                                _ ("this move is illegal: its cell is not in line with the gap"));

  for (guint i = 0; i < n_moves; i++)
    {
      motley_board_move (save->board, move);
      g_array_append_val (save->game->moves, move);
    }
  motley_saved_game_end_click (save->game);
  save->game->n_played += save->n_read <= save->position;
  return motley_input_check_history (save->input, save->game);
}

static gboolean
read_state (Save *save, const MotleyWord *key, const char *value)
{
  gboolean assisted;

  if (save->game == NULL || save->position == 0)
    return fail_damaged (save);
  save->n_read++;
  save->past_history |= !motley_word_is (key, "MOVE") && save->n_read > save->position;
  if (save->past_history)
    return TRUE;
  if (motley_word_is (key, "MOVE"))
    return read_move (save, value);

  assisted = save->game->assisted || motley_word_is (key, "SOLVE");
  if (motley_word_is (key, "SOLVE"))
    jump (save, motley_board_new (&save->shape));
  else if (!read_board (save, value))
    return FALSE;
  save->game->assisted = assisted;
  return TRUE;
}

static gboolean
read_number (Save *save, const char *value, guint64 *number)
{
  MotleyWord word = motley_word_first (value);

  *number = word.value;
  return word.value > 0 || fail_damaged (save);
}

static gboolean
apply_record (Save *save, const MotleyWord *key, const char *value)
{
  MotleyWord first = motley_word_first (value);

  if (motley_word_is (key, "GAME") && !motley_word_is (&first, "Fifteen"))
    return motley_scanner_fail (
        save->input->scanner,
        /* Translators: “Fifteen” is a game by Simon Tatham, and %s is another. */
        _ ("this was saved by Tatham’s “%s”, not by his Fifteen"),
        motley_word_excerpt (&first).text);
  if ((motley_word_is (key, "PARAMS") || motley_word_is (key, "CPARAMS")) && save->game == NULL)
    return motley_tatham_parse_size (save->input, &value, &save->shape);
  if (motley_word_is (key, "DESC"))
    return save->game == NULL ? read_board (save, value) : fail_damaged (save);
  if (motley_word_is (key, "NSTATES"))
    return read_number (save, value, &save->n_states);
  if (motley_word_is (key, "STATEPOS"))
    return save->position == 0 ? read_number (save, value, &save->position) : fail_damaged (save);
  if (motley_word_is (key, "MOVE") || motley_word_is (key, "SOLVE") ||
      motley_word_is (key, "RESTART"))
    return read_state (save, key, value);
  return TRUE;
}

static gboolean
read_record (Save *save, const char *line)
{
  MotleyWord key = motley_word_first (line);
  const char *colon = strchr (key.text, ':');
  guint64 length;
  char *end;

  if (colon == NULL)
    return fail_damaged (save);
  key.length = MIN (key.length, colon - key.text);
  length = g_ascii_strtoull (colon + 1, &end, 10);
  if (*end != ':' || strlen (end + 1) < length)
    return fail_damaged (save);
  return apply_record (save, &key, end + 1);
}

MotleySavedGame *
motley_tatham_read_save (MotleyInput *input)
{
  g_auto (Save) save = { .input = input, .n_read = 1 };
  const char *line;

  motley_scanner_skip_line (input->scanner);
  while ((line = motley_scanner_peek (input->scanner)) != NULL &&
         motley_line_get_opening (line) != MOTLEY_OPENS_TATHAM_SAVE)
    {
      if (!read_record (&save, line))
        return NULL;
      motley_scanner_skip_line (input->scanner);
    }

  if (save.game == NULL || save.position == 0 || save.n_read < save.n_states)
    motley_scanner_fail (input->scanner, _ ("the saved game is cut off"));
  else if (save.n_read > save.n_states || save.position > save.n_states)
    motley_scanner_fail (input->scanner, _ ("the saved game miscounts its moves"));
  else
    return g_steal_pointer (&save.game);
  return NULL;
}
