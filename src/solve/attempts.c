#include "solve/attempts.h"

typedef struct
{
  MotleyAttemptFunc attempt;
  gconstpointer data;
  guint n_attempts;
  MotleyMoveList **answers;
} Job;

/* Takes both lists, of which either may be NULL. */
static MotleyMoveList *
keep_shorter (MotleyMoveList *a, MotleyMoveList *b)
{
  gboolean b_wins;

  if (a == NULL || b == NULL)
    return a != NULL ? a : b;
  b_wins = motley_move_list_get_length (b) < motley_move_list_get_length (a);
  motley_move_list_unref (b_wins ? a : b);
  return b_wins ? b : a;
}

static void
work (guint thread, gpointer data)
{
  Job *job = data;

  if (thread < job->n_attempts)
    job->answers[thread] = job->attempt (thread, job->data);
}

void
motley_attempts_offer (MotleySearch *search,
                       guint n_attempts,
                       MotleyAttemptFunc attempt,
                       gconstpointer data)
{
  g_autofree MotleyMoveList **answers = g_new0 (MotleyMoveList *, n_attempts);
  g_autoptr (MotleyMoveList) best = NULL;
  Job job = { attempt, data, n_attempts, answers };

  if (n_attempts == 1)
    work (0, &job);
  else
    motley_search_run_parallel (search, work, &job);

  for (guint i = 0; i < n_attempts; i++)
    best = keep_shorter (best, answers[i]);
  if (best != NULL)
    motley_search_offer (search, best);
}
