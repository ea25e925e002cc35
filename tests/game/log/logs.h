#pragma once

#include "../games.h"
#include "game/log/solve-log.h"

/* Waits for the log's answer to a call that was given test_keep_result() and @result. */
static inline gpointer
test_log_await (GAsyncResult **result, GError **error)
{
  g_autoptr (GAsyncResult) done = NULL;

  test_wait_until (*result != NULL);
  done = g_steal_pointer (result);
  return motley_solve_log_finish (done, error);
}

/* A line for each series, with its bests. */
static inline char *
test_log_describe (MotleySolveLog *log)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GArray) keys = NULL;
  GAsyncResult *result = NULL;

  motley_solve_log_list_async (log, test_keep_result, &result);
  keys = test_log_await (&result, NULL);
  g_assert_nonnull (keys);
  for (guint i = 0; i < keys->len; i++)
    {
      const MotleySeriesKey *key = &g_array_index (keys, MotleySeriesKey, i);
      g_autofree char *size = motley_win_name_size (&key->shape);
      g_autoptr (MotleySeries) series = NULL;

      motley_solve_log_read_series_async (log, key, test_keep_result, &result);
      series = test_log_await (&result, NULL);
      g_string_append_printf (
          text, "%s %s: %u moves, %u ms, %u wins\n", size, motley_win_kind_to_string (key->kind),
          (guint) series->bests[MOTLEY_FIGURE_MOVES], (guint) series->bests[MOTLEY_FIGURE_TIME],
          series->entries->len + (guint) series->n_imported);
    }
  return g_string_free (text, FALSE);
}

static inline void
test_assert_log (MotleySolveLog *log, const char *expected)
{
  g_autofree char *text = test_log_describe (log);

  g_assert_cmpstr (text, ==, expected);
}

static inline MotleySavedGame *
test_log_read_game (MotleySolveLog *log, gint64 id, GError **error)
{
  GAsyncResult *result = NULL;

  motley_solve_log_read_game_async (log, id, test_keep_result, &result);
  return test_log_await (&result, error);
}
