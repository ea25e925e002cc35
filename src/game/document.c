#include "game/document.h"

#include "game/storage.h"

/* What is known of a case's start. Either may be NULL. */
typedef struct
{
  MotleySolution *solution;
  MotleySubmission *submission;
} Result;

struct _MotleyDocument
{
  GObject parent_instance;

  GPtrArray *games;
  Result *results;
  guint current;
  GFile *import;
  GFile *save_file;
  guint saved_case;
};

static guint results_changed_signal;

static GType
get_item_type (GListModel *model G_GNUC_UNUSED)
{
  return MOTLEY_TYPE_GAME;
}

static guint
get_n_items (GListModel *model)
{
  return MOTLEY_DOCUMENT (model)->games->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *games = MOTLEY_DOCUMENT (model)->games;

  return position < games->len ? g_object_ref (games->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MotleyDocument,
                               motley_document,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
motley_document_finalize (GObject *object)
{
  MotleyDocument *self = MOTLEY_DOCUMENT (object);

  for (guint i = 0; i < self->games->len; i++)
    {
      g_clear_pointer (&self->results[i].solution, motley_solution_unref);
      g_clear_pointer (&self->results[i].submission, motley_submission_unref);
    }
  g_free (self->results);
  g_ptr_array_unref (self->games);
  g_clear_object (&self->import);
  g_clear_object (&self->save_file);
  G_OBJECT_CLASS (motley_document_parent_class)->finalize (object);
}

static void
motley_document_class_init (MotleyDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_document_finalize;
  results_changed_signal = g_signal_new ("results-changed", MOTLEY_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
motley_document_init (MotleyDocument *self G_GNUC_UNUSED)
{
}

MotleyDocument *
motley_document_new (GPtrArray *games)
{
  MotleyDocument *self = g_object_new (MOTLEY_TYPE_DOCUMENT, NULL);

  self->games = games;
  self->results = g_new0 (Result, games->len);
  return self;
}

MotleyDocument *
motley_document_new_for_game (MotleyGame *game)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (games, game);
  return motley_document_new (games);
}

static gboolean
has_same_start (MotleyGame *a, MotleyGame *b)
{
  const MotleyBoard *a_start = motley_game_get_saved (a)->start;
  const MotleyBoard *b_start = motley_game_get_saved (b)->start;

  return a == b || motley_board_equal (a_start, b_start);
}

MotleyDocument *
motley_document_derive_all (MotleyDocument *self, GPtrArray *games)
{
  MotleyDocument *copy = motley_document_new (games);

  for (guint i = 0; i < games->len; i++)
    {
      const Result *result = &self->results[i];

      if (result->solution != NULL && has_same_start (games->pdata[i], self->games->pdata[i]))
        copy->results[i].solution = motley_solution_ref (result->solution);
      if (result->submission != NULL && games->pdata[i] == self->games->pdata[i])
        copy->results[i].submission = motley_submission_ref (result->submission);
    }
  copy->current = self->current;
  copy->saved_case = self->saved_case;
  g_set_object (&copy->import, self->import);
  g_set_object (&copy->save_file, self->save_file);
  return copy;
}

MotleyDocument *
motley_document_derive (MotleyDocument *self, MotleyGame *game)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->games->len; i++)
    g_ptr_array_add (games, i == self->current ? game : g_object_ref (self->games->pdata[i]));
  return motley_document_derive_all (self, games);
}

GPtrArray *
motley_document_get_games (MotleyDocument *self)
{
  return self->games;
}

gboolean
motley_document_has_cases (MotleyDocument *self)
{
  return self->games->len > 1;
}

MotleyGame *
motley_document_get_game (MotleyDocument *self)
{
  return self->games->pdata[self->current];
}

guint
motley_document_get_case (MotleyDocument *self)
{
  return self->current;
}

void
motley_document_set_case (MotleyDocument *self, guint index)
{
  g_return_if_fail (index < self->games->len);

  self->current = index;
}

GFile *
motley_document_get_import (MotleyDocument *self)
{
  return self->import;
}

void
motley_document_set_import (MotleyDocument *self, GFile *file)
{
  g_set_object (&self->import, file);
}

GFile *
motley_document_get_save_file (MotleyDocument *self)
{
  return self->saved_case == self->current ? self->save_file : NULL;
}

void
motley_document_set_save_file (MotleyDocument *self, MotleyGame *game, GFile *file)
{
  if (g_ptr_array_find (self->games, game, &self->saved_case))
    g_set_object (&self->save_file, file);
}

char *
motley_document_dup_name (MotleyDocument *self)
{
  GFile *file = motley_document_get_save_file (self);

  if (file == NULL)
    file = self->import;
  return file != NULL ? motley_storage_dup_display_name (file) : NULL;
}

gsize
motley_document_count_cells (MotleyDocument *self)
{
  gsize n_cells = 0;

  for (guint i = 0; i < self->games->len; i++)
    n_cells += motley_game_get_board (self->games->pdata[i])->n_cells;
  return n_cells;
}

MotleySolution *
motley_document_get_solution (MotleyDocument *self, guint index)
{
  return self->results[index].solution;
}

static gboolean
is_better (const MotleySolution *a, const MotleySolution *b)
{
  gsize a_length = motley_solution_get_length (a), b_length = motley_solution_get_length (b);

  return a_length < b_length || (a_length == b_length && a->lower_bound > b->lower_bound);
}

gboolean
motley_document_offer_solution (MotleyDocument *self, guint index, MotleySolution *solution)
{
  MotleySolution **kept = &self->results[index].solution;

  if (*kept != NULL && !is_better (solution, *kept))
    return FALSE;
  g_clear_pointer (kept, motley_solution_unref);
  *kept = motley_solution_ref (solution);
  return TRUE;
}

MotleySubmission *
motley_document_get_submission (MotleyDocument *self, guint index)
{
  return self->results[index].submission;
}

void
motley_document_set_submission (MotleyDocument *self, guint index, MotleySubmission *submission)
{
  g_autoptr (MotleySubmission) earlier = self->results[index].submission;

  self->results[index].submission = motley_submission_ref (submission);
}

void
motley_document_results_changed (MotleyDocument *self)
{
  g_signal_emit (self, results_changed_signal, 0);
}
