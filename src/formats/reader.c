#include "formats/reader.h"

#include "core/goal.h"
#include "formats/reading/choose.h"

struct MotleyReader
{
  MotleyScanner *scanner;
  MotleyReadOptions options;
  gboolean has_begun;
  gboolean has_failed;
  MotleyCases cases;
  MotleyBoard *model; /* nullable: the goal text, as read for the latest size */
  GError *goal_error;
};

MotleyReader *
motley_reader_new (GInputStream *stream,
                   const char *name,
                   const MotleyReadOptions *options,
                   GCancellable *cancellable)
{
  MotleyReader *reader = g_new0 (MotleyReader, 1);

  reader->scanner = motley_scanner_new (stream, name, cancellable);
  if (options != NULL)
    reader->options = *options;
  return reader;
}

void
motley_reader_free (MotleyReader *reader)
{
  if (reader->has_begun)
    motley_cases_clear (&reader->cases);
  motley_scanner_free (reader->scanner);
  motley_board_free (reader->model);
  g_clear_error (&reader->goal_error);
  g_free (reader);
}

MotleyBoard *
motley_read_goal (const MotleyShape *shape, const MotleyReadOptions *options, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (options->goal_text);
  g_autoptr (MotleyScanner) scanner = motley_scanner_new (stream, options->goal_name, NULL);
  MotleyReadOptions own = { .has_gap = options->has_gap, .gap = options->gap };
  g_auto (MotleyCases) cases;
  MotleyBoard *goal;

  motley_choose_reading (&(MotleyReadingTask){ scanner, &own, NULL, shape }, &cases);
  goal = motley_cases_read_goal (&cases, shape);
  motley_scanner_check (scanner, error);
  return goal;
}

static void
begin (MotleyReader *reader)
{
  const MotleyReadOptions *options = &reader->options;
  MotleyShape given = motley_shape_sliding (options->size[0], options->size[1], options->size[2]);

  /* A scramble needs its goal before there is a board. */
  if (options->goal_text != NULL && options->has_size)
    reader->model = motley_read_goal (&given, options, NULL);
  motley_choose_reading (&(MotleyReadingTask){ reader->scanner, options, reader->model, NULL },
                         &reader->cases);
  reader->has_begun = TRUE;
}

static gboolean
apply_goal_text (MotleyReader *reader, MotleySavedGame *game)
{
  if (reader->model == NULL || !motley_shape_same_size (&reader->model->shape, &game->start->shape))
    {
      motley_board_free (reader->model);
      reader->model = motley_read_goal (&game->start->shape, &reader->options, &reader->goal_error);
      reader->cases.sequence.input.model = reader->model;
    }
  if (reader->model != NULL)
    motley_saved_game_replace_goal (game, reader->model);
  return reader->model != NULL;
}

MotleySavedGame *
motley_reader_next (MotleyReader *reader, GError **error)
{
  g_autoptr (MotleySavedGame) game = NULL;

  if (!reader->has_begun)
    begin (reader);
  if (reader->goal_error == NULL)
    game = motley_cases_next (&reader->cases);
  if (game != NULL && (reader->options.goal_text == NULL || apply_goal_text (reader, game)))
    return g_steal_pointer (&game);

  if (reader->goal_error != NULL)
    g_propagate_error (error, g_error_copy (reader->goal_error));
  else if (motley_scanner_check (reader->scanner, error))
    return NULL;
  g_queue_clear_full (&reader->cases.sequence.input.notes, (GDestroyNotify) motley_note_free);
  reader->has_failed = TRUE;
  return NULL;
}

MotleyFormat
motley_reader_get_format (const MotleyReader *reader)
{
  return reader->cases.sequence.input.format;
}

const MotleyNote *
motley_reader_get_doubt (const MotleyReader *reader)
{
  const MotleyNote *doubt = reader->cases.sequence.input.doubt;
  const GError *error = motley_scanner_get_error (reader->scanner);

  /* A goal may have been tried in more than one way. */
  return reader->has_failed && doubt != NULL && error != NULL &&
                 g_str_equal (doubt->text, error->message)
             ? doubt
             : NULL;
}

MotleyNote *
motley_reader_pop_note (MotleyReader *reader)
{
  return g_queue_pop_head (&reader->cases.sequence.input.notes);
}

guint64
motley_reader_get_line (const MotleyReader *reader)
{
  return reader->cases.line;
}
