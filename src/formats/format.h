#pragma once

#include <glib.h>

typedef enum
{
  MOTLEY_FORMAT_DETECT,
  MOTLEY_FORMAT_PLAIN,
  MOTLEY_FORMAT_SOPC013,
  MOTLEY_FORMAT_UVA716,
  MOTLEY_FORMAT_SLIDYSIM,
  MOTLEY_FORMAT_TATHAM,
  MOTLEY_FORMAT_JSON,
  MOTLEY_FORMAT_MOTLEY,
  MOTLEY_FORMAT_PRINCETON,
  MOTLEY_FORMAT_GRID,
  MOTLEY_FORMAT_LIST,
  MOTLEY_N_FORMATS
} MotleyFormat;

/* The name that --format takes. */
const char *motley_format_get_name (MotleyFormat format);
gboolean motley_format_parse (MotleyFormat *format, const char *name, GError **error);

/* The usual file name ending, such as ".json". */
const char *motley_format_get_suffix (MotleyFormat format);

gboolean motley_format_can_write (MotleyFormat format);
