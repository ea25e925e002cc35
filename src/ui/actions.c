#include "ui/actions.h"

static void
on_activate (GSimpleAction *action, GVariant *parameter, MotleyWindow *window)
{
  const MotleyAction *entry = g_object_get_data (G_OBJECT (action), "motley-entry");

  if (entry->activate_with != NULL)
    entry->activate_with (window, g_variant_get_string (parameter, NULL));
  else
    entry->activate (window);
}

void
motley_window_add_actions (MotleyWindow *window, const MotleyAction *actions, guint n_actions)
{
  for (const MotleyAction *entry = actions; entry < actions + n_actions; entry++)
    {
      const GVariantType *type = entry->activate_with != NULL ? G_VARIANT_TYPE_STRING : NULL;
      g_autoptr (GSimpleAction) action =
          entry->state != NULL ? g_simple_action_new_stateful (entry->name, type,
                                                               g_variant_new_parsed (entry->state))
                               : g_simple_action_new (entry->name, type);

      g_object_set_data (G_OBJECT (action), "motley-entry", (gpointer) entry);
      g_signal_connect (action, "activate", G_CALLBACK (on_activate), window);
      g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
    }
}

void
motley_window_add_setting_actions (MotleyWindow *window, const char *const *keys, guint n_keys)
{
  for (guint i = 0; i < n_keys; i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (motley_window_get_settings (window), keys[i]);

      g_action_map_add_action (G_ACTION_MAP (window), action);
    }
}

static GSimpleAction *
find_action (MotleyWindow *window, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name));
}

void
motley_window_enable (MotleyWindow *window, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (window, action), enabled);
}

void
motley_window_enable_by (MotleyWindow *window,
                         const char *action,
                         gpointer source,
                         const char *property)
{
  GBinding *binding = g_object_bind_property (source, property, find_action (window, action),
                                              "enabled", G_BINDING_SYNC_CREATE);

  /* GTK lets the actions outlive the window, and still tells it of their changes. */
  g_signal_connect_object (window, "destroy", G_CALLBACK (g_binding_unbind), binding,
                           G_CONNECT_SWAPPED);
}

void
motley_window_set_state (MotleyWindow *window, const char *action, GVariant *state)
{
  g_simple_action_set_state (find_action (window, action), state);
}
