#include "game/shelf.h"

#define MAX_DOCUMENTS 50
#define MAX_CELLS 8000000

void
motley_shelf_init (MotleyShelf *shelf, MotleyDocument *first)
{
  shelf->documents = g_ptr_array_new_with_free_func (g_object_unref);
  shelf->left_at = g_array_new (FALSE, FALSE, sizeof (guint));
  shelf->current = 0;
  g_ptr_array_add (shelf->documents, g_object_ref (first));
}

void
motley_shelf_clear (MotleyShelf *shelf)
{
  g_clear_pointer (&shelf->documents, g_ptr_array_unref);
  g_clear_pointer (&shelf->left_at, g_array_unref);
}

MotleyDocument *
motley_shelf_get_current (const MotleyShelf *shelf)
{
  return shelf->documents->pdata[shelf->current];
}

static guint
count_clicks (const MotleyShelf *shelf)
{
  MotleyGame *game = motley_document_get_game (motley_shelf_get_current (shelf));

  return motley_game_get_saved (game)->n_played;
}

static gboolean
is_overfull (const MotleyShelf *shelf)
{
  gsize n_cells = 0;

  for (guint i = 0; i < shelf->current; i++)
    n_cells += motley_document_count_cells (shelf->documents->pdata[i]);
  return shelf->current > MAX_DOCUMENTS || n_cells > MAX_CELLS;
}

void
motley_shelf_push (MotleyShelf *shelf, MotleyDocument *document)
{
  guint n_clicks = count_clicks (shelf);

  motley_shelf_forget_later (shelf);
  g_array_append_val (shelf->left_at, n_clicks);
  g_ptr_array_add (shelf->documents, g_object_ref (document));
  shelf->current++;

  while (shelf->current > 1 && is_overfull (shelf))
    {
      g_ptr_array_remove_index (shelf->documents, 0);
      g_array_remove_index (shelf->left_at, 0);
      shelf->current--;
    }
}

void
motley_shelf_forget_later (MotleyShelf *shelf)
{
  g_ptr_array_set_size (shelf->documents, shelf->current + 1);
  g_array_set_size (shelf->left_at, shelf->current);
}

gboolean
motley_shelf_can_go_back (const MotleyShelf *shelf)
{
  return shelf->current > 0;
}

gboolean
motley_shelf_can_go_on (const MotleyShelf *shelf)
{
  return shelf->current < shelf->left_at->len &&
         g_array_index (shelf->left_at, guint, shelf->current) == count_clicks (shelf);
}
