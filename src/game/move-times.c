#include "game/move-times.h"

#define KEY "times"

static gboolean
parse (const char *text, guint n_moves, GArray *times)
{
  guint64 clock = 0;

  while (g_ascii_isdigit (*text))
    {
      char *end;
      guint64 wait = g_ascii_strtoull (text, &end, 10);
      guint64 repeats = *end == '*' ? g_ascii_strtoull (end + 1, &end, 10) : 1;

      if (wait > G_MAXUINT32 || repeats > n_moves - times->len ||
          clock + wait * repeats > G_MAXUINT32)
        return FALSE;
      for (; repeats > 0; repeats--)
        {
          guint32 time = clock += wait;

          g_array_append_val (times, time);
        }
      text = end + (*end == ',');
    }
  return *text == '\0' && times->len == n_moves;
}

static void
spread_evenly (const MotleySavedGame *game, GArray *times)
{
  guint64 total = MIN (game->played_ms, G_MAXUINT32);
  guint last_click = MAX (game->n_played, 2) - 1;

  g_array_set_size (times, game->moves->len);
  for (guint click = 0, move = 0; click < game->click_ends->len; click++)
    for (; move < motley_saved_game_count_moves (game, click + 1); move++)
      g_array_index (times, guint32, move) = total * MIN (click, last_click) / last_click;
}

GArray *
motley_move_times_read (const MotleySavedGame *game)
{
  GArray *times = g_array_sized_new (FALSE, TRUE, sizeof (guint32), game->moves->len);
  const char *text = motley_saved_game_get_extra (game, KEY);

  if (text == NULL || !parse (text, game->moves->len, times))
    spread_evenly (game, times);
  return times;
}

/* A move in the redo tail may be older than the one before it. */
static guint32
take_wait (const GArray *times, guint move, guint32 *clock)
{
  guint32 before = *clock;

  *clock = MAX (before, g_array_index (times, guint32, move));
  return *clock - before;
}

void
motley_move_times_write (MotleySavedGame *game, const GArray *times)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint32 clock = 0;

  for (guint move = 0; move < times->len;)
    {
      guint32 wait = take_wait (times, move++, &clock);
      guint repeats = 1;

      for (; wait == 0 && move < times->len && g_array_index (times, guint32, move) <= clock;
           move++)
        repeats++;
      g_string_append_printf (text, text->len > 0 ? ",%u" : "%u", wait);
      if (repeats > 1)
        g_string_append_printf (text, "*%u", repeats);
    }
  motley_saved_game_set_extra (game, KEY, text->len > 0 ? text->str : NULL);
}
