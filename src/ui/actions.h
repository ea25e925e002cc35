#pragma once

#include "ui/window.h"

/* One of the window's actions. Most take nothing but the window, so these spare them the
 * arguments of a GActionEntry. */
typedef struct
{
  const char *name;
  void (*activate) (MotleyWindow *window);

  /* In place of @activate, for an action that takes a string. */
  void (*activate_with) (MotleyWindow *window, const char *parameter);

  /* The first state, in GVariant text, if the action has one. Activating does not change it. */
  const char *state;
} MotleyAction;

/* Adds them to the window's action map, where scripts can reach them over D-Bus, which they could
 * not if the class installed them. @actions is static. */
void motley_window_add_actions (MotleyWindow *window, const MotleyAction *actions, guint n_actions);

/* Adds an action for each of the settings that @keys name. */
void
motley_window_add_setting_actions (MotleyWindow *window, const char *const *keys, guint n_keys);

void motley_window_enable (MotleyWindow *window, const char *action, gboolean enabled);

/* Keeps @action enabled while the boolean @property of @source holds. */
void motley_window_enable_by (MotleyWindow *window,
                              const char *action,
                              gpointer source,
                              const char *property);

void motley_window_set_state (MotleyWindow *window, const char *action, GVariant *state);
