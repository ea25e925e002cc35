#include "config.h"

#include "game/log/win.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/scramble.h"
#include "formats/move-syntax.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "game/game.h"
#include "game/move-times.h"

static const char *const kind_names[MOTLEY_N_WIN_KINDS] = {
  [MOTLEY_WIN_FULL] = "full",         [MOTLEY_WIN_EASY] = "easy",
  [MOTLEY_WIN_SEEN] = "seen",         [MOTLEY_WIN_ASSISTED] = "assisted",
  [MOTLEY_WIN_UNSEEDED] = "unseeded",
};

const char *
motley_win_kind_to_string (MotleyWinKind kind)
{
  return kind_names[kind];
}

MotleyWinKind
motley_win_kind_from_string (const char *name)
{
  MotleyWinKind kind = 0;

  while (kind < MOTLEY_N_WIN_KINDS && g_strcmp0 (name, kind_names[kind]) != 0)
    kind++;
  return kind;
}

char *
motley_win_name_size (const MotleyShape *shape)
{
  MotleyShape size = *shape;

  size.goal = MOTLEY_GOAL_GAP_LAST;
  return motley_shape_to_string (&size);
}

MotleyWinKind
motley_win_classify (const MotleySavedGame *game)
{
  if (game->assisted)
    return MOTLEY_WIN_ASSISTED;
  if (!game->has_seed)
    return MOTLEY_WIN_UNSEEDED;
  return game->scramble_depth == MOTLEY_SCRAMBLE_UNIFORM ? MOTLEY_WIN_FULL : MOTLEY_WIN_EASY;
}

static void
spell_moves (MotleyWin *win, const MotleySavedGame *game)
{
  g_autoptr (GArray) times = motley_move_times_read (game);
  GString *names = g_string_new (NULL), *clocks = g_string_new (NULL);

  for (guint i = 0; i < win->n_moves; i++)
    {
      const char *separator = i > 0 ? " " : "";
      char name[MOTLEY_MOVE_NAME_SIZE];

      game->start->rules->name_move (g_array_index (game->moves, MotleyMove, i), name);
      g_string_append_printf (names, "%s%s", separator, name);
      g_string_append_printf (clocks, "%s%u", separator, g_array_index (times, guint32, i));
    }
  win->moves = g_string_free (names, FALSE);
  win->move_times = g_string_free (clocks, FALSE);
}

MotleyWin *
motley_win_new (const MotleySavedGame *game, gint64 won_at)
{
  g_autoptr (MotleySavedGame) start = motley_saved_game_new (motley_board_copy (game->start));
  guint n_moves = motley_saved_game_count_moves (game, game->n_played);
  MotleyWin *win = g_new (MotleyWin, 1);

  *win = (MotleyWin){
    .won_at = won_at,
    .size = motley_win_name_size (&game->start->shape),
    .kind = motley_win_classify (game),
    .seed = game->has_seed ? g_strdup_printf ("%" G_GUINT64_FORMAT, game->seed) : NULL,
    .scramble_depth = game->scramble_depth,
    .milliseconds = game->played_ms,
    .n_moves = n_moves,
    .n_pushes = motley_count_pushes (game, 0, n_moves),
    .board = motley_write_to_string (start, MOTLEY_FORMAT_PLAIN, NULL),
  };
  spell_moves (win, game);
  return win;
}

void
motley_win_free (MotleyWin *win)
{
  if (win == NULL)
    return;
  g_free (win->size);
  g_free (win->seed);
  g_free (win->board);
  g_free (win->moves);
  g_free (win->move_times);
  g_free (win);
}

static MotleySavedGame *
read_board (const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (MotleyReader) reader =
      motley_reader_new (stream, "", &(MotleyReadOptions){ .format = MOTLEY_FORMAT_PLAIN }, NULL);
  g_autoptr (GError) error = NULL;

  return motley_reader_next (reader, &error);
}

/* The slides of one push that share a time were one click. */
static gboolean
read_moves (MotleySavedGame *game, const char *names, char *clocks)
{
  const MotleyMoveSyntax *syntax = motley_move_syntax_get (game->start->shape.family);
  g_autoptr (MotleyBoard) board = motley_board_copy (game->start);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (guint32));
  MotleyMove move;
  guint repeats;

  while (syntax->parse (&names, &move, &repeats) && motley_board_move (board, move))
    {
      guint32 time = g_ascii_strtoull (clocks, &clocks, 10);
      guint n_before = times->len;

      g_array_append_val (game->moves, move);
      g_array_append_val (times, time);
      if (motley_count_pushes (game, n_before, n_before + 1) == 0 &&
          g_array_index (times, guint32, n_before - 1) == time)
        g_array_set_size (game->click_ends, game->click_ends->len - 1);
      motley_saved_game_end_click (game);
      names += *names == ' ';
    }
  game->n_played = game->click_ends->len;
  motley_move_times_write (game, times);
  return *names == '\0' && motley_board_is_solved (board);
}

MotleySavedGame *
motley_win_dup_game (const MotleyWin *win, GError **error)
{
  g_autoptr (MotleySavedGame) game = read_board (win->board);

  if (game == NULL || !read_moves (game, win->moves, win->move_times))
    {
      g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                           _ ("the moves in the log do not solve this board"));
      return NULL;
    }
  game->has_seed = win->seed != NULL;
  game->seed = game->has_seed ? g_ascii_strtoull (win->seed, NULL, 10) : 0;
  game->scramble_depth = win->scramble_depth;
  game->played_ms = win->milliseconds;
  game->assisted = win->kind == MOTLEY_WIN_ASSISTED;
  game->finished = TRUE;
  return g_steal_pointer (&game);
}
