/* The assistant with a solver that takes its time: this program is linked with its own
 * motley_solve(), which reports whatever the test tells it to. */

#include "games.h"

/* The letters of an opening, or after an exclamation mark those of an answer. */
static GAsyncQueue *script;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker fixes the name. */
__typeof__ (motley_solve) __wrap_motley_solve;

MotleyOutcome
__wrap_motley_solve (const MotleyBoard *board,
                     const MotleyBudget *budget G_GNUC_UNUSED,
                     MotleySolution **best G_GNUC_UNUSED,
                     GCancellable *cancellable,
                     MotleyProgressFunc progress_func,
                     gpointer user_data,
                     GError **error G_GNUC_UNUSED)
{
  while (!g_cancellable_is_cancelled (cancellable))
    {
      const char *line = g_async_queue_timeout_pop (script, 10000);
      gboolean is_answer = line != NULL && *line == '!';
      g_autoptr (MotleyMoveList) moves = line != NULL ? test_spell (line + is_answer) : NULL;
      g_autoptr (MotleySolution) answer = is_answer ? motley_solution_new (board, moves, 0) : NULL;

      if (line != NULL)
        progress_func (&(MotleyProgress){ .best = answer, .opening = is_answer ? NULL : moves },
                       user_data);
    }
  return MOTLEY_OUTCOME_CANCELLED;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void
report (const char *line)
{
  g_async_queue_push (script, (gpointer) line);
}

static MotleyWorkspace *
make_workspace (void)
{
  test_settle ();
  return test_eight_workspace ();
}

static MotleyPlayback *
play_opening (MotleyWorkspace *workspace)
{
  motley_workspace_solve (workspace);
  report ("DU");
  test_wait_until (motley_workspace_get_playback (workspace) != NULL);
  return motley_workspace_get_playback (workspace);
}

static void
test_opening_grows_into_the_first_answer (void)
{
  g_autoptr (MotleyWorkspace) workspace = make_workspace ();
  MotleyAssistant *assistant = motley_workspace_get_assistant (workspace);
  MotleyPlayback *playback = play_opening (workspace);

  g_assert_true (motley_playback_is_growing (playback) && motley_playback_is_playing (playback));
  g_assert_null (motley_assistant_get_answer (assistant));
  report ("DUDD");
  test_wait_until (motley_playback_get_length (playback) == 4);

  /* The window hears of both at once. */
  report ("!DUDDLUUL");
  report ("!DDLUUL");
  test_wait_until (motley_assistant_has_shorter (assistant) &&
                   !motley_playback_is_growing (playback));
  g_assert_true (motley_workspace_get_playback (workspace) == playback);
  g_assert_cmpuint (motley_playback_get_length (playback), ==, 8);
  g_assert_null (motley_playback_get_title (playback));
}

static void
test_stopped_opening_stays_unfinished (void)
{
  g_autoptr (MotleyWorkspace) workspace = make_workspace ();
  MotleyAssistant *assistant = motley_workspace_get_assistant (workspace);
  MotleyPlayback *playback = play_opening (workspace);

  motley_assistant_stop (assistant);
  test_wait_until (motley_assistant_get_job (assistant) == NULL);
  g_assert_true (g_str_has_prefix (motley_playback_get_title (playback), "Unfinished"));
  g_assert_true (motley_assistant_plays_opening (assistant));
  g_assert_null (motley_assistant_get_answer (assistant));

  motley_workspace_solve (workspace);
  g_assert_nonnull (motley_assistant_get_job (assistant));
}

static void
test_hints_follow_an_opening_and_can_be_stopped (void)
{
  g_autoptr (MotleyWorkspace) workspace = make_workspace ();
  MotleyAssistant *assistant = motley_workspace_get_assistant (workspace);
  MotleyMove hint;

  motley_workspace_hint (workspace);
  report ("L");
  test_wait_until (motley_assistant_get_hint (assistant, &hint));
  g_assert_cmpuint (hint, ==, test_slides ('L', 1).move);

  motley_workspace_hint (workspace);
  g_assert_true (motley_assistant_is_seeking_hint (assistant));
  motley_assistant_stop (assistant);
  g_assert_false (motley_assistant_is_seeking_hint (assistant));
  g_assert_false (motley_assistant_get_hint (assistant, &hint));
}

int
main (int argc, char **argv)
{
  int status;

  test_init (&argc, &argv);
  script = g_async_queue_new ();
  g_test_add_func ("/openings/grow-into-the-first-answer",
                   test_opening_grows_into_the_first_answer);
  g_test_add_func ("/openings/stopped-one-stays-unfinished", test_stopped_opening_stays_unfinished);
  g_test_add_func ("/openings/hints", test_hints_follow_an_opening_and_can_be_stopped);
  status = g_test_run ();
  test_settle ();
  g_async_queue_unref (script);
  return status;
}
