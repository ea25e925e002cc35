#include "config.h"

#include "formats/reader.h"

#include <glib/gi18n-lib.h>

#include "core/rules.h"
#include "formats/codec.h"

struct MotleyReader
{
  MotleyInput input;
  guint64 line;
  char *name;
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
  reader->name = g_strdup (name);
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
  motley_note_free (reader->input.doubt);
  g_free (reader->name);
  g_queue_clear_full (&reader->input.notes, (GDestroyNotify) motley_note_free);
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
  if (!motley_goal_suits (goal, &game->start->shape) || game->start->shape.goal == goal)
    return;
  motley_board_set_named_goal (game->start, goal);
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
    g_queue_clear_full (&input->notes, (GDestroyNotify) motley_note_free);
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

const MotleyNote *
motley_reader_get_doubt (const MotleyReader *reader)
{
  return reader->input.doubt;
}

MotleyNote *
motley_reader_pop_note (MotleyReader *reader)
{
  return g_queue_pop_head (&reader->input.notes);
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
    g_string_append_printf (text, "%s%s:%" G_GUINT64_FORMAT ": %s", text->len > 0 ? "\n" : "",
                            reader->name, ((MotleyNote *) note->data)->line,
                            ((MotleyNote *) note->data)->text);
  g_queue_clear_full (notes, (GDestroyNotify) motley_note_free);
  return g_string_free (text, FALSE);
}

MotleyBoard *
motley_read_goal (const MotleyShape *shape, const MotleyReadOptions *options, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (options->goal_text);
  g_autoptr (MotleyReader) reader = motley_reader_new (stream, options->goal_name, NULL, NULL);
  g_autoptr (MotleySavedGame) game = motley_reader_next (reader, error);

  if (game == NULL || !motley_shape_same_size (shape, &game->start->shape))
    return NULL;
  motley_board_set_goal (game->start, game->start);
  return g_steal_pointer (&game->start);
}
