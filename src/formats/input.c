#include "config.h"

#include "formats/input.h"

#include <glib/gi18n-lib.h>

#include "core/goal.h"

MotleyNote *
motley_input_note (MotleyInput *input, MotleyNoteKind kind, guint64 line, const char *format, ...)
{
  MotleyNote *note;
  va_list args;

  if (input->noted & 1 << kind)
    return NULL;
  input->noted |= 1 << kind;

  note = g_new (MotleyNote, 1);
  va_start (args, format);
  *note = (MotleyNote){ .kind = kind, .line = line, .text = g_strdup_vprintf (format, args) };
  va_end (args);
  g_queue_push_tail (&input->notes, note);
  return note;
}

gboolean
motley_input_fail_ambiguous (MotleyInput *input, guint64 line)
{
  g_autofree char *first = motley_shape_to_string (&input->choices[0]);
  g_autofree char *second = motley_shape_to_string (&input->choices[1]);

  motley_input_note (input, MOTLEY_NOTE_WHICH_SIZE, line,
                     _ ("these numbers fit more than one board"));
  input->doubt = g_queue_pop_tail (&input->notes);
  for (guint i = 0; i < input->n_choices; i++)
    motley_note_offer (input->doubt,
                       (MotleyChoice){ MOTLEY_CHOICE_SIZE, .shape = input->choices[i] });
  return motley_scanner_fail_at (
      input->scanner, line, MOTLEY_ERROR_AMBIGUOUS,
      /* Translators: each %s is a header, such as “slide 3x2”. Leave --size as it is. */
      _ ("these numbers fit more than one board: put a line such as “%s” or “%s” above them, "
         "or give motley-cli the option --size"),
      first, second);
}

gboolean
motley_input_read_count (MotleyInput *input, gint64 *count, const char *missing)
{
  MotleyWord word = motley_word_first (motley_scanner_peek (input->scanner));

  if (word.kind != MOTLEY_WORD_NUMBER)
    return motley_scanner_fail (input->scanner, "%s", _ (missing));
  motley_scanner_advance (input->scanner, word.text + word.length);
  *count = word.value;
  return TRUE;
}

gboolean
motley_input_check_shape (MotleyInput *input, const MotleyShape *shape)
{
  GError *error = NULL;

  return motley_shape_check (shape, &error) ||
         motley_scanner_take_error (input->scanner, motley_scanner_get_line (input->scanner),
                                    error);
}

gboolean
motley_input_check_history (MotleyInput *input, const MotleySavedGame *game)
{
  GError *error = NULL;

  return motley_saved_game_check_limit (game, &error) ||
         motley_scanner_take_error (input->scanner, motley_scanner_get_line (input->scanner),
                                    error);
}

gboolean
motley_input_check_goal (MotleyInput *input, MotleyGoal goal, const MotleyShape *shape)
{
  return motley_goal_suits (goal, shape) ||
         motley_scanner_fail (input->scanner, "%s",
                              goal == MOTLEY_GOAL_SNAIL
                                  /* Translators: leave “snail” as it is. */
                                  ? _ ("the goal “snail” is only for flat sliding boards")
                                  : _ ("a k-Square has no gap to put first"));
}
