#include "config.h"

#include "formats/notation.h"

#include <glib/gi18n-lib.h>

#include "core/ksquare.h"
#include "core/sliding.h"

const char *
motley_notation_skip (const char *text)
{
  return g_ascii_isalnum (*text) ? text : text + strspn (text, " \t,;|+\"`[]()");
}

static gboolean
skip_name (const char **cursor, const char *name)
{
  gsize length = strlen (name);

  if (g_ascii_strncasecmp (*cursor, name, length) != 0)
    return FALSE;
  *cursor += length;
  return TRUE;
}

/* Anything too large for any board comes out as MOTLEY_MAX_SIDE, which is illegal on them all. */
static guint
read_digits (const char **cursor)
{
  guint number = 0;

  for (; g_ascii_isdigit (**cursor); ++*cursor)
    number = MIN (number * 10 + (**cursor - '0'), MOTLEY_MAX_SIDE);
  return number;
}

static gboolean
parse_flip (const char **cursor, MotleyMove *move, guint *repeats)
{
  const char *at = *cursor + (**cursor == '\'');
  gboolean is_row = skip_name (&at, "row") || skip_name (&at, "r");
  guint line;

  if (!is_row && !skip_name (&at, "column") && !skip_name (&at, "col") && !skip_name (&at, "c"))
    return FALSE;
  at = motley_notation_skip (at + (*at == '\''));
  if (!g_ascii_isdigit (*at))
    return FALSE;

  line = read_digits (&at);
  *move = is_row ? motley_flip_row (line) : motley_flip_column (line);
  *repeats = 1;
  *cursor = at;
  return TRUE;
}

static gsize
try_flips (MotleyBoard *board, const MotleyMove *moves, gsize n_moves)
{
  gsize done = 0;

  while (done < n_moves && motley_flip_get_line (moves[done]) < board->shape.size[MOTLEY_AXIS_X])
    done++;
  return done;
}

static guint
count_flips (const MotleyShape *shape)
{
  return 2 * shape->size[MOTLEY_AXIS_X];
}

static gboolean
parse_slide (const char **cursor, MotleyMove *move, guint *repeats)
{
  /* The words' second letters are no moves, so a word is never a run of letters as well. */
  static const char *const words[] = { "left", "right", "up", "down", "front", "back" };
  static const guint8 moves_plus_one[256] = {
    ['l'] = 1, ['r'] = 2, ['u'] = 3, ['d'] = 4, ['f'] = 5, ['b'] = 6,
    ['L'] = 1, ['R'] = 2, ['U'] = 3, ['D'] = 4, ['F'] = 5, ['B'] = 6,
  };
  const char *at = *cursor;

  if (moves_plus_one[(guchar) *at] == 0)
    return FALSE;
  *move = moves_plus_one[(guchar) *at] - 1;
  if (moves_plus_one[(guchar) at[1]] != 0 || !skip_name (&at, words[*move]))
    at++;

  *repeats = g_ascii_isdigit (*at) ? read_digits (&at) : 1;
  if (*repeats == 0)
    return FALSE;
  *cursor = at;
  return TRUE;
}

static gsize
try_slides (MotleyBoard *board, const MotleyMove *moves, gsize n_moves)
{
  return board->rules->apply (board, moves, n_moves);
}

static guint
count_slides (const MotleyShape *shape G_GNUC_UNUSED)
{
  return MOTLEY_N_SLIDES;
}

/* clang-format off */
static const MotleyNotation notations[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_KSQUARE] = {
    .parse = parse_flip,
    .try_moves = try_flips,
    .count_moves = count_flips,
    .moves_per_line = 1,
    .joiner = " + ",
    /* Translators: leave “row 0” and “col 1” as they are. */
    .hint = N_ ("expected one such as “row 0” or “col 1”"),
    .illegal = N_ ("the board has no such line, counting from 0"),
  },
  [MOTLEY_FAMILY_SLIDING] = {
    .parse = parse_slide,
    .try_moves = try_slides,
    .count_moves = count_slides,
    .moves_per_line = 80,
    .joiner = "",
    .has_mirror = TRUE,
    /* Translators: leave the letters as they are. */
    .hint = N_ ("expected L, R, U, D, F or B, the way the tile goes"),
    .illegal = N_ ("no tile can slide that way"),
  },
};
/* clang-format on */

const MotleyNotation *
motley_notation_get (MotleyFamily family)
{
  return &notations[family];
}

MotleyMoveName *
motley_notation_list_names (const MotleyBoard *board)
{
  guint n_moves = notations[board->shape.family].count_moves (&board->shape);
  MotleyMoveName *names = g_new (MotleyMoveName, n_moves);

  for (guint move = 0; move < n_moves; move++)
    {
      board->rules->name_move (move, names[move].text);
      names[move].length = strlen (names[move].text);
    }
  return names;
}
