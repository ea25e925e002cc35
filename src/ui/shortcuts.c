/* One table both binds the keys and lists them, so the two cannot drift apart. */

#include "config.h"

#include "ui/shortcuts.h"

#include <glib/gi18n.h>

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
  { N_("Show or hide the slice viewer"), "F9", "win.show-slices", NULL },
  { N_("Full screen"), "F11", "win.fullscreen", NULL },
  { .title = N_("Files") },
  { N_("Open"), "<Control>o", "win.open", NULL },
  { N_("Save"), "<Control>s", "win.save", NULL },
  { N_("Save as"), "<Control><Shift>s", "win.save-as", NULL },
  { N_("Copy the board"), "<Control>c", "win.copy-board", NULL },
  { N_("Copy the solution"), "<Control><Shift>c", "win.copy-solution", NULL },
  { N_("Paste a board or moves"), "<Control>v", "win.paste", NULL },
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

static void
add_plain_key (GtkShortcutController *controller, const char *key, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GtkShortcut *shortcut;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);
  shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

void
motley_shortcuts_install (GtkApplicationWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  GtkEventController *plain_keys = gtk_shortcut_controller_new ();

  for (const Shortcut *each = shortcuts; each < shortcuts + G_N_ELEMENTS (shortcuts); each++)
    {
      g_autofree char *all_keys = NULL;
      g_auto (GStrv) keys = NULL;
      g_autoptr (GPtrArray) accelerators = g_ptr_array_new_null_terminated (0, NULL, TRUE);

      if (each->action == NULL)
        continue;
      all_keys = g_strjoin (" ", each->keys, each->hidden_keys, NULL);
      keys = g_strsplit (all_keys, " ", -1);

      /* An accelerator would take a plain key away from the widget that has the focus. */
      for (guint i = 0; keys[i] != NULL; i++)
        if (keys[i][0] == '<' || keys[i][0] == 'F')
          g_ptr_array_add (accelerators, keys[i]);
        else
          add_plain_key (GTK_SHORTCUT_CONTROLLER (plain_keys), keys[i], each->action);
      if (accelerators->len > 0)
        gtk_application_set_accels_for_action (application, each->action,
                                               (const char **) accelerators->pdata);
    }
  gtk_widget_add_controller (GTK_WIDGET (window), plain_keys);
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
