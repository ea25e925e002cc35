#include "game/document-history.h"

#define MAX_DOCUMENTS 50
#define MAX_CELLS 8000000

void
motley_document_history_init (MotleyDocumentHistory *history, MotleyDocument *first)
{
  history->documents = g_ptr_array_new_with_free_func (g_object_unref);
  history->left_at = g_array_new (FALSE, FALSE, sizeof (guint));
  history->current = 0;
  g_ptr_array_add (history->documents, g_object_ref (first));
}

void
motley_document_history_clear (MotleyDocumentHistory *history)
{
  g_clear_pointer (&history->documents, g_ptr_array_unref);
  g_clear_pointer (&history->left_at, g_array_unref);
}

MotleyDocument *
motley_document_history_get_current (const MotleyDocumentHistory *history)
{
  return history->documents->pdata[history->current];
}

static guint
count_clicks (MotleyDocument *document)
{
  return motley_game_get_saved (motley_document_get_game (document))->n_played;
}

static gboolean
is_overfull (const MotleyDocumentHistory *history)
{
  gsize n_cells = 0;

  for (guint i = 0; i < history->current; i++)
    n_cells += motley_document_count_cells (history->documents->pdata[i]);
  return history->current > MAX_DOCUMENTS || n_cells > MAX_CELLS;
}

static void
trim (MotleyDocumentHistory *history)
{
  while (history->current > 1 && is_overfull (history))
    {
      g_ptr_array_remove_index (history->documents, 0);
      g_array_remove_index (history->left_at, 0);
      history->current--;
    }
}

void
motley_document_history_push (MotleyDocumentHistory *history, MotleyDocument *document)
{
  guint n_clicks = count_clicks (motley_document_history_get_current (history));

  motley_document_history_forget_later (history);
  g_array_append_val (history->left_at, n_clicks);
  g_ptr_array_add (history->documents, g_object_ref (document));
  history->current++;
  trim (history);
}

void
motley_document_history_prepend (MotleyDocumentHistory *history, MotleyDocument *document)
{
  guint n_clicks = count_clicks (document);

  g_array_prepend_val (history->left_at, n_clicks);
  g_ptr_array_insert (history->documents, 0, g_object_ref (document));
  history->current++;
  trim (history);
}

void
motley_document_history_forget_later (MotleyDocumentHistory *history)
{
  g_ptr_array_set_size (history->documents, history->current + 1);
  g_array_set_size (history->left_at, history->current);
}

gboolean
motley_document_history_can_go_back (const MotleyDocumentHistory *history)
{
  return history->current > 0;
}

gboolean
motley_document_history_can_go_on (const MotleyDocumentHistory *history)
{
  return history->current < history->left_at->len &&
         g_array_index (history->left_at, guint, history->current) ==
             count_clicks (motley_document_history_get_current (history));
}

void
motley_document_history_step (MotleyDocumentHistory *history, int step)
{
  history->current += step;
}
