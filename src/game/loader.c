#include "config.h"

#include "game/loader.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/scramble.h"
#include "game/deal.h"
#include "game/storage.h"

/* How much of a file is enough to tell that it is no answer. */
#define GLANCE_BYTES ((gsize) 1 << 16)
#define MAX_ANSWER_BYTES 200000000
#define LEAST_TELLING_MOVES 3

void
motley_source_copy (MotleySource *to, const MotleySource *from)
{
  *to = *from;
  if (to->file != NULL)
    g_object_ref (to->file);
  if (to->text != NULL)
    g_bytes_ref (to->text);
  if (to->board != NULL)
    to->board = motley_board_copy (from->board);
  if (to->start != NULL)
    to->start = motley_board_copy (from->start);
  if (to->games != NULL)
    g_ptr_array_ref (to->games);
}

void
motley_source_clear (MotleySource *source)
{
  g_clear_object (&source->file);
  g_clear_pointer (&source->text, g_bytes_unref);
  g_clear_pointer (&source->board, motley_board_free);
  g_clear_pointer (&source->start, motley_board_free);
  g_clear_pointer (&source->games, g_ptr_array_unref);
}

gboolean
motley_is_link (GFile *file)
{
  return g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https");
}

static void
deal (MotleyLoad *load)
{
  const MotleySource *source = &load->source;
  MotleyRandom random = motley_random_from_seed (source->seed);
  MotleyBoard *board =
      source->shape.goal == MOTLEY_GOAL_GIVEN
          ? motley_scramble_like (source->board, source->scramble_depth, FALSE, &random,
                                  &load->error)
          : motley_scramble (&source->shape, source->scramble_depth, FALSE, &random, &load->error);
  MotleySavedGame *saved;

  if (board == NULL)
    return;
  saved = motley_saved_game_new (board);
  saved->has_seed = source->scramble_depth != 0;
  saved->seed = source->seed;
  saved->scramble_depth = source->scramble_depth;
  load->document = motley_document_new_for_game (motley_game_new (saved));
}

static GPtrArray *
read_games (MotleyReader *reader, const char *name, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  MotleySavedGame *saved;
  gsize n_cells = 0;

  while ((saved = motley_reader_next (reader, error)) != NULL)
    {
      n_cells += saved->start->n_cells;
      g_ptr_array_add (games, motley_game_new (saved));
      if (games->len > MOTLEY_MAX_CASES || n_cells > MOTLEY_MAX_DOCUMENT_CELLS)
        {
          g_set_error (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                       /* Translators: %s is a file name. */
                       _ ("%s: the window’s limit is 10,000 boards and 20,000,000 cells in one "
                          "file; motley-cli has none"),
                       name);
          return NULL;
        }
    }
  return *error == NULL ? g_steal_pointer (&games) : NULL;
}

static void
read_boards (MotleyLoad *load, GInputStream *stream, GCancellable *cancellable)
{
  g_autofree char *name =
      load->source.file != NULL
          ? motley_storage_dup_display_name (load->source.file)
          /* Translators: stands where a file name would, as in “text:3: 5 is repeated”. */
          : g_strdup (_ ("text"));
  g_autoptr (MotleyReader) reader =
      motley_reader_new (stream, name, &load->source.options, cancellable);
  GPtrArray *games = read_games (reader, name, &load->error);
  MotleyNote *note;

  if (games == NULL)
    {
      if (motley_reader_get_doubt (reader) != NULL)
        g_ptr_array_add (load->notes, motley_note_copy (motley_reader_get_doubt (reader)));
      return;
    }

  while ((note = motley_reader_pop_note (reader)) != NULL)
    g_ptr_array_add (load->notes, note);
  load->document = motley_document_new (games);
  if (motley_reader_get_format (reader) == MOTLEY_FORMAT_MOTLEY && games->len == 1)
    motley_document_set_save_file (load->document, games->pdata[0], load->source.file);
  else
    motley_document_set_import (load->document, load->source.file);
}

static void
read_boards_in (MotleyLoad *load, GBytes *text, GCancellable *cancellable)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);

  read_boards (load, stream, cancellable);
}

/* Moves that do not fit the board on show may be a scramble of another size. */
static void
read_scramble (MotleyLoad *load, GBytes *text, GCancellable *cancellable)
{
  g_autoptr (GError) misfit = NULL;
  MotleyBoard *board = load->source.options.has_size
                           ? NULL
                           : motley_answer_scramble (text, load->source.board, &misfit);

  if (board != NULL)
    {
      load->document =
          motley_document_new_for_game (motley_game_new (motley_saved_game_new (board)));
      return;
    }
  read_boards_in (load, text, cancellable);
  if (load->error != NULL && load->notes->len == 0 && misfit != NULL)
    {
      g_error_free (load->error);
      load->error = g_steal_pointer (&misfit);
    }
}

static gboolean
answers_several (GPtrArray *submissions, gboolean needs_a_right_one)
{
  guint n_given = 0, n_right = 0;

  for (guint i = 0; i < submissions->len; i++)
    {
      const MotleySubmission *each = submissions->pdata[i];

      n_given += each->answer->result != MOTLEY_ANSWER_MISSING;
      n_right += motley_submission_is_right (each);
    }
  return n_given > 1 && (n_right > 0 || !needs_a_right_one);
}

/* The text answers the board on show, unless it does better as something else. */
static void
read_answers (MotleyLoad *load, GBytes *text, GCancellable *cancellable)
{
  const MotleySource *source = &load->source;
  MotleyNotation notation =
      source->intent == MOTLEY_INTENT_GAP_MOVES ? MOTLEY_NOTATION_GAP : MOTLEY_NOTATION_ANY;
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleySubmission) to_board =
      motley_submission_read (text, source->board, notation, &error);
  gboolean is_right = to_board != NULL && motley_submission_is_right (to_board);
  g_autoptr (MotleySubmission) to_start = NULL;
  g_autoptr (GPtrArray) to_all = NULL;

  if (!is_right && source->start != NULL)
    to_start = motley_submission_read (text, source->start, notation, NULL);
  if (!is_right && source->games != NULL && source->games->len > 1)
    to_all = motley_submission_read_all (text, source->games, notation, cancellable, NULL);

  load->answers_start = to_start != NULL && motley_submission_is_right (to_start);
  if (load->answers_start)
    load->submission = g_steal_pointer (&to_start);
  else if (to_all != NULL && answers_several (to_all, to_board != NULL))
    load->submissions = g_steal_pointer (&to_all);
  else if (to_board != NULL)
    load->submission = g_steal_pointer (&to_board);
  else
    load->error = g_steal_pointer (&error);
}

static gboolean
holds_moves (const MotleySource *source, GBytes *text)
{
  return source->board != NULL &&
         (source->intent != MOTLEY_INTENT_ANY || motley_answer_detect (text, source->board));
}

/* Numbers that fail at once as moves are more likely a board with a slip in it. */
static gboolean
is_mistyped_board (const MotleyAnswer *answer)
{
  return answer->notation == MOTLEY_NOTATION_NUMBERS && answer->result > MOTLEY_ANSWER_UNFINISHED &&
         answer->n_legal < LEAST_TELLING_MOVES;
}

static void
read_text (MotleyLoad *load, GBytes *text, GCancellable *cancellable)
{
  MotleySource *source = &load->source;

  if (!holds_moves (source, text))
    read_boards_in (load, text, cancellable);
  else if (source->intent == MOTLEY_INTENT_SCRAMBLE)
    read_scramble (load, text, cancellable);
  else
    read_answers (load, text, cancellable);

  if (source->intent == MOTLEY_INTENT_ANY && load->submission != NULL &&
      is_mistyped_board (load->submission->answer))
    {
      g_clear_pointer (&load->submission, motley_submission_unref);
      read_boards_in (load, text, cancellable);
    }
}

/* A lone number that is neither a board nor a move is a seed. */
static void
try_as_seed (MotleyLoad *load)
{
  MotleySource *source = &load->source;
  gsize length;
  const char *text = g_bytes_get_data (source->text, &length);

  load->is_seed = load->error != NULL && source->board != NULL && length > 0 &&
                  motley_parse_seed (text, length, &source->seed);
  if (!load->is_seed)
    return;
  g_clear_error (&load->error);
  g_ptr_array_set_size (load->notes, 0);
  deal (load);
}

/* Up to @limit bytes, which stay in @stream. */
static GBytes *
peek (GBufferedInputStream *stream, gsize limit, GCancellable *cancellable, GError **error)
{
  gssize n_read = 1;
  gconstpointer data;
  gsize length;

  while (n_read > 0 && (length = g_buffered_input_stream_get_available (stream)) < limit)
    {
      if (length == g_buffered_input_stream_get_buffer_size (stream))
        g_buffered_input_stream_set_buffer_size (stream, MIN (4 * length, limit));
      n_read = g_buffered_input_stream_fill (stream, -1, cancellable, error);
    }
  data = g_buffered_input_stream_peek_buffer (stream, &length);
  return n_read >= 0 ? g_bytes_new (data, length) : NULL;
}

/* Boards are read as they come, but an answer is needed whole. */
static void
read_file (MotleyLoad *load, GCancellable *cancellable)
{
  g_autoptr (GInputStream) file_stream = NULL;
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GBytes) beginning = NULL;
  g_autoptr (GBytes) whole = NULL;

  /* The file may be the very one that is being saved. */
  motley_storage_wait ();
  file_stream = G_INPUT_STREAM (g_file_read (load->source.file, cancellable, &load->error));
  if (file_stream == NULL)
    return;
  stream = g_buffered_input_stream_new_sized (file_stream, GLANCE_BYTES);
  beginning = peek (G_BUFFERED_INPUT_STREAM (stream), GLANCE_BYTES, cancellable, &load->error);
  if (beginning == NULL)
    return;
  if (!holds_moves (&load->source, beginning))
    {
      read_boards (load, stream, cancellable);
      return;
    }

  whole = peek (G_BUFFERED_INPUT_STREAM (stream), MAX_ANSWER_BYTES + 1, cancellable, &load->error);
  if (whole != NULL && g_bytes_get_size (whole) > MAX_ANSWER_BYTES)
    g_set_error_literal (
        &load->error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
        _ ("the window’s limit for an answer is 200 MB; motley-cli reads longer ones"));
  else if (whole != NULL)
    read_text (load, whole, cancellable);
}

static void
fill (MotleyLoad *load, GCancellable *cancellable)
{
  if (load->source.file != NULL)
    read_file (load, cancellable);
  else if (load->source.text != NULL)
    {
      read_text (load, load->source.text, cancellable);
      try_as_seed (load);
    }
  else
    deal (load);
}

static MotleyLoad *
load_new (const MotleySource *source)
{
  MotleyLoad *load = g_new0 (MotleyLoad, 1);

  motley_source_copy (&load->source, source);
  if (source->file != NULL && motley_is_link (source->file))
    {
      char *link = g_file_get_uri (source->file);

      load->source.text = g_bytes_new_take (link, strlen (link));
      g_clear_object (&load->source.file);
    }
  load->notes = g_ptr_array_new_with_free_func ((GDestroyNotify) motley_note_free);
  return load;
}

MotleyLoad *
motley_load (const MotleySource *source)
{
  MotleyLoad *load = load_new (source);

  fill (load, NULL);
  return load;
}

void
motley_load_free (MotleyLoad *load)
{
  motley_source_clear (&load->source);
  g_clear_object (&load->document);
  g_clear_error (&load->error);
  g_clear_pointer (&load->submission, motley_submission_unref);
  g_clear_pointer (&load->submissions, g_ptr_array_unref);
  g_ptr_array_unref (load->notes);
  g_free (load);
}

static void
load_in_thread (GTask *task,
                gpointer source G_GNUC_UNUSED,
                gpointer data,
                GCancellable *cancellable)
{
  fill (data, cancellable);
  g_task_return_pointer (task, data, (GDestroyNotify) motley_load_free);
}

void
motley_load_async (const MotleySource *source,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, load_new (source), NULL);
  g_task_run_in_thread (task, load_in_thread);
}

MotleyLoad *
motley_load_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
