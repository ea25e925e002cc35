#include "config.h"

#include "game/loader.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/scramble.h"
#include "game/storage.h"

void
motley_source_copy (MotleySource *to, const MotleySource *from)
{
  *to = *from;
  if (to->file != NULL)
    g_object_ref (to->file);
  if (to->text != NULL)
    g_bytes_ref (to->text);
}

void
motley_source_clear (MotleySource *source)
{
  g_clear_object (&source->file);
  g_clear_pointer (&source->text, g_bytes_unref);
}

guint
motley_easy_depth (const MotleyShape *shape)
{
  static const struct
  {
    guint least;
    double per_side;
  } depths[MOTLEY_N_FAMILIES] = {
    [MOTLEY_FAMILY_KSQUARE] = { 3, 0.25 },
    [MOTLEY_FAMILY_SLIDING] = { 5, 2 },
  };
  guint side = MAX (shape->size[MOTLEY_AXIS_X], shape->size[MOTLEY_AXIS_Y]);
  guint depth = depths[shape->family].least + (guint) (depths[shape->family].per_side * side);

  /* An odd number of moves cannot end on the goal. */
  return depth | 1;
}

guint64
motley_fresh_seed (void)
{
  return g_random_int_range (0, 1000000000);
}

static void
deal (MotleyLoad *load)
{
  const MotleySource *source = &load->source;
  MotleyRandom random = motley_random_from_seed (source->seed);
  MotleyBoard *board =
      motley_scramble (&source->shape, source->scramble_depth, FALSE, &random, &load->error);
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
read_stream (MotleyLoad *load, GInputStream *stream, const char *name, GCancellable *cancellable)
{
  g_autoptr (MotleyReader) reader =
      motley_reader_new (stream, name, &load->source.options, cancellable);
  GPtrArray *games = read_games (reader, name, &load->error);

  if (games == NULL)
    {
      if (g_error_matches (load->error, MOTLEY_ERROR, MOTLEY_ERROR_AMBIGUOUS))
        {
          const MotleyShape *choices = motley_reader_get_choices (reader, &load->n_choices);

          load->choices = g_memdup2 (choices, load->n_choices * sizeof *choices);
        }
      return;
    }

  load->note = motley_reader_take_note (reader);
  load->document = motley_document_new (games);
  if (motley_reader_get_format (reader) == MOTLEY_FORMAT_MOTLEY && games->len == 1)
    motley_document_set_save_file (load->document, games->pdata[0], load->source.file);
  else
    motley_document_set_import (load->document, load->source.file);
}

static void
fill (MotleyLoad *load, GCancellable *cancellable)
{
  g_autoptr (GInputStream) stream = NULL;
  g_autofree char *name = NULL;

  if (load->source.file != NULL)
    {
      /* The file may be the very one that is being saved. */
      motley_storage_wait ();
      name = motley_storage_dup_display_name (load->source.file);
      stream = G_INPUT_STREAM (g_file_read (load->source.file, cancellable, &load->error));
    }
  else if (load->source.text != NULL)
    {
      /* Translators: stands where a file name would, as in “text:3: 5 is repeated”. */
      name = g_strdup (_ ("text"));
      stream = g_memory_input_stream_new_from_bytes (load->source.text);
    }
  else
    deal (load);

  if (stream != NULL)
    read_stream (load, stream, name, cancellable);
}

static MotleyLoad *
load_new (const MotleySource *source)
{
  MotleyLoad *load = g_new0 (MotleyLoad, 1);

  motley_source_copy (&load->source, source);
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
  g_free (load->note);
  g_free (load->choices);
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
