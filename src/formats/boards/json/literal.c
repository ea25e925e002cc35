#include "config.h"

#include "formats/boards/json/literal.h"

#include <glib/gi18n-lib.h>

#include "formats/text/line-kind.h"

typedef struct
{
  MotleyScanner *scanner;
  const char *at; /* in the current line; NULL at the end of the stream */
  gsize n_items;
} Parser;

/* The next character that is neither blank nor in a comment, or NUL at the end of the stream. */
static char
peek (Parser *parser)
{
  gboolean in_comment = FALSE;

  while (parser->at != NULL)
    {
      const char *at = parser->at += strspn (parser->at, MOTLEY_BLANKS), *end;

      if (*at == '\0' || (!in_comment && g_str_has_prefix (at, "//")))
        {
          motley_scanner_skip_line (parser->scanner);
          parser->at = motley_scanner_peek (parser->scanner);
        }
      else if (in_comment || g_str_has_prefix (at, "/*"))
        {
          end = strstr (at, "*/");
          in_comment = end == NULL;
          parser->at = in_comment ? at + strlen (at) : end + 2;
        }
      else
        return *at;
    }
  return '\0';
}

/* A string ends with its line at the latest. */
static json_object *
read_string (Parser *parser)
{
  char quote = *parser->at++;
  const char *start = parser->at;
  json_object *string;

  while (*parser->at != quote && *parser->at != '\0')
    parser->at += parser->at[0] == '\\' && parser->at[1] != '\0' ? 2 : 1;
  string = json_object_new_string_len (start, parser->at - start);
  parser->at += *parser->at == quote;
  return string;
}

/* Returns NULL for a word that is no value, such as "np.array" or "dtype=int". */
static json_object *
read_word (Parser *parser, gboolean is_key)
{
  const char *start = parser->at;
  MotleyWord word = motley_word_first (start);
  gsize length = word.text == start ? MAX (word.length, 1) : 1;

  if (is_key)
    length = MAX (strcspn (start, MOTLEY_BLANKS ":=,;" MOTLEY_OPENERS MOTLEY_CLOSERS), 1);
  parser->at += length;
  if (!is_key && word.text == start && word.kind == MOTLEY_WORD_NUMBER &&
      ABS (word.value) <= G_MAXINT32)
    return json_object_new_int (word.value);
  if (!is_key &&
      (word.text != start || memchr (start, '=', length) != NULL || motley_word_is (&word, "new") ||
       (word.kind == MOTLEY_WORD_TEXT && motley_char_is_in (*parser->at, MOTLEY_OPENERS))))
    return NULL;
  return json_object_new_string_len (start, length);
}

static gboolean read_item (Parser *parser, guint depth, json_object **item);

/* In "[1, 2; 3, 0]" semicolons divide rows. @breaks holds the length of the list at each. */
static json_object *
fold_rows (json_object *list, const GArray *breaks)
{
  gsize length = json_object_array_length (list);
  gsize width = breaks->len > 0 ? g_array_index (breaks, gsize, 0) : 0;
  json_object *rows, *row = NULL;

  if (width < 2 || width == length || length % width != 0 || breaks->len + 1 < length / width ||
      json_object_is_type (json_object_array_get_idx (list, 0), json_type_array))
    return list;
  for (guint i = 0; i < breaks->len; i++)
    if (g_array_index (breaks, gsize, i) != (i + 1) * width)
      return list;

  rows = motley_tree_set_line (json_object_new_array (), motley_tree_get_line (list));
  for (gsize i = 0; i < length; i++)
    {
      if (i % width == 0)
        json_object_array_add (rows, row = motley_tree_set_line (json_object_new_array (),
                                                                 motley_tree_get_line (list)));
      json_object_array_add (row, json_object_get (json_object_array_get_idx (list, i)));
    }
  json_object_put (list);
  return rows;
}

static json_object *
read_list (Parser *parser, guint depth)
{
  g_autoptr (json_object) list =
      motley_tree_set_line (json_object_new_array (), motley_scanner_get_line (parser->scanner));
  g_autoptr (GArray) breaks = g_array_new (FALSE, FALSE, sizeof (gsize));

  for (parser->at++; !motley_char_is_in (peek (parser), MOTLEY_CLOSERS);)
    {
      gsize length = json_object_array_length (list);
      json_object *item = NULL;

      if (parser->at != NULL && *parser->at == ';' && breaks->len <= length)
        g_array_append_val (breaks, length);
      if (!read_item (parser, depth, &item))
        return NULL;
      if (item != NULL)
        json_object_array_add (list, item);
    }
  parser->at++;
  return fold_rows (g_steal_pointer (&list), breaks);
}

static json_object *
read_object (Parser *parser, guint depth)
{
  g_autoptr (json_object) object =
      motley_tree_set_line (json_object_new_object (), motley_scanner_get_line (parser->scanner));

  for (parser->at++; !motley_char_is_in (peek (parser), MOTLEY_CLOSERS);)
    {
      g_autoptr (json_object) key = NULL;
      json_object *value = NULL;

      if (parser->at == NULL || motley_char_is_in (*parser->at, ",;" MOTLEY_OPENERS))
        {
          if (!read_item (parser, depth, &key))
            return NULL;
          continue;
        }
      key =
          motley_char_is_in (*parser->at, "\"'") ? read_string (parser) : read_word (parser, TRUE);
      if (!motley_char_is_in (peek (parser), ":="))
        continue;
      for (parser->at++; value == NULL && !motley_char_is_in (peek (parser), "," MOTLEY_CLOSERS);)
        if (!read_item (parser, depth, &value))
          return NULL;
      json_object_object_add (object, json_object_get_string (key), value);
    }
  parser->at++;
  return g_steal_pointer (&object);
}

/* A brace holds members if a key and a colon come first, here or on the next line. */
static gboolean
opens_object (Parser *parser)
{
  const char *at = parser->at + 1 + strspn (parser->at + 1, MOTLEY_BLANKS), *end;

  if (*parser->at != '{')
    return FALSE;
  if ((*at == '\0' || *at == '/') && (at = motley_scanner_peek_ahead (parser->scanner, 1)) == NULL)
    return FALSE;
  at += strspn (at, MOTLEY_BLANKS);
  if (motley_char_is_in (*at, "\"'"))
    end = strchr (at + 1, *at) != NULL ? strchr (at + 1, *at) + 1 : at;
  else
    end = at + strspn (at, G_CSET_a_2_z G_CSET_A_2_Z "_");
  return end > at && end[strspn (end, MOTLEY_BLANKS)] == ':';
}

/* *@item stays NULL if only punctuation was passed. */
static gboolean
read_item (Parser *parser, guint depth, json_object **item)
{
  MotleyScanner *scanner = parser->scanner;

  if (parser->at == NULL)
    return motley_scanner_fail (scanner, _ ("the input is cut off before a closing bracket"));
  if (motley_char_is_in (*parser->at, ",;"))
    {
      parser->at++;
      return TRUE;
    }
  if (depth > MOTLEY_TREE_MAX_DEPTH)
    return motley_scanner_fail_at (scanner, motley_scanner_get_line (scanner), MOTLEY_ERROR_LIMIT,
                                   _ ("the lists are nested past the limit of three levels"));
  parser->n_items += *parser->at == '{' ? MOTLEY_TREE_ITEMS_PER_OBJECT
                     : motley_char_is_in (*parser->at, MOTLEY_OPENERS) ? MOTLEY_TREE_ITEMS_PER_LIST
                                                                       : 1;
  if (parser->n_items > MOTLEY_TREE_MAX_ITEMS)
    return motley_scanner_fail_at (scanner, motley_scanner_get_line (scanner), MOTLEY_ERROR_LIMIT,
                                   _ ("this value is past the limit of 4,000,000 items"));

  if (motley_char_is_in (*parser->at, MOTLEY_OPENERS))
    return (*item = opens_object (parser) ? read_object (parser, depth + 1)
                                          : read_list (parser, depth + 1)) != NULL;
  *item = motley_char_is_in (*parser->at, "\"'") ? read_string (parser) : read_word (parser, FALSE);
  return TRUE;
}

json_object *
motley_literal_read (MotleyScanner *scanner)
{
  /* Whatever comes before the bracket is taken for the name of a variable. */
  const char *line = motley_scanner_peek (scanner);
  Parser parser = { scanner, line != NULL ? motley_line_find_bracket (line) : NULL, 0 };
  json_object *tree = NULL;

  if (parser.at == NULL)
    motley_scanner_fail (scanner, _ ("expected a list in brackets"));
  else if (read_item (&parser, 0, &tree))
    motley_scanner_advance (scanner, parser.at);
  return tree;
}
