#include "config.h"

#include "formats/input.h"

#include <glib/gi18n-lib.h>

void
motley_input_note (MotleyInput *input, guint64 line, const char *format, ...)
{
  g_autofree char *note = NULL;
  va_list args;

  if (g_ptr_array_find (input->noted, format, NULL))
    return;
  g_ptr_array_add (input->noted, (gpointer) format);

  va_start (args, format);
  note = g_strdup_vprintf (format, args);
  va_end (args);
  g_queue_push_tail (&input->notes, motley_scanner_locate (input->scanner, line, note));
}

gboolean
motley_input_fail_ambiguous (MotleyInput *input, guint64 line)
{
  g_autofree char *first = motley_shape_to_string (&input->choices[0]);
  g_autofree char *second = motley_shape_to_string (&input->choices[1]);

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
