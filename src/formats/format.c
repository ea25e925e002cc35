#include "config.h"

#include "formats/format.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "formats/boards/codec.h"

static const MotleyCodec automatic = { .name = "auto", .suffix = "" };
static const MotleyCodec princeton = { .name = "princeton", .suffix = ".txt" };
static const MotleyCodec grid = { .name = "grid", .suffix = ".txt" };
static const MotleyCodec list = { .name = "list", .suffix = ".txt" };

static const MotleyCodec *const codecs[MOTLEY_N_FORMATS] = {
  [MOTLEY_FORMAT_DETECT] = &automatic,
  [MOTLEY_FORMAT_PLAIN] = &motley_plain_codec,
  [MOTLEY_FORMAT_SOPC013] = &motley_sopc013_codec,
  [MOTLEY_FORMAT_UVA716] = &motley_uva716_codec,
  [MOTLEY_FORMAT_SLIDYSIM] = &motley_slidysim_codec,
  [MOTLEY_FORMAT_TATHAM] = &motley_tatham_codec,
  [MOTLEY_FORMAT_JSON] = &motley_json_codec,
  [MOTLEY_FORMAT_MOTLEY] = &motley_native_codec,
  [MOTLEY_FORMAT_PRINCETON] = &princeton,
  [MOTLEY_FORMAT_GRID] = &grid,
  [MOTLEY_FORMAT_LIST] = &list,
};

const MotleyCodec *
motley_codec_get (MotleyFormat format)
{
  return codecs[format];
}

const char *
motley_format_get_name (MotleyFormat format)
{
  return codecs[format]->name;
}

gboolean
motley_format_parse (MotleyFormat *format, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *shown = g_utf8_make_valid (name, -1);

  for (guint known = MOTLEY_FORMAT_PLAIN; known < MOTLEY_N_FORMATS; known++)
    {
      if (g_ascii_strcasecmp (name, codecs[known]->name) == 0)
        {
          *format = known;
          return TRUE;
        }
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", codecs[known]->name);
    }
  g_set_error (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
               _ ("“%s” is not a format: expected one of %s"), shown, names->str);
  return FALSE;
}

const char *
motley_format_get_suffix (MotleyFormat format)
{
  return codecs[format]->suffix;
}

gboolean
motley_format_can_write (MotleyFormat format)
{
  return codecs[format]->write_board != NULL || codecs[format]->write_game != NULL;
}
