#include "config.h"

#include "ui/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "core/scramble.h"
#include "game/autosave.h"
#include "game/deal.h"
#include "game/job.h"
#include "ui/window.h"

#define ICON_DELAY_MILLISECONDS 300

static const int quit_signals[] = { SIGINT, SIGTERM, SIGHUP };

/* What is read, on other threads, before the window is made. */
typedef struct
{
  guint n_reads; /* still under way */
  MotleyDocument *last_game;
  GError *error;    /* why the last game is not back */
  MotleyLoad *load; /* of the file named, if any */
} Launch;

struct _MotleyApplication
{
  GtkApplication parent_instance;

  GSettings *settings;
  MotleyWorkspace *workspace;
  MotleyAutosave *autosave;
  Launch launch;
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (MotleyApplication, motley_application, GTK_TYPE_APPLICATION)

/* GLib searches only the system's folders, so also try our own prefix and the build tree. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *beside = g_path_get_dirname (program != NULL ? program : ".");
  g_autofree char *build_tree = g_build_filename (beside, "..", "..", "data", NULL);
  const char *folders[] = { build_tree, SCHEMADIR };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema =
      system != NULL ? g_settings_schema_source_lookup (system, APP_ID, TRUE) : NULL;

  for (guint i = 0; schema == NULL && i < G_N_ELEMENTS (folders); i++)
    {
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (folders[i], NULL, FALSE, NULL);

      if (source != NULL)
        schema = g_settings_schema_source_lookup (source, APP_ID, FALSE);
    }
  return schema;
}

static int
motley_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("motley %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  schema = find_schema ();
  if (schema == NULL)
    {
      g_printerr (_ ("motley: the settings schema is not installed in %s\n"), SCHEMADIR);
      return EXIT_FAILURE;
    }
  MOTLEY_APPLICATION (application)->settings = g_settings_new_full (schema, NULL, NULL);
  return -1;
}

static gboolean
quit (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

/* Drawing it in every size that X11 may want is no reason to hold up the first frame. */
static void
set_window_icon (gpointer data G_GNUC_UNUSED)
{
  gtk_window_set_default_icon_name (APP_ID);
}

static void
motley_application_startup (GApplication *application)
{
  MotleyApplication *self = MOTLEY_APPLICATION (application);
  g_autoptr (GtkCssProvider) style = NULL;
  g_autoptr (GSimpleAction) quit_action = g_simple_action_new ("quit", NULL);

  G_APPLICATION_CLASS (motley_application_parent_class)->startup (application);

  style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, "/motley/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_timeout_add_once (ICON_DELAY_MILLISECONDS, set_window_icon, NULL);

  g_signal_connect_swapped (quit_action, "activate", G_CALLBACK (g_application_quit), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (quit_action));
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], quit, self);
}

static MotleyDocument *
deal_first_game (void)
{
  g_autoptr (MotleyLoad) load = motley_load (&(MotleySource){
      .shape = motley_shape_sliding (3, 3, 3),
      .seed = motley_fresh_seed (),
      .scramble_depth = MOTLEY_SCRAMBLE_UNIFORM,
  });

  return g_steal_pointer (&load->document);
}

static void
on_autosave_failed (MotleyWindow *window, const GError *error)
{
  motley_window_show_error (window, _ ("Could not keep the game for next time"), error);
}

static void
launch_clear (Launch *launch)
{
  g_clear_object (&launch->last_game);
  g_clear_error (&launch->error);
  g_clear_pointer (&launch->load, motley_load_free);
}

/* A file is read before there is a window, so that no other board flashes by. The last game stays
 * one Undo away. */
static void
create_window (MotleyApplication *self)
{
  Launch *launch = &self->launch;
  g_autoptr (MotleyDocument) document = g_steal_pointer (&launch->last_game);
  MotleyWindow *window;

  if (document == NULL && launch->load != NULL)
    g_set_object (&document, launch->load->document);
  if (document == NULL)
    document = deal_first_game ();
  self->workspace = motley_workspace_new (document);
  self->autosave = motley_autosave_new (self->workspace);

  window =
      motley_window_new (GTK_APPLICATION (self), self->workspace, self->autosave, self->settings);
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (on_autosave_failed), window,
                           G_CONNECT_SWAPPED);
  if (launch->load != NULL)
    motley_window_show_load (window, launch->load);
  if (launch->error != NULL)
    motley_window_show_error (window, _ ("Could not bring back your last game"), launch->error);
  launch_clear (launch);
  gtk_window_present (GTK_WINDOW (window));
}

static void
begin_read (MotleyApplication *self)
{
  self->launch.n_reads++;
  g_application_hold (G_APPLICATION (self));
}

static void
end_read (MotleyApplication *self)
{
  if (--self->launch.n_reads == 0)
    create_window (self);
  g_application_release (G_APPLICATION (self));
}

static void
on_last_game_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  MotleyApplication *self = data;

  self->launch.last_game = motley_autosave_restore_finish (result, &self->launch.error);
  end_read (self);
}

static void
on_file_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  MotleyApplication *self = data;

  g_clear_pointer (&self->launch.load, motley_load_free);
  self->launch.load = motley_load_finish (result);
  end_read (self);
}

static void
present_window (MotleyApplication *self, GFile *file)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (self));

  if (windows != NULL)
    {
      if (file != NULL)
        motley_window_open (windows->data, file);
      gtk_window_present (windows->data);
      return;
    }
  if (self->workspace != NULL)
    return;

  if (self->launch.n_reads == 0)
    {
      begin_read (self);
      motley_autosave_restore_async (on_last_game_read, self);
    }
  if (file != NULL)
    {
      begin_read (self);
      motley_load_async (&(MotleySource){ .file = file }, NULL, on_file_read, self);
    }
}

static void
motley_application_activate (GApplication *application)
{
  present_window (MOTLEY_APPLICATION (application), NULL);
}

static void
motley_application_open (GApplication *application,
                         GFile **files,
                         int n_files G_GNUC_UNUSED,
                         const char *hint G_GNUC_UNUSED)
{
  present_window (MOTLEY_APPLICATION (application), files[0]);
}

static void
motley_application_shutdown (GApplication *application)
{
  MotleyApplication *self = MOTLEY_APPLICATION (application);
  GList *windows;

  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);

  if (self->workspace != NULL)
    {
      motley_workspace_end_edit (self->workspace, TRUE);
      motley_workspace_dismiss_help (self->workspace);
      motley_autosave_flush (self->autosave);
    }
  motley_job_wait_for_all ();
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  G_APPLICATION_CLASS (motley_application_parent_class)->shutdown (application);
}

static void
motley_application_finalize (GObject *object)
{
  MotleyApplication *self = MOTLEY_APPLICATION (object);

  launch_clear (&self->launch);
  g_clear_object (&self->autosave);
  g_clear_object (&self->workspace);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (motley_application_parent_class)->finalize (object);
}

static void
motley_application_class_init (MotleyApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = motley_application_finalize;
  application_class->handle_local_options = motley_application_handle_local_options;
  application_class->startup = motley_application_startup;
  application_class->activate = motley_application_activate;
  application_class->open = motley_application_open;
  application_class->shutdown = motley_application_shutdown;
}

static void
motley_application_init (MotleyApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_set_option_context_parameter_string (application, _ ("[FILE]"));
  g_application_set_option_context_summary (
      application, _ ("Play, judge and solve the sliding cube and the k-Square"));
  g_application_set_option_context_description (
      application, _ ("Examples:\n"
                      "  motley                go on with the last game\n"
                      "  motley cube.motley    open a saved game\n"
                      "  motley cases.in       open a judge’s input\n"));
}

GApplication *
motley_application_new (void)
{
  /* Translators: the name of the application. */
  g_set_application_name (_ ("Motley"));
  return g_object_new (MOTLEY_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "resource-base-path", "/motley", NULL);
}
