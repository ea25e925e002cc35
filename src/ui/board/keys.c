#include "ui/board/keys.h"

/* The letter rows of a QWERTY keyboard, by the key codes that X11 and Wayland share. */
static const struct
{
  guint first_keycode;
  const char *letters;
} rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

guint
motley_key_to_latin (GdkDisplay *display, guint keyval, guint keycode)
{
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  if (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON ||
      g_unichar_isdigit (gdk_keyval_to_unicode (keyval)))
    return gdk_keyval_to_lower (keyval);

  /* The player's own Latin layout comes first, if there is one. */
  gdk_display_map_keycode (display, keycode, NULL, &keyvals, &n_keyvals);
  for (int i = 0; i < n_keyvals; i++)
    if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode - rows[i].first_keycode < strlen (rows[i].letters))
      return rows[i].letters[keycode - rows[i].first_keycode];
  return keyval;
}
