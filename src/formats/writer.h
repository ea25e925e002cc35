#pragma once

#include <gio/gio.h>

#include "formats/format.h"
#include "formats/saved-game.h"

/* The whole text of a file that holds @game: its history too in MOTLEY_FORMAT_MOTLEY, and its
 * current position in any other. Fails with MOTLEY_ERROR_IMPOSSIBLE, and the reason, if the format
 * cannot hold the board. */
char *motley_write_to_string (const MotleySavedGame *game, MotleyFormat format, GError **error);

/* For a file of many games: appends one to @text, failing as above. What motley_write_preamble()
 * appends goes before the first of them. */
gboolean
motley_write_game (GString *text, const MotleySavedGame *game, MotleyFormat format, GError **error);
void motley_write_preamble (GString *text, MotleyFormat format, guint64 n_games);

/* Whether the preamble depends on the number of games, so that it can only be written last. */
gboolean motley_write_needs_count (MotleyFormat format);

/* Writes the whole text to @file atomically: after a failure the old file is whole. It blocks. */
gboolean motley_write_to_file (const MotleySavedGame *game,
                               MotleyFormat format,
                               GFile *file,
                               GCancellable *cancellable,
                               GError **error);
