/* An export goes through up to three steps: a range for a long solution, a name for the file, and
 * the drawing. What is exported is what was shown before the first. */

#include "config.h"

#include "ui/export/export-actions.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "ui/actions.h"
#include "ui/compat.h"
#include "ui/export/exporter.h"
#include "ui/export/range-dialog.h"
#include "ui/subjects/coach.h"

#define UNNAMED_KEY "motley-unnamed-export"

/* An export that waits for a lesson's moves. */
typedef struct
{
  GtkWindow *window;
  MotleyExport *export;
  GFile *file;
} Waiting;

static MotleyPlayback *
get_playback (MotleyWindow *window)
{
  return motley_workspace_get_playback (motley_window_get_workspace (window));
}

static gboolean
shows_solution (MotleyWindow *window)
{
  MotleyCoach *coach = motley_window_get_coach (window);

  return get_playback (window) != NULL ||
         (motley_coach_get_syllabus (coach) != NULL && motley_coach_get_leg (coach) != NULL);
}

static char *
describe_game (MotleyWorkspace *workspace)
{
  const MotleySavedGame *saved = motley_game_get_saved (motley_workspace_get_game (workspace));
  g_autofree char *size = motley_shape_get_title (&motley_workspace_get_board (workspace)->shape);
  g_autofree char *file_name = motley_document_dup_name (motley_workspace_get_document (workspace));

  return g_strjoin (" · ", size, saved->name != NULL ? saved->name : file_name, NULL);
}

static MotleyExport *
capture (MotleyWindow *window, MotleyExportForm form)
{
  MotleyWorkspace *workspace = motley_window_get_workspace (window);
  MotleyPortrait *portrait = motley_board_view_new_portrait (motley_window_get_board_view (window),
                                                             form == MOTLEY_EXPORT_PDF);
  g_autofree char *title = describe_game (workspace);

  return motley_export_new (form, portrait, motley_workspace_get_board (workspace), title);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data G_GNUC_UNUSED)
{
  MotleyExport *export = g_object_steal_data (G_OBJECT (window), UNNAMED_KEY);

  if (export != NULL)
    motley_exporter_start (MOTLEY_WINDOW (window), export, file);
}

static void
write_or_ask_name (GtkWindow *window, MotleyExport *export, GFile *file)
{
  g_autofree char *header = motley_shape_to_string (&export->board->shape);
  g_autofree char *name = g_strjoin (".", g_strdelimit (header, " ", '-'),
                                     motley_export_form_get_extension (export->form), NULL);

  if (file != NULL)
    {
      motley_exporter_start (MOTLEY_WINDOW (window), export, file);
      return;
    }
  g_object_set_data_full (G_OBJECT (window), UNNAMED_KEY, export,
                          (GDestroyNotify) motley_export_free);
  motley_compat_choose_file (window,
                             export->moves != NULL ? _ ("Export Solution") : _ ("Export Board"),
                             name, on_file_chosen, NULL);
}

static void
write_or_ask_range (GtkWindow *window, MotleyExport *export, MotleyPlayback *solution, GFile *file)
{
  motley_export_set_solution (export, solution);
  if (export->to > motley_export_get_usual_length (export))
    motley_range_dialog_show (window, export, file, write_or_ask_name);
  else
    write_or_ask_name (window, export, file);
}

static void
on_lesson_planned (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autofree Waiting *waiting = data;
  g_autoptr (GtkWindow) window = waiting->window;
  g_autoptr (MotleyExport) export = waiting->export;
  g_autoptr (GFile) file = waiting->file;
  g_autoptr (MotleyPlayback) lesson = motley_coach_plan_all_finish (result);

  if (lesson != NULL && gtk_widget_get_realized (GTK_WIDGET (window)))
    write_or_ask_range (window, g_steal_pointer (&export), lesson, file);
}

static void
wait_for_lesson (MotleyWindow *window, MotleyExport *export, GFile *file)
{
  Waiting *waiting = g_new0 (Waiting, 1);

  waiting->window = g_object_ref (GTK_WINDOW (window));
  waiting->export = export;
  g_set_object (&waiting->file, file);
  motley_coach_plan_all_async (motley_window_get_coach (window), on_lesson_planned, waiting);
}

static void
refuse (MotleyWindow *window, const char *reason)
{
  g_autoptr (GError) error = g_error_new_literal (MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE, reason);

  motley_window_show_error (window, _ ("Could not export"), error);
}

/* Without a @file, it asks for one. */
static void
begin (MotleyWindow *window, const char *extension, GFile *file)
{
  MotleyExportForm form = motley_export_form_parse (extension);

  if (form == MOTLEY_N_EXPORT_FORMS)
    refuse (window, _ ("the name must end in .png, .svg, .pdf, .gif or .csv"));
  else if (form == MOTLEY_EXPORT_GIF && !shows_solution (window))
    refuse (window, _ ("an animation needs a solution, so solve the board first"));
  else if (form == MOTLEY_EXPORT_PNG || form == MOTLEY_EXPORT_SVG || !shows_solution (window))
    write_or_ask_name (GTK_WINDOW (window), capture (window, form), file);
  else if (get_playback (window) != NULL)
    write_or_ask_range (GTK_WINDOW (window), capture (window, form), get_playback (window), file);
  else
    wait_for_lesson (window, capture (window, form), file);
}

static void
export_image (MotleyWindow *window, const char *extension)
{
  begin (window, extension, NULL);
}

static void
export_animation (MotleyWindow *window)
{
  begin (window, motley_export_form_get_extension (MOTLEY_EXPORT_GIF), NULL);
}

static void
export_path (MotleyWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  const char *dot = strrchr (path, '.');
  const char *extension = dot != NULL ? dot + 1 : "";

  if (g_ascii_strcasecmp (extension, "csv") == 0)
    g_action_group_activate_action (G_ACTION_GROUP (window), "export-cases-path",
                                    g_variant_new_string (path));
  else
    begin (window, extension, file);
}

static void
copy_image (MotleyWindow *window)
{
  motley_exporter_start (window, capture (window, MOTLEY_EXPORT_PNG), NULL);
}

static void
update_actions (MotleyWindow *window)
{
  motley_window_enable (window, "export-animation", shows_solution (window));
}

void
motley_export_actions_install (MotleyWindow *window)
{
  static const MotleyAction actions[] = {
    { .name = "export-image", .activate_with = export_image },
    { .name = "export-animation", .activate = export_animation },
    { .name = "export-path", .activate_with = export_path },
    { .name = "copy-image", .activate = copy_image },
  };

  motley_exporter_install (window);
  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (motley_window_get_workspace (window), "notify::playback",
                           G_CALLBACK (update_actions), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (motley_window_get_coach (window), "changed", G_CALLBACK (update_actions),
                           window, G_CONNECT_SWAPPED);
  update_actions (window);
}
