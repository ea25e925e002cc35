#pragma once

#include <glib-object.h>

/* The usual kinds of property, without the arguments that never vary. */

static inline GParamSpec *
motley_param_readable_boolean (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static inline GParamSpec *
motley_param_readable_object (const char *name, GType type)
{
  return g_param_spec_object (name, NULL, NULL, type, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static inline GParamSpec *
motley_param_object (const char *name, GType type, GParamFlags more_flags)
{
  return g_param_spec_object (name, NULL, NULL, type,
                              G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | more_flags);
}

static inline GParamSpec *
motley_param_writable_boolean (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
}

static inline GParamSpec *
motley_param_writable_object (const char *name, GType type)
{
  return g_param_spec_object (name, NULL, NULL, type, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
}
