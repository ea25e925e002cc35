#include "config.h"

#include "formats/boards/json/nest.h"

#include <glib/gi18n-lib.h>

static gboolean
add_cell (MotleyNest *nest, json_object *node, guint64 line)
{
  MotleyWord word = { .kind = MOTLEY_WORD_NUMBER, .value = json_object_get_int64 (node) };
  const char *text;

  if (!json_object_is_type (node, json_type_int) || word.value < -G_MAXINT32 ||
      word.value > G_MAXINT32)
    {
      text = node != NULL ? json_object_get_string (node) : "null";
      word = motley_word_first (g_str_equal (text, "#") ? "" : text);
      if (word.kind == MOTLEY_WORD_END)
        word.kind = MOTLEY_WORD_PLACEHOLDER;
    }
  return motley_cells_add (&nest->cells, &word, line);
}

static gboolean
close_list (MotleyNest *nest, guint depth, guint length, guint64 line)
{
  MotleyScanner *scanner = nest->cells.input->scanner;
  guint *expected = &nest->lengths[depth - 1];

  if (length == 0)
    return motley_scanner_fail_at (scanner, line, MOTLEY_ERROR_INVALID, _ ("a list is empty"));
  if (*expected != 0 && *expected != length)
    return motley_scanner_fail_at (scanner, line, MOTLEY_ERROR_INVALID,
                                   ngettext ("a list has %u item, but the first has %u",
                                             "a list has %u items, but the first has %u", length),
                                   length, *expected);
  *expected = length;
  return TRUE;
}

static gboolean
gather_list (MotleyNest *nest, json_object *list, guint depth)
{
  MotleyInput *input = nest->cells.input;
  guint64 line = motley_tree_get_line (list);
  guint length = json_object_array_length (list);

  if (depth > MOTLEY_N_AXES)
    return motley_scanner_fail_at (input->scanner, line, MOTLEY_ERROR_LIMIT,
                                   _ ("the lists are nested past the limit of three levels"));
  for (guint i = 0; i < length; i++)
    {
      json_object *item = json_object_array_get_idx (list, i);
      gboolean is_list = json_object_is_type (item, json_type_array);

      if (!is_list && nest->cell_depth != 0 && nest->cell_depth != depth)
        return motley_scanner_fail_at (input->scanner, line, MOTLEY_ERROR_INVALID,
                                       _ ("numbers and lists are mixed in one list"));
      if (!is_list)
        nest->cell_depth = depth;
      if (!(is_list ? gather_list (nest, item, depth + 1) : add_cell (nest, item, line)))
        return FALSE;
    }
  return close_list (nest, depth, length, line);
}

/* A string holds a list, in which slashes, semicolons or line ends divide rows. Where it has one
 * word to a row, each character is a cell. */
static gboolean
gather_string (MotleyNest *nest, json_object *string, guint64 line)
{
  g_autoptr (GString) text = g_string_new (json_object_get_string (string));
  gboolean is_packed = strpbrk (text->str, " ,\t") == NULL;
  guint n_rows = 0, width = 0;
  const char *cursor;

  g_strdelimit (text->str, ";\n", '/');
  if (is_packed)
    motley_spelling_apply (MOTLEY_SPELLING_PACKED | (text->len > 11 ? MOTLEY_SPELLING_LETTERS : 0),
                           text);

  cursor = text->str;
  for (gboolean at_end = FALSE; !at_end;)
    {
      MotleyWord word = motley_word_next (&cursor);

      at_end = word.kind == MOTLEY_WORD_END;
      if (!at_end && word.kind != MOTLEY_WORD_SLASH)
        {
          if (!motley_cells_add (&nest->cells, &word, line))
            return FALSE;
          width++;
        }
      else if (width > 0 || n_rows == 0)
        {
          if (!close_list (nest, 2, width, line))
            return FALSE;
          n_rows++;
          width = 0;
        }
    }
  nest->cell_depth = n_rows > 1 ? 2 : 1;
  nest->lengths[0] = n_rows;
  return TRUE;
}

gboolean
motley_nest_gather (MotleyNest *nest, MotleyInput *input, json_object *node, guint64 line)
{
  *nest = (MotleyNest){ .cell_depth = 0 };
  motley_cells_init (&nest->cells, input, NULL);
  return json_object_is_type (node, json_type_array) ? gather_list (nest, node, 1)
                                                     : gather_string (nest, node, line);
}

MotleyShape
motley_nest_get_shape (const MotleyNest *nest)
{
  MotleyShape shape = motley_shape_sliding (1, 1, 1);

  for (guint axis = 0; axis < nest->cell_depth; axis++)
    shape.size[axis] = nest->lengths[nest->cell_depth - 1 - axis];
  return shape;
}
