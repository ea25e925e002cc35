#include "config.h"

#include "formats/writer.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "formats/atomic-file.h"
#include "formats/boards/codec.h"

static gboolean
check_fits (const MotleyShape *shape, MotleyFormat format, GError **error)
{
  const MotleyCodec *codec = motley_codec_get (format);
  const char *reason = codec->refuse != NULL ? codec->refuse (shape) : NULL;
  g_autofree char *header = NULL;

  if (reason == NULL && codec->fixes_goal && shape->goal != MOTLEY_GOAL_GAP_LAST)
    /* Translators: said of a file format. Leave “gap-last” as it is. */
    reason = motley_shape_has_gap (shape) ? _ ("its goal is always gap-last")
                                          /* Translators: said of a file format. */
                                          : _ ("its goal is always the tiles in order");
  if (codec->holds_only != NULL && !codec->holds[shape->family])
    reason = _ (codec->holds_only);
  if (!motley_format_can_write (format))
    /* Translators: “it” is a file format. */
    reason = _ ("it is only for reading");
  if (reason == NULL)
    return TRUE;

  header = motley_shape_to_string (shape);
  g_set_error (error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE,
               /* Translators: a format's name, a header such as “slide 4x4”, and the reason. */
               _ ("the format %s cannot hold “%s”: %s"), codec->name, header, reason);
  return FALSE;
}

gboolean
motley_write_game (GString *text, const MotleySavedGame *game, MotleyFormat format, GError **error)
{
  const MotleyCodec *codec = motley_codec_get (format);
  g_autoptr (MotleyBoard) position = NULL;

  if (!check_fits (&game->start->shape, format, error))
    return FALSE;
  if (codec->write_game != NULL)
    {
      if (!motley_saved_game_check_limit (game, error))
        return FALSE;
      codec->write_game (text, game);
      return TRUE;
    }
  if (game->n_played > 0)
    position = motley_saved_game_dup_position (game);
  codec->write_board (text, position != NULL ? position : game->start);
  return TRUE;
}

gboolean
motley_write_needs_count (MotleyFormat format)
{
  return motley_codec_get (format)->write_count != NULL;
}

void
motley_write_preamble (GString *text, MotleyFormat format, guint64 n_games)
{
  if (motley_write_needs_count (format))
    motley_codec_get (format)->write_count (text, n_games);
}

char *
motley_write_to_string (const MotleySavedGame *game, MotleyFormat format, GError **error)
{
  GString *text = g_string_new (NULL);

  motley_write_preamble (text, format, 1);
  return g_string_free (text, !motley_write_game (text, game, format, error));
}

gboolean
motley_write_to_file (const MotleySavedGame *game,
                      MotleyFormat format,
                      GFile *file,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autofree char *text = motley_write_to_string (game, format, error);

  return text != NULL && motley_replace_file (file, text, strlen (text), cancellable, error);
}
