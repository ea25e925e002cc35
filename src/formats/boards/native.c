/* Motley's saved game. Each line opens with a key, and a reader skips the keys that it does not
 * know, so a new field needs no new version. A goal that version 1 cannot state does, since to skip
 * it would be to misjudge the game. The last line, "end", shows that the file is whole. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scramble.h"
#include "formats/boards/codec.h"
#include "formats/boards/layouts.h"
#include "formats/boards/plain.h"
#include "formats/move-syntax.h"
#include "formats/text/line-kind.h"

#define NEWEST_VERSION 2
#define MAX_EXTRAS 100
#define LINE_WIDTH 72
#define MAX_PLAYED_MS (G_MAXINT64 / 4000) /* so that a clock in microseconds can go on from it */

typedef struct
{
  MotleyInput *input;
  MotleySavedGame fields; /* those that are single values, which may come before the board */
  MotleyShape shape;
  MotleyCells cells; /* in use once there is a shape: for the start, and then for any goal */
  gboolean has_goal;
  MotleySavedGame *game; /* NULL until a line needs the whole board */
  MotleyBoard *scratch;  /* for trying the moves */
} Loader;

static gboolean
read_version (MotleyScanner *scanner)
{
  const char *cursor = motley_scanner_peek (scanner);
  gboolean recognised = motley_line_get_opening (cursor) == MOTLEY_OPENS_SAVED_GAME;
  MotleyWord version;

  motley_word_next (&cursor);
  version = motley_word_next (&cursor);
  if (!recognised || *version.text == '0')
    /* Translators: leave “motley 1” as it is. */
    return motley_scanner_fail (scanner, _ ("a saved game must begin with “motley 1”"));
  if (version.value < 1 || version.value > NEWEST_VERSION)
    return motley_scanner_fail_at (scanner, motley_scanner_get_line (scanner), MOTLEY_ERROR_TOO_NEW,
                                   /* Translators: leave “motley %s” as it is. */
                                   _ ("this game was saved by a newer version of Motley, as "
                                      "“motley %s”; update Motley to open it"),
                                   motley_word_excerpt (&version).text);
  motley_scanner_skip_line (scanner);
  return TRUE;
}

static gboolean
fail_misplaced (Loader *loader, const MotleyWord *key)
{
  return motley_scanner_fail (loader->input->scanner, _ ("the line “%s” is out of place"),
                              motley_word_excerpt (key).text);
}

static gboolean
read_board (Loader *loader, const MotleyWord *key, const char *cursor)
{
  if (loader->cells.input != NULL)
    return fail_misplaced (loader, key);
  if (!motley_plain_parse_header (loader->input, &cursor, &loader->shape))
    return FALSE;
  motley_cells_init (&loader->cells, loader->input, &loader->shape);
  return TRUE;
}

/* Unlike the other readers of a line, this uses it up. */
static gboolean
read_cells (Loader *loader, const MotleyWord *key, const char *cursor)
{
  MotleyScanner *scanner = loader->input->scanner;

  if (loader->cells.board == NULL || (loader->has_goal && motley_word_is (key, "cells")))
    return fail_misplaced (loader, key);
  motley_scanner_advance (scanner, cursor + (*cursor == ' '));
  return !motley_scanner_is_mid_line (scanner) || motley_cells_read_line (&loader->cells);
}

static gboolean
need_game (Loader *loader, const MotleyWord *key)
{
  if (loader->game != NULL)
    return TRUE;
  if (loader->cells.board == NULL)
    fail_misplaced (loader, key);
  else
    loader->scratch = motley_cells_finish (&loader->cells, &loader->shape);
  if (loader->scratch == NULL)
    return FALSE;
  loader->game = motley_saved_game_new (motley_board_copy (loader->scratch));
  return TRUE;
}

static gboolean
read_goal (Loader *loader, const MotleyWord *key, const char *cursor)
{
  if (!need_game (loader, key))
    return FALSE;
  if (!loader->has_goal)
    motley_cells_init (&loader->cells, loader->input, &loader->shape);
  loader->has_goal = TRUE;
  return read_cells (loader, key, cursor);
}

static gboolean
read_move (Loader *loader, const char **cursor)
{
  const MotleyMoveSyntax *syntax = motley_move_syntax_get (loader->shape.family);
  MotleyScanner *scanner = loader->input->scanner;
  MotleyWord spelling = { .text = *cursor };
  MotleyMove move;
  guint repeats;

  if (!syntax->parse (cursor, &move, &repeats))
    {
      spelling = motley_word_first (*cursor);
      return motley_scanner_fail (scanner, _ ("“%s” is not a move: %s"),
                                  motley_word_excerpt (&spelling).text, _ (syntax->hint));
    }

  spelling.length = *cursor - spelling.text;
  for (guint i = 0; i < repeats; i++)
    {
      if (syntax->try_moves (loader->scratch, &move, 1) == 0)
        return motley_scanner_fail (scanner, _ ("move %zu (%s) is illegal: %s"),
                                    (gsize) loader->game->moves->len + 1,
                                    motley_word_excerpt (&spelling).text, _ (syntax->illegal));
      g_array_append_val (loader->game->moves, move);
    }
  return motley_input_check_history (loader->input, loader->game);
}

/* Moves make one click if they touch, or if a plus sign joins them, at a line's end too. */
static gboolean
separates_clicks (const char *from, const char *to)
{
  for (const char *at = from; at < to; at++)
    if (*at == '+')
      return FALSE;
  return to > from || *to == '\0';
}

static gboolean
read_clicks (Loader *loader, const MotleyWord *key, const char *cursor, gboolean played)
{
  MotleySavedGame *game;

  if (!need_game (loader, key))
    return FALSE;
  game = loader->game;
  if (played && game->n_played < game->click_ends->len)
    return fail_misplaced (loader, key);

  for (cursor = motley_move_syntax_skip (cursor); *cursor != '\0';)
    {
      const char *end;

      if (!read_move (loader, &cursor))
        return FALSE;
      end = cursor;
      cursor = motley_move_syntax_skip (end);
      if (separates_clicks (end, cursor))
        {
          motley_saved_game_end_click (game);
          game->n_played += played;
        }
    }
  return TRUE;
}

static gboolean
fail_value (Loader *loader, const MotleyWord *key, const MotleyWord *value)
{
  /* Translators: a word of a saved game, then the key that it follows. */
  return motley_scanner_fail (loader->input->scanner, _ ("“%s” is not a value for “%s”"),
                              motley_word_excerpt (value).text, motley_word_excerpt (key).text);
}

static gboolean
parse_number (const MotleyWord *value, guint64 max, guint64 *number)
{
  return g_ascii_string_to_unsigned (motley_word_excerpt (value).text, 10, 0, max, number, NULL);
}

static gboolean
parse_flag (const MotleyWord *value, gboolean *flag)
{
  *flag = motley_word_is (value, "yes");
  return *flag || motley_word_is (value, "no");
}

/* Text is escaped as in a URI, since the scanner evens out comments, quotes and spaces. */
static char *
unescape (const MotleyWord *value)
{
  g_autofree char *escaped = g_strchomp (g_strdup (value->text));
  g_autofree char *text = g_uri_unescape_string (escaped, NULL);

  return g_utf8_make_valid (text != NULL ? text : escaped, -1);
}

static void
keep_text (MotleySavedGame *fields, const MotleyWord *key, const MotleyWord *value)
{
  g_autofree char *name = g_ascii_strdown (key->text, key->length);
  g_autofree char *text = unescape (value);

  if (g_str_equal (name, "name"))
    {
      g_free (fields->name);
      fields->name = g_steal_pointer (&text);
    }
  else if (g_ascii_isalpha (*name) && !g_str_equal (name, "goal") &&
           name[strspn (name, G_CSET_a_2_z "-")] == '\0' &&
           (fields->extras == NULL || g_hash_table_size (fields->extras) < MAX_EXTRAS))
    motley_saved_game_set_extra (fields, name, text);
}

/* Returns FALSE for a bad value. */
static gboolean
parse_field (MotleySavedGame *fields, const MotleyWord *key, const MotleyWord *value)
{
  if (motley_word_is (key, "seed"))
    return fields->has_seed = parse_number (value, G_MAXUINT64, &fields->seed);
  if (motley_word_is (key, "depth"))
    return parse_number (value, G_MAXINT64, (guint64 *) &fields->scramble_depth);
  if (motley_word_is (key, "time-ms"))
    return parse_number (value, MAX_PLAYED_MS, (guint64 *) &fields->played_ms);
  if (motley_word_is (key, "assisted"))
    return parse_flag (value, &fields->assisted);
  if (motley_word_is (key, "finished"))
    return parse_flag (value, &fields->finished);
  keep_text (fields, key, value);
  return TRUE;
}

static gboolean
read_entry (Loader *loader, const MotleyWord *key, const char *cursor)
{
  MotleyWord value;

  if (motley_word_is (key, "board"))
    return read_board (loader, key, cursor);
  if (motley_word_is (key, "moves") || motley_word_is (key, "redo"))
    return read_clicks (loader, key, cursor, motley_word_is (key, "moves"));
  if (motley_word_is (key, "motley"))
    return fail_misplaced (loader, key);
  value = motley_word_first (cursor);
  return parse_field (&loader->fields, key, &value) || fail_value (loader, key, &value);
}

static gboolean
finish (Loader *loader, const MotleyWord *key)
{
  MotleySavedGame *game, *fields = &loader->fields;

  if (!need_game (loader, key))
    return FALSE;
  game = loader->game;
  if (motley_saved_game_count_moves (game, game->click_ends->len) < game->moves->len)
    return fail_misplaced (loader, key);

  if (loader->has_goal)
    {
      g_autoptr (MotleyBoard) goal = motley_cells_finish (&loader->cells, &loader->shape);

      if (goal == NULL)
        return FALSE;
      motley_board_set_goal (game->start, goal);
    }

  fields->start = game->start;
  fields->moves = game->moves;
  fields->click_ends = game->click_ends;
  fields->n_played = game->n_played;
  *game = *fields;
  *fields = (MotleySavedGame){ 0 };
  motley_scanner_skip_line (loader->input->scanner);
  return TRUE;
}

static gboolean
read_entries (Loader *loader)
{
  MotleyScanner *scanner = loader->input->scanner;
  const char *cursor;

  while ((cursor = motley_scanner_peek (scanner)) != NULL)
    {
      MotleyWord key = motley_word_next (&cursor);

      if (motley_word_is (&key, "end"))
        return finish (loader, &key);
      if (motley_word_is (&key, "cells"))
        {
          if (!read_cells (loader, &key, cursor))
            return FALSE;
        }
      else if (motley_word_is (&key, "goal") &&
               motley_word_first (cursor).kind == MOTLEY_WORD_NUMBER)
        {
          if (!read_goal (loader, &key, cursor))
            return FALSE;
        }
      else if (read_entry (loader, &key, cursor))
        motley_scanner_skip_line (scanner);
      else
        return FALSE;
    }
  return motley_scanner_fail (scanner, _ ("the saved game is cut off"));
}

gboolean
motley_read_saved_game (MotleyInput *input)
{
  Loader loader = { .input = input, .fields.scramble_depth = MOTLEY_SCRAMBLE_UNIFORM };

  if (!read_version (input->scanner) || !read_entries (&loader))
    g_clear_pointer (&loader.game, motley_saved_game_free);
  motley_cells_clear (&loader.cells);
  motley_board_free (loader.scratch);
  g_free (loader.fields.name);
  g_clear_pointer (&loader.fields.extras, g_hash_table_unref);
  return motley_input_add_game (input, loader.game) != NULL;
}

static void
write_clicks (GString *text, const MotleySavedGame *game, const char *key, guint from, guint to)
{
  const char *joiner = motley_move_syntax_get (game->start->shape.family)->joiner;
  g_autofree MotleyMoveName *names = motley_move_names_new (game->start);
  guint first = motley_saved_game_count_moves (game, from);
  guint last = motley_saved_game_count_moves (game, to);
  gsize line_start = text->len;

  for (guint move = first, click = from; move < last; move++)
    {
      gboolean ends_click = move + 1 == motley_saved_game_count_moves (game, click + 1);

      if (text->len == line_start)
        g_string_append_printf (text, "%s ", key);
      motley_move_name_append (&names[g_array_index (game->moves, MotleyMove, move)], text);
      click += ends_click;

      if (move + 1 < last && text->len - line_start < LINE_WIDTH)
        g_string_append (text, ends_click ? ", " : joiner);
      else
        line_start = g_string_append (text, ends_click ? "\n" : " +\n")->len;
    }
}

static void
write_text (GString *text, const char *key, const char *value)
{
  g_string_append_printf (text, "%s ", key);

  /* A comma there would pass for a separator. */
  for (; *value == ','; value++)
    g_string_append (text, "%2C");
  g_string_append_uri_escaped (text, value, "/,*:=@", FALSE);
  g_string_append_c (text, '\n');
}

static void
write_extras (GString *text, GHashTable *extras)
{
  g_autoptr (GList) keys = g_list_sort (g_hash_table_get_keys (extras), (GCompareFunc) strcmp);

  for (const GList *key = keys; key != NULL; key = key->next)
    write_text (text, key->data, g_hash_table_lookup (extras, key->data));
}

static void
write_game (GString *text, const MotleySavedGame *game)
{
  g_autofree char *header = motley_shape_to_string (&game->start->shape);
  MotleyGoal goal = game->start->shape.goal;
  guint width = game->start->shape.size[MOTLEY_AXIS_X];

  g_string_append_printf (text, "motley %d\nboard %s\n",
                          goal == MOTLEY_GOAL_GAP_LAST || goal == MOTLEY_GOAL_GAP_FIRST ? 1 : 2,
                          header);
  motley_plain_write_rows (text, game->start, width, "cells ");
  if (goal == MOTLEY_GOAL_GIVEN)
    {
      g_autoptr (MotleyBoard) solved = motley_board_dup_goal (game->start);

      motley_plain_write_rows (text, solved, width, "goal ");
    }
  if (game->name != NULL)
    write_text (text, "name", game->name);
  if (game->extras != NULL)
    write_extras (text, game->extras);
  if (game->has_seed)
    g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", game->seed);
  if (game->has_seed && game->scramble_depth >= 0)
    g_string_append_printf (text, "depth %" G_GINT64_FORMAT "\n", game->scramble_depth);
  g_string_append_printf (text, "time-ms %" G_GINT64_FORMAT "\nassisted %s\nfinished %s\n",
                          CLAMP (game->played_ms, 0, MAX_PLAYED_MS), game->assisted ? "yes" : "no",
                          game->finished ? "yes" : "no");
  write_clicks (text, game, "moves", 0, game->n_played);
  write_clicks (text, game, "redo", game->n_played, game->click_ends->len);
  g_string_append (text, "end\n");
}

const MotleyCodec motley_native_codec = {
  .name = "motley",
  .suffix = ".motley",
  .write_game = write_game,
};
