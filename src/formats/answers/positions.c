#include "formats/answers/positions.h"

#include "formats/answers/phrase.h"
#include "formats/boards/gap.h"
#include "formats/text/label.h"
#include "formats/text/line-kind.h"

#define MAX_CAPTIONS 10

/* A board as its lines are read. */
typedef struct
{
  MotleyBoard *board;
  guint count;
} Sketch;

static gboolean
add_cell (Sketch *sketch, gint64 value)
{
  MotleyBoard *board = sketch->board;

  if (sketch->count == board->n_cells || ABS (value) > board->n_cells)
    return FALSE;
  if (motley_board_has_gap (board) && (value == -1 || value == board->n_cells))
    value = 0;
  board->cells[sketch->count++] = value;
  return TRUE;
}

/* One character a cell: a whole board, or a whole row. */
static gboolean
is_packed (const MotleyBoard *board, const MotleyWord *word)
{
  guint width = board->shape.size[MOTLEY_AXIS_X];

  if (board->n_cells > 16 ||
      (word->length != board->n_cells && (word->length != width || width < 3)))
    return FALSE;
  return strspn (word->text, "0123456789abcdefABCDEF_.*xX") >= word->length;
}

/* Moves *@cursor past what it takes, which may leave further boards on the line. */
static gboolean
add_line (Sketch *sketch, const char **cursor)
{
  MotleyWord word;

  while (sketch->count < sketch->board->n_cells &&
         (word = motley_word_next (cursor)).kind != MOTLEY_WORD_END)
    {
      if (is_packed (sketch->board, &word))
        {
          for (guint i = 0; i < word.length; i++)
            if (!add_cell (sketch, MAX (g_ascii_xdigit_value (word.text[i]), 0)))
              return FALSE;
        }
      else if (word.kind != MOTLEY_WORD_SLASH && !motley_label_is_arrow (&word) &&
               (!motley_word_is_cell (&word) || !add_cell (sketch, word.value)))
        return FALSE;
    }

  /* So that a list of tiles is not cut into boards. */
  word = motley_word_first (*cursor);
  if (**cursor != ']' && **cursor != ')' && motley_word_is_cell (&word))
    return FALSE;

  /* A line ends with a row, or a list of tiles and the next count could make up a board. */
  return sketch->count % sketch->board->shape.size[MOTLEY_AXIS_X] == 0;
}

/* Such as "Step 3:", an arrow, a header, or the side that Princeton's course prints. */
static gboolean
is_caption (const char *text, const MotleyBoard *board)
{
  MotleyWord first = motley_word_first (text);

  if (is_packed (board, &first))
    return FALSE;
  if (motley_label_is_arrow (&first) &&
      motley_word_first (first.text + first.length).kind != MOTLEY_WORD_END)
    return is_caption (first.text + first.length, board);
  return !motley_word_is_cell (&first) ||
         (motley_line_is_number (text) && board->shape.size[MOTLEY_AXIS_X] > 1);
}

static const char *
skip_captions (MotleyScanner *scanner, const MotleyBoard *like)
{
  const MotleyMoveSyntax *syntax = motley_move_syntax_get (like->shape.family);

  for (guint n_skipped = 0; n_skipped < MAX_CAPTIONS; n_skipped++)
    {
      const char *line = motley_scanner_peek (scanner);
      MotleyPhrase phrase = motley_phrase_read (line, syntax);

      if (phrase.kind == MOTLEY_PHRASE_END || phrase.kind == MOTLEY_PHRASE_CLAIM ||
          phrase.kind == MOTLEY_PHRASE_SKIPPED || phrase.end != NULL)
        break;
      if (phrase.kind == MOTLEY_PHRASE_MOVES && !is_caption (phrase.text, like))
        return phrase.text;
      motley_scanner_skip_line (scanner);
    }
  return NULL;
}

static MotleyBoard *
read_cells (MotleyScanner *scanner, const MotleyBoard *like, const char *line)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (like);
  Sketch sketch = { board, 0 };

  for (; line != NULL && add_line (&sketch, &line); line = motley_scanner_peek (scanner))
    {
      if (motley_word_first (line).kind == MOTLEY_WORD_END)
        motley_scanner_skip_line (scanner);
      else
        motley_scanner_advance (scanner, line);
      if (sketch.count == board->n_cells)
        return motley_board_validate (board, NULL, NULL) ? g_steal_pointer (&board) : NULL;
    }
  return NULL;
}

/* A grid whose gap is an empty cell, which only the spacing shows. */
static MotleyBoard *
read_spaced_rows (MotleyScanner *scanner, const MotleyBoard *like)
{
  guint n_rows = like->n_cells / like->shape.size[MOTLEY_AXIS_X];
  MotleyShape shape = like->shape;
  MotleyBoard *board = NULL;
  MotleyInput input;
  MotleyCells cells;

  shape.goal = MOTLEY_GOAL_GAP_LAST;
  motley_input_init (&input, scanner, &(MotleyReadOptions){ 0 }, &(MotleyReading){ 0 });
  motley_cells_init (&cells, &input, NULL);
  while (cells.rows->len < n_rows && cells.count < like->n_cells && motley_cells_read_line (&cells))
    continue;
  if (cells.rows->len == n_rows && motley_cells_restore_gap (&cells, TRUE))
    board = motley_cells_finish (&cells, &shape);
  motley_cells_clear (&cells);
  motley_input_clear (&input);
  return board;
}

MotleyBoard *
motley_positions_read_one (MotleyScanner *scanner, const MotleyBoard *like)
{
  const char *line = skip_captions (scanner, like);
  gboolean may_be_spaced;
  MotleyBookmark start;
  MotleyBoard *board;

  if (line == NULL)
    return NULL;
  may_be_spaced = motley_board_has_gap (like) && motley_shape_count_dimensions (&like->shape) > 1 &&
                  motley_line_take_census (line).n_cells <= like->shape.size[MOTLEY_AXIS_X];
  start = motley_scanner_hold (scanner);
  board = read_cells (scanner, like, line);
  if (board == NULL && may_be_spaced)
    {
      motley_scanner_rewind (scanner, &start);
      board = read_spaced_rows (scanner, like);
    }
  motley_scanner_release (scanner);
  return board;
}

/* A list of tiles can pass for a board only if it has a gap, and no such list does. The answer to
 * a board above may have looked like captions, though, so those must not be moves. */
static gboolean
opens_series (MotleyScanner *scanner, const MotleyReferee *referee)
{
  MotleyPhrase phrase = motley_phrase_read (motley_scanner_peek (scanner), referee->syntax);
  MotleyWord first = motley_word_first (phrase.text);

  if (motley_line_is_number (phrase.text) && first.value == 0 && referee->start->n_cells > 1)
    return FALSE;
  return is_packed (referee->start, &first) || motley_word_is_cell (&first) ||
         motley_phrase_next (&phrase).kind != MOTLEY_TERM_MOVE;
}

gboolean
motley_positions_read (MotleyScanner *scanner, MotleyReferee *referee)
{
  gboolean more_follow = referee->flags & MOTLEY_ANSWER_MORE_FOLLOW, is_over = FALSE;
  guint n_boards = 0;

  if (referee->start->n_cells == 1 || !opens_series (scanner, referee))
    return FALSE;
  while (!is_over)
    {
      MotleyBookmark bookmark = motley_scanner_hold (scanner);
      MotleyPhrase phrase = motley_phrase_read (motley_scanner_peek (scanner), referee->syntax);
      g_autoptr (MotleyBoard) board = n_boards > 0 && phrase.opens_case && more_follow
                                          ? NULL
                                          : motley_positions_read_one (scanner, referee->start);

      if (board == NULL)
        motley_scanner_rewind (scanner, &bookmark);
      else
        motley_referee_add_board (referee, board);
      motley_scanner_release (scanner);
      n_boards += board != NULL;
      is_over = board == NULL || (more_follow && motley_board_is_solved (board));
    }
  return n_boards > 0;
}
