/* The cases of a file: their list, Solve All, and the export of its results. The list is a pane
 * beside the board or, in a narrow window, a page of the sheet. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "game/results-file.h"
#include "game/storage.h"
#include "ui/bars/case-list.h"
#include "ui/compat.h"

static gboolean
has_cases (MotleyWindow *self)
{
  return motley_document_has_cases (motley_workspace_get_document (self->workspace));
}

static GtkWidget *
build_list (gpointer window)
{
  MotleyWindow *self = window;

  return motley_case_list_new (self->workspace, self->case_solver);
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
step_case (MotleyWindow *self, int step)
{
  motley_workspace_select_case (
      self->workspace,
      motley_document_get_case (motley_workspace_get_document (self->workspace)) + step);
}

static void
previous_case (MotleyWindow *self)
{
  step_case (self, -1);
}

static void
next_case (MotleyWindow *self)
{
  step_case (self, +1);
}

static void
solve_all (MotleyWindow *self)
{
  if (self->narrow)
    motley_side_pane_present (self->side_pane, "cases");
  motley_case_solver_start (self->case_solver);
}

static void
stop_solving_all (MotleyWindow *self)
{
  motley_case_solver_stop (self->case_solver);
}

static void
on_solving_failed (MotleyWindow *self, const GError *error)
{
  motley_window_show_error (self, _ ("Could not solve every case"), error);
}

static void
on_exported (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  guint n_unsolved;
  GFile *file = motley_results_file_write_finish (result, &n_unsolved, &error);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  if (file == NULL)
    {
      motley_window_show_error (self, _ ("Could not save"), error);
      return;
    }

  name = motley_storage_dup_display_name (file);
  text = n_unsolved == 0
             ? g_strdup_printf (_ ("Saved “%s”"), name)
             : g_strdup_printf (ngettext ("Saved “%s”, with %u case not solved yet",
                                          "Saved “%s”, with %u cases not solved yet", n_unsolved),
                                name, n_unsolved);
  motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF, text);
}

static void
export_to (GtkWindow *window, GFile *file, gpointer format)
{
  motley_results_file_write_async (
      motley_workspace_get_document (MOTLEY_WINDOW (window)->workspace), format, file, on_exported,
      g_object_ref (window));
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
  { .name = "previous-case", .activate = previous_case },
  { .name = "next-case", .activate = next_case },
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
  g_signal_connect_object (self->case_solver, "failed", G_CALLBACK (on_solving_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (place_list), NULL);
  place_list (self);
}
