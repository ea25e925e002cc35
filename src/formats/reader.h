#pragma once

#include <gio/gio.h>

#include "formats/format.h"
#include "formats/saved-game.h"

/* Overrides for what is detected. All zeros detects everything. */
typedef struct
{
  MotleyFormat format;
  gboolean has_goal;
  MotleyGoal goal;
  gboolean has_size;         /* for a grid or list of numbers, which states no size of its own */
  guint size[MOTLEY_N_AXES]; /* within the limits */
} MotleyReadOptions;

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

/* After a MOTLEY_ERROR_AMBIGUOUS: the likeliest shapes, whose sizes can go into the options. */
const MotleyShape *motley_reader_get_choices (const MotleyReader *reader, guint *n_choices);

/* The line on which the latest game began. */
guint64 motley_reader_get_line (const MotleyReader *reader);

/* Something that the user should know about what was read, such as a goal that was assumed; NULL
 * if there is nothing new. Several notes come one a line. The caller frees it. */
char *motley_reader_take_note (MotleyReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyReader, motley_reader_free)
