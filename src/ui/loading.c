/* Every way in goes through one loader, on another thread, and the game in progress is touched only
 * when that has succeeded. What the reader assumed or could not decide is shown with buttons, each
 * of which reads the whole source again another way. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "game/judging.h"
#include "ui/wording.h"

static gboolean
is_deal (const MotleySource *source)
{
  return source->file == NULL && source->text == NULL;
}

/* The target of win.read-as that stands for @choice. */
static char *
name_choice (const MotleyChoice *choice)
{
  switch (choice->kind)
    {
    case MOTLEY_CHOICE_GOAL:
      return g_strdup (motley_goal_to_string (choice->goal));
    case MOTLEY_CHOICE_GAP:
      return g_strdup_printf ("gap %d", choice->gap);
    case MOTLEY_CHOICE_SIZE:
      return motley_shape_to_string (&choice->shape);
    default:
      return g_strdup ("pairs");
    }
}

static void
offer_choice (MotleyWindow *self, const MotleyChoice *choice)
{
  char *name = name_choice (choice);
  g_autofree char *action = g_strdup_printf ("win.read-as('%s')", name);
  g_autofree char *label = motley_choice_get_label (choice);

  if (g_hash_table_insert (self->choices, name, g_memdup2 (choice, sizeof *choice)))
    motley_toast_add_button (self->toast, label, action);
}

/* Adds them to the message just shown. */
static void
offer_choices (MotleyWindow *self, const MotleyLoad *load)
{
  motley_source_clear (&self->doubtful);
  motley_source_copy (&self->doubtful, &load->source);
  g_hash_table_remove_all (self->choices);
  for (guint i = 0; i < load->notes->len; i++)
    {
      const MotleyNote *note = load->notes->pdata[i];

      for (guint j = 0; j < note->n_choices; j++)
        offer_choice (self, &note->choices[j]);
    }
}

void
motley_window_read_as (MotleyWindow *self, const char *choice_name)
{
  const MotleyChoice *choice = g_hash_table_lookup (self->choices, choice_name);

  if (choice == NULL)
    return;
  motley_choice_apply (choice, &self->doubtful.options);
  motley_window_load (self, &self->doubtful);
}

static const char *
name_failure (const MotleySource *source)
{
  if (is_deal (source))
    return _ ("Cannot start");
  if (source->intent == MOTLEY_INTENT_SCRAMBLE)
    return _ ("Could not read the scramble");
  return source->intent == MOTLEY_INTENT_ANY ? _ ("Could not open")
                                             : _ ("Could not read the answer");
}

/* The error's own message may name a flag, where a note has buttons. */
static void
show_load_error (MotleyWindow *self, const MotleyLoad *load)
{
  g_autoptr (GError) error = g_error_copy (load->error);

  if (load->notes->len > 0)
    {
      g_free (error->message);
      error->message = g_strdup (((MotleyNote *) load->notes->pdata[0])->text);
    }
  motley_window_show_error (self, name_failure (&load->source), error);
  offer_choices (self, load);
}

/* A note on the goal speaks of one board, which need not be the case on show. */
static char *
describe_note (const MotleyNote *note, MotleyDocument *document)
{
  if (note->kind != MOTLEY_NOTE_GOAL || !motley_document_has_cases (document))
    return motley_wording_sentence (note->text);
  /* Translators: a line of a file, then a clause about the board there. */
  return g_strdup_printf (_ ("Line %llu: %s."), (unsigned long long) note->line, note->text);
}

static void
show_notes (MotleyWindow *self, const MotleyLoad *load)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *text = NULL;

  for (guint i = 0; i < load->notes->len; i++)
    g_ptr_array_add (sentences, describe_note (load->notes->pdata[i], load->document));
  text = g_strjoinv ("\n", (char **) sentences->pdata);
  motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_NOTE, text);
  offer_choices (self, load);
}

static gboolean
has_progress (MotleyGame *game)
{
  return motley_game_can_undo (game) && !motley_game_is_solved (game);
}

static void
offer_way_back (MotleyWindow *self, const char *text)
{
  motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF, text);
  motley_toast_add_button (self->toast, _ ("Undo"), "win.go-back");
}

static void
show_document (MotleyWindow *self, const MotleyLoad *load)
{
  gboolean is_new = load->document != motley_workspace_get_document (self->workspace);
  gboolean leaves_progress = is_new && has_progress (motley_workspace_get_game (self->workspace));

  if (is_new)
    motley_workspace_replace (self->workspace, load->document);
  if (is_deal (&load->source) && load->source.scramble_depth == 0)
    motley_workspace_begin_edit (self->workspace);
  else if (load->notes->len > 0)
    show_notes (self, load);
  else if (load->is_seed)
    offer_way_back (self, _ ("The number was taken as a seed for this size"));
  else if (leaves_progress)
    offer_way_back (self, _ ("Your previous game was put aside"));
}

void
motley_window_show_load (MotleyWindow *self, const MotleyLoad *load)
{
  if (load->error != NULL)
    show_load_error (self, load);
  else if (load->document != NULL)
    show_document (self, load);
  else if (!motley_judging_submit (self->workspace, load))
    motley_window_load (self, &load->source);
}

static void
on_loaded (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyLoad) load = motley_load_finish (result);

  /* A later load, or the window's closing, has cancelled it. */
  if (load != NULL)
    motley_window_show_load (data, load);
}

GCancellable *
motley_window_begin_loading (MotleyWindow *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  return self->loading;
}

void
motley_window_load (MotleyWindow *self, const MotleySource *source)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  MotleySource placed = *source;

  /* The source may be an answer to the board on show, which must stand still for that. */
  if (playback != NULL)
    motley_playback_set_playing (playback, FALSE);
  if (!is_deal (source) || source->board == NULL)
    motley_judging_lend_boards (self->workspace, &placed);
  motley_load_async (&placed, motley_window_begin_loading (self), on_loaded, self);
}
