#include "config.h"

#include "formats/boards/input.h"

#include <glib/gi18n-lib.h>

#include "core/goal.h"
#include "formats/boards/row.h"

void
motley_input_init (MotleyInput *input,
                   MotleyScanner *scanner,
                   const MotleyReadOptions *options,
                   const MotleyReading *reading)
{
  *input = (MotleyInput){ scanner, options, *reading, .format = options->format,
                          .rows = g_array_new (FALSE, FALSE, sizeof (MotleyRow)) };
  motley_scanner_set_spelling (scanner, reading->spelling);
}

void
motley_input_clear (MotleyInput *input)
{
  g_queue_clear_full (&input->entries, (GDestroyNotify) motley_entry_free);
  g_queue_clear_full (&input->notes, (GDestroyNotify) motley_note_free);
  motley_note_free (input->doubt);
  g_array_unref (input->rows);
}

void
motley_entry_free (MotleyEntry *entry)
{
  if (entry != NULL)
    motley_saved_game_free (entry->game);
  g_free (entry);
}

MotleyEntry *
motley_input_add_game (MotleyInput *input, MotleySavedGame *game)
{
  MotleyEntry *entry;

  if (game == NULL)
    return NULL;
  entry = g_new0 (MotleyEntry, 1);
  entry->game = game;
  g_queue_push_tail (&input->entries, entry);
  input->n_entries++;
  return entry;
}

MotleyEntry *
motley_input_add (MotleyInput *input, MotleyBoard *board, MotleyOrigin origin)
{
  MotleyEntry *entry =
      motley_input_add_game (input, board != NULL ? motley_saved_game_new (board) : NULL);

  if (entry != NULL)
    entry->origin = origin;
  return entry;
}

MotleyNote *
motley_input_note (MotleyInput *input, MotleyNoteKind kind, guint64 line, const char *format, ...)
{
  MotleyNote *note;
  va_list args;

  if (motley_input_has_noted (input, kind))
    return NULL;
  input->noted |= 1 << kind;

  note = g_new (MotleyNote, 1);
  va_start (args, format);
  *note = (MotleyNote){ .kind = kind, .line = line, .text = g_strdup_vprintf (format, args) };
  va_end (args);
  g_queue_push_tail (&input->notes, note);
  return note;
}

MotleyNote *
motley_input_doubt (MotleyInput *input, MotleyNoteKind kind, guint64 line, const char *text)
{
  if (!motley_scanner_check (input->scanner, NULL))
    return NULL;
  motley_scanner_fail_at (
      input->scanner, line,
      kind == MOTLEY_NOTE_WHICH_GAP ? MOTLEY_ERROR_INVALID : MOTLEY_ERROR_AMBIGUOUS, "%s", text);
  motley_note_free (input->doubt);
  input->doubt = g_new (MotleyNote, 1);
  *input->doubt = (MotleyNote){ .kind = kind, .line = line, .text = g_strdup (text) };
  return input->doubt;
}

gboolean
motley_input_doubt_size (MotleyInput *input,
                         guint64 line,
                         const MotleyShape *shapes,
                         guint n_shapes)
{
  MotleyNote *doubt = motley_input_doubt (input, MOTLEY_NOTE_WHICH_SIZE, line,
                                          _ ("these numbers fit more than one board"));

  for (guint i = 0; i < n_shapes; i++)
    motley_note_offer (doubt, (MotleyChoice){ MOTLEY_CHOICE_SIZE, .shape = shapes[i] });
  return FALSE;
}

gboolean
motley_input_refute (MotleyInput *input)
{
  input->refuted = TRUE;
  return motley_scanner_fail (input->scanner, _ ("these numbers do not make a board"));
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
