#include "config.h"

#include "game/submission.h"

#include <glib/gi18n-lib.h>

#include "formats/answer-reader.h"

/* Takes @answer. */
static MotleySubmission *
submission_new (MotleyAnswer *answer, GBytes *text)
{
  MotleySubmission *submission = g_atomic_rc_box_new (MotleySubmission);

  *submission = (MotleySubmission){ answer, text != NULL ? g_bytes_ref (text) : NULL };
  return submission;
}

static void
submission_clear (gpointer data)
{
  MotleySubmission *submission = data;

  motley_answer_free (submission->answer);
  g_clear_pointer (&submission->text, g_bytes_unref);
}

MotleySubmission *
motley_submission_ref (MotleySubmission *submission)
{
  return g_atomic_rc_box_acquire (submission);
}

void
motley_submission_unref (MotleySubmission *submission)
{
  g_atomic_rc_box_release_full (submission, submission_clear);
}

MotleySubmission *
motley_submission_read (GBytes *text,
                        const MotleyBoard *board,
                        MotleyNotation notation,
                        GError **error)
{
  MotleyAnswer *answer = motley_answer_judge (text, board, notation, error);

  return answer != NULL ? submission_new (answer, text) : NULL;
}

GPtrArray *
motley_submission_read_all (GBytes *text,
                            GPtrArray *games,
                            MotleyNotation notation,
                            GCancellable *cancellable,
                            GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (MotleyAnswerReader) reader =
      motley_answer_reader_new (stream, NULL, notation, cancellable);
  g_autoptr (GPtrArray) all =
      g_ptr_array_new_with_free_func ((GDestroyNotify) motley_submission_unref);

  for (guint i = 0; i < games->len; i++)
    {
      MotleyAnswer *answer =
          motley_answer_reader_next (reader, motley_game_get_saved (games->pdata[i])->start,
                                     i + 1 < games->len ? MOTLEY_ANSWER_MORE_FOLLOW : 0, error);

      if (answer == NULL)
        return NULL;
      g_ptr_array_add (all, submission_new (answer, NULL));
    }
  return motley_answer_reader_end (reader, error) ? g_steal_pointer (&all) : NULL;
}

gboolean
motley_submission_is_right (const MotleySubmission *submission)
{
  return submission->answer->result == MOTLEY_ANSWER_SOLVES ||
         submission->answer->result == MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE;
}

char *
motley_submission_name_fault (const MotleySubmission *submission)
{
  gsize next = submission->answer->n_legal + 1;

  switch (submission->answer->result)
    {
    case MOTLEY_ANSWER_ILLEGAL:
      return g_strdup_printf (_ ("Illegal at move %zu"), next);
    case MOTLEY_ANSWER_UNREADABLE:
      return g_strdup_printf (_ ("Unreadable at move %zu"), next);
    case MOTLEY_ANSWER_UNFINISHED:
      /* Translators: said of an answer, like the next three. */
      return g_strdup (_ ("Legal but unfinished"));
    case MOTLEY_ANSWER_MISCOUNTED:
      return g_strdup (_ ("Miscounted"));
    case MOTLEY_ANSWER_MISSING:
      return g_strdup (_ ("No answer"));
    default:
      return g_strdup (_ ("Wrongly called unsolvable"));
    }
}
