#include "formats/boards/json/tree.h"

#include "formats/boards/json/literal.h"

/* The text of one value, found by matching its brackets. */
typedef struct
{
  GString *text;
  GArray *lines; /* of guint64, for each opening bracket */
  guint depth;
  gsize n_items;
  gboolean in_string;
} Span;

/* Returns how much of @raw belongs to the value, or -1 if that is no JSON or too large. */
static gssize
scan_line (Span *span, const MotleyRawLine *raw, guint64 line)
{
  for (gsize i = 0; i < raw->length; i++)
    {
      char c = raw->text[i];

      if (span->in_string)
        {
          i += c == '\\';
          span->in_string = c != '"';
        }
      else if (c == '[' || c == '{')
        {
          span->depth++;
          span->n_items += c == '[' ? MOTLEY_TREE_ITEMS_PER_LIST : MOTLEY_TREE_ITEMS_PER_OBJECT;
          g_array_append_val (span->lines, line);
        }
      else if (span->depth == 0 ? !motley_char_is_in (c, MOTLEY_BLANKS)
                                : motley_char_is_in (c, "('#/"))
        return -1;
      else if ((c == ']' || c == '}') && --span->depth == 0)
        return i + 1;
      else if (c == '"')
        span->in_string = TRUE;
      else if (c == ',')
        span->n_items++;
      if (span->n_items > MOTLEY_TREE_MAX_ITEMS || span->depth > MOTLEY_TREE_MAX_DEPTH)
        return -1;
    }
  return span->in_string && !raw->has_unicode_end ? -1 : (gssize) raw->length;
}

static void
set_lines (json_object *node, const GArray *lines, guint *n_set)
{
  gboolean is_array = json_object_is_type (node, json_type_array);

  if (!is_array && !json_object_is_type (node, json_type_object))
    return;
  motley_tree_set_line (node, g_array_index (lines, guint64, MIN (*n_set, lines->len - 1)));
  ++*n_set;
  if (is_array)
    for (gsize i = 0; i < json_object_array_length (node); i++)
      set_lines (json_object_array_get_idx (node, i), lines, n_set);
  else
    {
      json_object_iter member;

      json_object_object_foreachC (node, member) set_lines (member.val, lines, n_set);
    }
}

/* NULL if what stands at the scanner is no JSON. It has then been read some way. */
static json_object *
read_json (MotleyScanner *scanner)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (guint64));
  Span span = { text, lines, .depth = 0 };
  MotleyRawLine raw;
  json_tokener *tokener;
  json_object *tree;
  gssize length;
  guint n_set = 0;

  do
    {
      if (!motley_scanner_read_raw (scanner, &raw) ||
          (length = scan_line (&span, &raw, motley_scanner_get_line (scanner))) < 0)
        return NULL;
      g_string_append_c (g_string_append_len (text, raw.text, length), ' ');
    }
  while (span.depth > 0 || lines->len == 0);
  motley_scanner_unread_raw (scanner, raw.length - length);

  tokener = json_tokener_new_ex (MOTLEY_TREE_MAX_DEPTH + 1);
  json_tokener_set_flags (tokener, JSON_TOKENER_STRICT);
  tree = json_tokener_parse_ex (tokener, text->str, text->len);
  json_tokener_free (tokener);
  set_lines (tree, lines, &n_set);
  return tree;
}

json_object *
motley_tree_read (MotleyInput *input)
{
  MotleyScanner *scanner = input->scanner;
  MotleyBookmark start;
  json_object *tree;

  /* To go back to the raw text for each of many values on one line would take quadratic time. */
  if (motley_scanner_is_mid_line (scanner) || motley_scanner_get_line (scanner) == input->json_line)
    return motley_literal_read (scanner);

  start = motley_scanner_hold (scanner);
  tree = read_json (scanner);
  input->json_line = motley_scanner_get_line (scanner);
  if (tree == NULL)
    motley_scanner_rewind (scanner, &start);
  motley_scanner_release (scanner);
  return tree != NULL ? tree : motley_literal_read (scanner);
}
