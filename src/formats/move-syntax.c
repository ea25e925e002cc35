#include "config.h"

#include "formats/move-syntax.h"

#include <glib/gi18n-lib.h>

#include "core/ksquare.h"
#include "core/sliding.h"

const char *
motley_move_syntax_skip (const char *text)
{
  return g_ascii_isalnum (*text) ? text : text + strspn (text, " \t,;|+\"'`[](){}-=>./");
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
  const char *at = *cursor;
  gboolean is_row = skip_name (&at, "row") || skip_name (&at, "r");
  guint line;

  if (!is_row && !skip_name (&at, "column") && !skip_name (&at, "col") && !skip_name (&at, "c"))
    return FALSE;
  at += strspn (at, " \t,;|+\"'`[]():");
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

/* A flip changes every cell of its line, so the first change and its neighbour tell which. */
static guint
find_flip (const MotleyBoard *from, const MotleyBoard *to, MotleyMove *move)
{
  guint side = from->shape.size[MOTLEY_AXIS_X], cell = 0;

  while (cell + 1 < from->n_cells && from->cells[cell] == to->cells[cell])
    cell++;
  if (cell % side == 0 && (side == 1 || from->cells[cell + 1] != to->cells[cell + 1]))
    *move = motley_flip_row (cell / side);
  else
    *move = motley_flip_column (cell % side);
  return 1;
}

static guint
count_flips (const MotleyShape *shape)
{
  return 2 * shape->size[MOTLEY_AXIS_X];
}

static gboolean
skip_arrow (const char **cursor, MotleyMove *move)
{
  /* In the order of MotleySlide. The second of each is csTimer's. */
  static const char *const arrows[] = { "←￩⬅⇐⇦◀", "→￫➡⇒⇨▶⮕", "↑￪⬆⇑⇧▲", "↓￬⬇⇓⇩▼" };

  for (*move = 0; (guchar) * *cursor >= 0x80 && *move < G_N_ELEMENTS (arrows); ++*move)
    if (g_utf8_strchr (arrows[*move], -1, g_utf8_get_char (*cursor)) != NULL)
      {
        *cursor = g_utf8_next_char (*cursor);
        return TRUE;
      }
  return FALSE;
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

  if (moves_plus_one[(guchar) *at] != 0)
    {
      *move = moves_plus_one[(guchar) *at] - 1;
      if (moves_plus_one[(guchar) at[1]] != 0 || !skip_name (&at, words[*move]))
        at++;
    }
  else if (!skip_arrow (&at, move))
    return FALSE;

  *repeats = g_ascii_isdigit (*at) ? read_digits (&at) : 1;
  if (*repeats == 0)
    return FALSE;
  *cursor = at;
  return TRUE;
}

static guint
find_slides (const MotleyBoard *from, const MotleyBoard *to, MotleyMove *move)
{
  return motley_sliding_find_push (from, to->gap, move);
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
static const MotleyMoveSyntax syntaxes[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_KSQUARE] = {
    .parse = parse_flip,
    .try_moves = try_flips,
    .find_step = find_flip,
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
    .find_step = find_slides,
    .count_moves = count_slides,
    .moves_per_line = 80,
    .joiner = "",
    .has_notations = TRUE,
    /* Translators: leave the letters as they are. */
    .hint = N_ ("expected L, R, U, D, F or B, the way the tile goes"),
    .illegal = N_ ("no tile can slide that way"),
  },
};
/* clang-format on */

const MotleyMoveSyntax *
motley_move_syntax_get (MotleyFamily family)
{
  return &syntaxes[family];
}

MotleyMoveName *
motley_move_names_new (const MotleyBoard *board)
{
  guint n_moves = syntaxes[board->shape.family].count_moves (&board->shape);
  MotleyMoveName *names = g_new (MotleyMoveName, n_moves);

  for (guint move = 0; move < n_moves; move++)
    {
      board->rules->name_move (move, names[move].text);
      names[move].length = strlen (names[move].text);
    }
  return names;
}
