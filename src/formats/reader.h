#pragma once

#include <gio/gio.h>

#include "formats/note.h"
#include "formats/saved-game.h"

/* Reads the games of a stream one at a time, in any format, told by content. */
typedef struct MotleyReader MotleyReader;

/* @name opens every message, as in "NAME:LINE: cause". @options and @cancellable are nullable. */
MotleyReader *motley_reader_new (GInputStream *stream,
                                 const char *name,
                                 const MotleyReadOptions *options,
                                 GCancellable *cancellable);
void motley_reader_free (MotleyReader *reader);

/* The next game, which the caller frees. NULL with no error is the end; a stream with no game in
 * it is an error. Messages are valid UTF-8. */
MotleySavedGame *motley_reader_next (MotleyReader *reader, GError **error);

/* Known after the first game. */
MotleyFormat motley_reader_get_format (const MotleyReader *reader);

/* After an error that an option would settle, as any MOTLEY_ERROR_AMBIGUOUS, the same as a note;
 * otherwise NULL. */
const MotleyNote *motley_reader_get_doubt (const MotleyReader *reader);

/* The oldest note not yet taken, which the caller frees, or NULL. A stream gives each kind at most
 * once, and some only at its end. */
MotleyNote *motley_reader_pop_note (MotleyReader *reader);

/* The line on which the latest game began. */
guint64 motley_reader_get_line (const MotleyReader *reader);

/* The solved board of @shape whose goal is the one board in the options' goal text. */
MotleyBoard *
motley_read_goal (const MotleyShape *shape, const MotleyReadOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyReader, motley_reader_free)
