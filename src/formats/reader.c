#include "config.h"

#include "formats/reader.h"

#include <glib/gi18n-lib.h>

#include "core/rules.h"
#include "formats/codec.h"

struct MotleyReader
{
  MotleyInput input;
  guint64 line;
};

MotleyReader *
motley_reader_new (GInputStream *stream,
                   const char *name,
                   const MotleyReadOptions *options,
                   GCancellable *cancellable)
{
  MotleyReader *reader = g_new0 (MotleyReader, 1);
  MotleyInput *input = &reader->input;

  input->scanner = motley_scanner_new (stream, name, cancellable);
  input->rows = g_array_new (FALSE, FALSE, sizeof (MotleyRow));
  input->noted = g_ptr_array_new ();
  if (options != NULL)
    input->options = *options;
  input->format = input->options.format;
  return reader;
}

void
motley_reader_free (MotleyReader *reader)
{
  motley_scanner_free (reader->input.scanner);
  g_array_unref (reader->input.rows);
  g_ptr_array_unref (reader->input.noted);
  g_queue_clear_full (&reader->input.notes, g_free);
  g_free (reader);
}

static gboolean
begin (MotleyInput *input)
{
  if (motley_scanner_peek (input->scanner) == NULL)
    return motley_scanner_fail (input->scanner, _ ("there is no board: the input is empty"));
  if (!motley_detect_skip_title (input))
    return FALSE;
  if (input->format == MOTLEY_FORMAT_DETECT)
    input->format = motley_detect_format (input->scanner);
  return TRUE;
}

static void
override_goal (MotleySavedGame *game, MotleyGoal goal)
{
  if (!motley_board_has_gap (game->start) || game->start->shape.goal == goal)
    return;
  game->start->shape.goal = goal;
  game->has_seed = FALSE;
  game->finished = FALSE;
}

static MotleySavedGame *
read_game (MotleyReader *reader)
{
  MotleyInput *input = &reader->input;
  const MotleyCodec *codec;

  if (!motley_scanner_check (input->scanner, NULL) || (input->n_games == 0 && !begin (input)))
    return NULL;
  codec = motley_codec_get (input->format);
  if (motley_scanner_peek (input->scanner) != NULL)
    {
      reader->line = motley_scanner_get_line (input->scanner);
      return codec->read (input);
    }
  if (codec->end != NULL)
    codec->end (input);
  return NULL;
}

MotleySavedGame *
motley_reader_next (MotleyReader *reader, GError **error)
{
  MotleyInput *input = &reader->input;
  g_autoptr (MotleySavedGame) game = read_game (reader);

  if (!motley_scanner_check (input->scanner, error))
    g_queue_clear_full (&input->notes, g_free);
  else if (game != NULL)
    {
      if (input->options.has_goal)
        override_goal (game, input->options.goal);
      input->n_games++;
      return g_steal_pointer (&game);
    }
  return NULL;
}

MotleyFormat
motley_reader_get_format (const MotleyReader *reader)
{
  return reader->input.format;
}

const MotleyShape *
motley_reader_get_choices (const MotleyReader *reader, guint *n_choices)
{
  *n_choices = reader->input.n_choices;
  return reader->input.choices;
}

guint64
motley_reader_get_line (const MotleyReader *reader)
{
  return reader->line;
}

char *
motley_reader_take_note (MotleyReader *reader)
{
  GQueue *notes = &reader->input.notes;
  GString *text;

  if (g_queue_is_empty (notes))
    return NULL;
  text = g_string_new (NULL);
  for (const GList *note = notes->head; note != NULL; note = note->next)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", (const char *) note->data);
  g_queue_clear_full (notes, g_free);
  return g_string_free (text, FALSE);
}
