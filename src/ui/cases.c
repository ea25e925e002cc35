/* The cases of a file: their list, Solve All, and the export of its results. The list is a pane
 * beside the board or, in a narrow window, a page of the sheet. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "formats/atomic-file.h"
#include "formats/results.h"
#include "game/storage.h"
#include "ui/bars/case-list.h"
#include "ui/compat.h"

static gboolean
has_cases (MotleyWindow *self)
{
  return motley_document_get_games (motley_workspace_get_document (self->workspace))->len > 1;
}

static GtkWidget *
build_list (gpointer window)
{
  return g_object_new (MOTLEY_TYPE_CASE_LIST, "workspace", MOTLEY_WINDOW (window)->workspace, NULL);
}

static void
place_list (MotleyWindow *self)
{
  GtkWidget *slot = GTK_WIDGET (self->cases_slot);

  if (has_cases (self) && !self->narrow && gtk_widget_get_first_child (slot) == NULL)
    {
      GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("Cases"), "xalign", 0.f, NULL);

      gtk_widget_add_css_class (heading, "heading");
      gtk_box_append (self->cases_slot, heading);
      gtk_box_append (self->cases_slot, build_list (self));
    }
  gtk_widget_set_visible (slot, has_cases (self) && !self->narrow);
  motley_side_pane_offer (self->side_pane, "cases", has_cases (self) && self->narrow);
  motley_window_enable (self, "solve-all", has_cases (self));
  motley_window_enable (self, "export-cases", has_cases (self));
}

static void
solve_all (MotleyWindow *self)
{
  if (self->narrow)
    motley_side_pane_present (self->side_pane, "cases");
  motley_workspace_solve_all (self->workspace);
}

static void
stop_solving_all (MotleyWindow *self)
{
  motley_workspace_stop_solving_all (self->workspace);
}

static void
on_batch_changed (MotleyWindow *self, const GError *error)
{
  if (error != NULL)
    motley_window_show_error (self, _ ("Could not solve every case"), error);
}

typedef GBytes *(*ResultsFunc) (const MotleyCaseResult *results, guint n_results);

/* What the storage thread needs of a document. */
typedef struct
{
  GPtrArray *games;
  GPtrArray *solutions;
  ResultsFunc format;
  GFile *file;
  GFile *import;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  for (guint i = 0; i < export->solutions->len; i++)
    g_clear_pointer (&export->solutions->pdata[i], motley_solution_unref);
  g_ptr_array_unref (export->solutions);
  g_ptr_array_unref (export->games);
  g_object_unref (export->file);
  g_clear_object (&export->import);
  g_free (export);
}

static void
export_in_thread (GTask *task,
                  gpointer source G_GNUC_UNUSED,
                  gpointer data,
                  GCancellable *cancellable)
{
  Export *export = data;
  g_autofree MotleyCaseResult *results = g_new (MotleyCaseResult, export->games->len);
  g_autoptr (GBytes) text = NULL;
  GError *error = NULL;

  for (guint i = 0; i < export->games->len; i++)
    {
      const MotleySavedGame *saved = motley_game_get_saved (export->games->pdata[i]);

      results[i] = (MotleyCaseResult){ saved->name, saved->start, export->solutions->pdata[i] };
    }
  text = export->format (results, export->games->len);
  if (motley_storage_check_unprotected (export->file, export->import, &error) &&
      motley_replace_file (export->file, g_bytes_get_data (text, NULL), g_bytes_get_size (text),
                           cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static guint
count_unsolved (const Export *export)
{
  guint n_unsolved = 0;

  for (guint i = 0; i < export->games->len; i++)
    n_unsolved += export->solutions->pdata[i] == NULL &&
                  motley_game_get_verdict (export->games->pdata[i])->solvable;
  return n_unsolved;
}

static void
on_exported (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyWindow) self = data;
  const Export *export = g_task_get_task_data (G_TASK (result));
  guint n_unsolved = count_unsolved (export);
  g_autofree char *name = motley_storage_dup_display_name (export->file);
  g_autofree char *text =
      n_unsolved == 0
          ? g_strdup_printf (_ ("Saved “%s”"), name)
          : g_strdup_printf (ngettext ("Saved “%s”, with %u case not solved yet",
                                       "Saved “%s”, with %u cases not solved yet", n_unsolved),
                             name, n_unsolved);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF, text);
  else
    motley_window_show_error (self, _ ("Could not save"), error);
}

static void
export_to (GtkWindow *window, GFile *file, gpointer format)
{
  MotleyDocument *document = motley_workspace_get_document (MOTLEY_WINDOW (window)->workspace);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_exported, g_object_ref (window));
  Export *export = g_new0 (Export, 1);

  export->games = g_ptr_array_ref (motley_document_get_games (document));
  export->solutions = g_ptr_array_new ();
  for (guint i = 0; i < export->games->len; i++)
    {
      MotleySolution *solution = motley_document_get_solution (document, i);

      g_ptr_array_add (export->solutions, solution != NULL ? motley_solution_ref (solution) : NULL);
    }
  export->format = format;
  export->file = g_object_ref (file);
  g_set_object (&export->import, motley_document_get_import (document));
  g_task_set_task_data (task, export, export_free);
  motley_storage_run (task, export_in_thread);
}

static void
export_cases (MotleyWindow *self, const char *form)
{
  gboolean is_table = g_str_equal (form, "csv");

  motley_compat_choose_file (GTK_WINDOW (self),
                             is_table ? _ ("Export Table") : _ ("Export Answers"),
                             /* Translators: names for new files. Keep the endings. */
                             is_table ? _ ("cases.csv") : _ ("answers.txt"), export_to,
                             is_table ? motley_results_to_csv : motley_results_to_answers);
}

static void
export_cases_path (MotleyWindow *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autofree char *lower = g_ascii_strdown (path, -1);

  export_to (GTK_WINDOW (self), file,
             g_str_has_suffix (lower, ".csv") ? motley_results_to_csv : motley_results_to_answers);
}

static const MotleyAction actions[] = {
  { .name = "solve-all", .activate = solve_all },
  { .name = "stop-solving-all", .activate = stop_solving_all },
  { .name = "export-cases", .activate_with = export_cases },
  { .name = "export-cases-path", .activate_with = export_cases_path },
};

void
motley_window_add_cases (MotleyWindow *self)
{
  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  motley_side_pane_add_page (self->side_pane, "cases", _ ("Cases"), build_list, self);
  g_signal_connect_object (self->workspace, "replaced", G_CALLBACK (place_list), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "batch-changed", G_CALLBACK (on_batch_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (place_list), NULL);
  place_list (self);
}
