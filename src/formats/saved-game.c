#include "config.h"

#include "formats/saved-game.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/rules.h"
#include "core/scramble.h"

#define MAX_HISTORY 20000000

MotleySavedGame *
motley_saved_game_new (MotleyBoard *start)
{
  MotleySavedGame *game = g_new (MotleySavedGame, 1);

  *game = (MotleySavedGame){
    .start = start,
    .moves = g_array_new (FALSE, FALSE, sizeof (MotleyMove)),
    .click_ends = g_array_new (FALSE, FALSE, sizeof (guint)),
    .scramble_depth = MOTLEY_SCRAMBLE_UNIFORM,
  };
  return game;
}

static void
copy_extra (gpointer key, gpointer value, gpointer game)
{
  motley_saved_game_set_extra (game, key, value);
}

MotleySavedGame *
motley_saved_game_copy (const MotleySavedGame *game)
{
  MotleySavedGame *copy = g_memdup2 (game, sizeof *game);

  copy->start = motley_board_copy (game->start);
  copy->moves = g_array_copy (game->moves);
  copy->click_ends = g_array_copy (game->click_ends);
  copy->name = g_strdup (game->name);
  copy->extras = NULL;
  if (game->extras != NULL)
    g_hash_table_foreach (game->extras, copy_extra, copy);
  return copy;
}

void
motley_saved_game_free (MotleySavedGame *game)
{
  if (game == NULL)
    return;
  motley_board_free (game->start);
  g_array_unref (game->moves);
  g_array_unref (game->click_ends);
  g_clear_pointer (&game->extras, g_hash_table_unref);
  g_free (game->name);
  g_free (game);
}

const char *
motley_saved_game_get_extra (const MotleySavedGame *game, const char *key)
{
  return game->extras != NULL ? g_hash_table_lookup (game->extras, key) : NULL;
}

void
motley_saved_game_set_extra (MotleySavedGame *game, const char *key, const char *value)
{
  if (game->extras == NULL)
    game->extras = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (value != NULL)
    g_hash_table_insert (game->extras, g_strdup (key), g_strdup (value));
  else
    g_hash_table_remove (game->extras, key);
}

void
motley_saved_game_end_click (MotleySavedGame *game)
{
  guint end = game->moves->len;

  g_array_append_val (game->click_ends, end);
}

gboolean
motley_saved_game_check_limit (const MotleySavedGame *game, GError **error)
{
  if (game->moves->len <= MAX_HISTORY)
    return TRUE;
  g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                       _ ("the history is past the limit of 20,000,000 moves"));
  return FALSE;
}

guint
motley_saved_game_count_moves (const MotleySavedGame *game, guint n_clicks)
{
  return n_clicks == 0 ? 0 : g_array_index (game->click_ends, guint, n_clicks - 1);
}

MotleyBoard *
motley_saved_game_dup_position (const MotleySavedGame *game)
{
  MotleyBoard *board = motley_board_copy (game->start);

  board->rules->apply (board, (const MotleyMove *) game->moves->data,
                       motley_saved_game_count_moves (game, game->n_played));
  return board;
}
