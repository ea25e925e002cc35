/* One table both binds the keys and lists them, so the two cannot drift apart. */

#include "config.h"

#include "ui/shortcuts.h"

#include <glib/gi18n.h>

#include "ui/board/keys.h"
#include "ui/dialogs/dialog.h"

typedef struct
{
  const char *title;
  const char *keys;   /* separated by spaces; NULL for a heading */
  const char *action; /* NULL where the board reads the keys itself */
  const char *hidden_keys;
} Shortcut;

/* clang-format off */
static const Shortcut shortcuts[] = {
  { .title = N_("Game") },
  { N_("New game"), "<Control>n", "win.new-custom", NULL },
  { N_("Another of the same size"), "n", "win.deal-again", "F2 <Control><Shift>n" },
  { N_("The same, once the board is solved"), "space Return", NULL, NULL },
  { N_("Restart"), "<Control>r", "win.restart", NULL },
  { N_("Pause the clock"), "p", "win.pause", "Pause" },
  { N_("Undo"), "<Control>z", "win.undo", NULL },
  { N_("Redo"), "<Control><Shift>z", "win.redo", "<Control>y" },
  { N_("Explain the verdict"), "w", "win.why", NULL },
  { .title = N_("Moves") },
  { N_("Slide a tile, or move the cursor"), "Left Right Up Down", NULL, NULL },
  { N_("Slide a tile across layers"), "Page_Up Page_Down", NULL, NULL },
  { N_("Flip the cursor’s row or column"), "r c", NULL, NULL },
  { .title = N_("Solutions") },
  { N_("Hint"), "h", "win.hint", "<Control>h" },
  { N_("Teach me"), "<Control>t", "win.teach", NULL },
  { N_("Review the game"), "<Control><Shift>r", "win.review", NULL },
  { N_("Solve"), "<Control>Return", "win.solve", "<Control>KP_Enter" },
  { N_("Search longer"), "<Control>l", "win.search-longer", NULL },
  { N_("Stop, or close what is open"), "Escape", "win.escape", NULL },
  { N_("Play or pause"), "space", "win.play", NULL },
  { N_("Step back"), "comma", "win.step-back", NULL },
  { N_("Step forward"), "period Return", "win.step-forward", "KP_Enter Page_Down" },
  { N_("Go to the start"), "Home", "win.go-start", NULL },
  { N_("Go to the end"), "End", "win.go-end", NULL },
  { N_("Slower"), "bracketleft", "win.slower", NULL },
  { N_("Faster"), "bracketright", "win.faster", NULL },
  { .title = N_("Editor") },
  { N_("Start or finish editing"), "<Control>e", "win.edit", NULL },
  { N_("Place the number typed, or pick a tile to swap"), "space Return", NULL, NULL },
  { N_("Step back and clear"), "BackSpace", NULL, NULL },
  { N_("Clear the cell"), "Delete", NULL, NULL },
  { N_("Turn the tile over"), "t", NULL, NULL },
  { .title = N_("View") },
  { N_("Zoom in"), "<Control>plus", "win.zoom-in", "<Control>equal <Control>KP_Add" },
  { N_("Zoom out"), "<Control>minus", "win.zoom-out", "<Control>KP_Subtract" },
  { N_("Fit the board"), "<Control>0", "win.zoom-fit", "<Control>KP_0" },
  { N_("Pan"), "<Shift>Left <Shift>Right <Shift>Up <Shift>Down", NULL, NULL },
  { N_("Find the gap"), "g", "win.find-gap", NULL },
  { N_("Previous slice"), "<Control>Page_Up", "win.previous-slice", NULL },
  { N_("Next slice"), "<Control>Page_Down", "win.next-slice", NULL },
  { N_("Cut along X"), "x", "win.cut::x", NULL },
  { N_("Cut along Y"), "y", "win.cut::y", NULL },
  { N_("Cut along Z"), "z", "win.cut::z", NULL },
  { N_("Solid cube or slices"), "v", "win.solid-cube", NULL },
  { N_("Show or hide the slice viewer"), "F9", "win.show-slices", NULL },
  { N_("Full screen"), "F11", "win.fullscreen", NULL },
  { .title = N_("Files") },
  { N_("Open"), "<Control>o", "win.open", NULL },
  { N_("Save"), "<Control>s", "win.save", NULL },
  { N_("Save as"), "<Control><Shift>s", "win.save-as", NULL },
  { N_("Copy the board"), "<Control>c", "win.copy-board", NULL },
  { N_("Copy the solution"), "<Control><Shift>c", "win.copy-solution", NULL },
  { N_("Paste a board, an answer or a seed"), "<Control>v", "win.paste", NULL },
  { N_("Solve all cases"), "<Control><Shift>Return", "win.solve-all", NULL },
  { N_("Previous case"), "<Alt>Up", "win.previous-case", NULL },
  { N_("Next case"), "<Alt>Down", "win.next-case", NULL },
  { .title = N_("General") },
  { N_("Main menu"), "F10", NULL, NULL },
  { N_("Preferences"), "<Control>comma", "win.preferences", NULL },
  { N_("How to play"), "F1", "win.help", NULL },
  { N_("Keyboard shortcuts"), "<Control>question", "win.shortcuts", NULL },
  { N_("Quit"), "<Control>q", "app.quit", "<Control>w" },
};
/* clang-format on */

static GStrv
split_keys (const Shortcut *shortcut)
{
  g_autofree char *all_keys = g_strjoin (" ", shortcut->keys, shortcut->hidden_keys, NULL);

  return g_strsplit (all_keys, " ", -1);
}

/* An accelerator would take a plain key away from the widget that has the focus. */
static gboolean
is_accelerator (const char *key)
{
  return key[0] == '<' || key[0] == 'F';
}

static void
set_accelerators (GtkApplication *application, const Shortcut *shortcut)
{
  g_auto (GStrv) keys = split_keys (shortcut);
  g_autoptr (GPtrArray) accelerators = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; keys[i] != NULL; i++)
    if (is_accelerator (keys[i]))
      g_ptr_array_add (accelerators, keys[i]);
  if (accelerators->len > 0)
    gtk_application_set_accels_for_action (application, shortcut->action,
                                           (const char **) accelerators->pdata);
}

static gboolean
has_key (const Shortcut *shortcut, guint keyval, GdkModifierType modifiers)
{
  g_auto (GStrv) keys = split_keys (shortcut);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      GdkModifierType its_modifiers;
      guint its_keyval;

      if (gtk_accelerator_parse (keys[i], &its_keyval, &its_modifiers) && its_keyval == keyval &&
          its_modifiers == modifiers)
        return TRUE;
    }
  return FALSE;
}

/* The key of an action that is off stays free for others. */
static gboolean
activate (GtkWindow *window, const char *detailed_action)
{
  gpointer group = g_str_has_prefix (detailed_action, "app.")
                       ? (gpointer) gtk_window_get_application (window)
                       : window;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (strchr (detailed_action, '.') + 1, &name, &target, NULL);
  if (!g_action_group_get_action_enabled (group, name))
    return GDK_EVENT_PROPAGATE;
  g_action_group_activate_action (group, name, target);
  return GDK_EVENT_STOP;
}

/* It hears what no widget or accelerator took: plain keys, and letters of other scripts, which GTK
 * matches only if the user has a Latin layout too. */
static gboolean
on_key_pressed (
    GtkWidget *window, guint keyval, guint keycode, GdkModifierType state, GtkEventController *keys)
{
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  guint latin = motley_key_to_latin (gtk_widget_get_display (window), keyval, keycode);

  /* Some layouts need Shift for a full stop, or a modifier of their own for a bracket. */
  if (g_unichar_ispunct (gdk_keyval_to_unicode (latin)))
    modifiers &=
        ~gdk_key_event_get_consumed_modifiers (gtk_event_controller_get_current_event (keys));

  for (const Shortcut *each = shortcuts; each < shortcuts + G_N_ELEMENTS (shortcuts); each++)
    if (each->action != NULL && has_key (each, latin, modifiers))
      return activate (GTK_WINDOW (window), each->action);
  return GDK_EVENT_PROPAGATE;
}

void
motley_shortcuts_install (GtkApplicationWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (const Shortcut *each = shortcuts; each < shortcuts + G_N_ELEMENTS (shortcuts); each++)
    if (each->action != NULL)
      set_accelerators (gtk_window_get_application (GTK_WINDOW (window)), each);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

static GtkWidget *
make_keycaps (const char *all_keys)
{
  g_auto (GStrv) keys = g_strsplit (all_keys, " ", -1);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      static const char *const arrows[] = { "←", "↑", "→", "↓" };
      g_autofree char *name = NULL;
      GdkModifierType modifiers;
      GtkWidget *keycap;
      guint key;

      gtk_accelerator_parse (keys[i], &key, &modifiers);
      name = gtk_accelerator_get_label (key, i == 0 ? modifiers : 0);
      if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
        {
          g_autofree char *word = gtk_accelerator_get_label (key, 0);
          GString *text = g_string_new (name);

          g_string_replace (text, word, arrows[key - GDK_KEY_Left], 1);
          g_free (name);
          name = g_string_free (text, FALSE);
        }
      keycap = gtk_label_new (name);
      gtk_widget_add_css_class (keycap, "key");
      gtk_box_append (GTK_BOX (box), keycap);
    }
  return box;
}

void
motley_show_shortcuts (GtkWindow *parent)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (const Shortcut *each = shortcuts; each < shortcuts + G_N_ELEMENTS (shortcuts); each++)
    {
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
      GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (each->title), "xalign", 0.f,
                                       "hexpand", TRUE, "wrap", TRUE, NULL);

      gtk_box_append (GTK_BOX (row), title);
      if (each->keys != NULL)
        gtk_box_append (GTK_BOX (row), make_keycaps (each->keys));
      else
        gtk_widget_add_css_class (title, "title-4");
      gtk_widget_set_margin_top (row, each->keys == NULL && each != shortcuts ? 18 : 0);
      gtk_box_append (GTK_BOX (page), row);
    }
  motley_dialog_present_page (parent, _ ("Keyboard Shortcuts"), page);
}
