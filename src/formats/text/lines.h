#pragma once

#include <gio/gio.h>

/* A stream's text as lines, just as they were written. Any place that has not been forgotten can be
 * read again. */
typedef struct MotleyLines MotleyLines;

/* All zeros is the stream's start. */
typedef struct
{
  guint64 offset;
  guint64 n_lines; /* that end before it */
  gboolean after_return;
} MotleyTextPlace;

typedef struct
{
  const char *text; /* not terminated, and gone after the next call */
  gsize length;
  guint64 offset;
  gboolean is_ascii;
  gboolean has_unicode_end; /* such as U+2028, which JSON allows within a string */
} MotleyRawLine;

MotleyLines *motley_lines_new (GInputStream *stream, GCancellable *cancellable);
void motley_lines_free (MotleyLines *lines);

/* Reads the line at @place and moves past it. FALSE with no error is the end. */
gboolean
motley_lines_read (MotleyLines *lines, MotleyTextPlace *place, MotleyRawLine *line, GError **error);

/* Lets go of the text before @offset. */
void motley_lines_forget (MotleyLines *lines, guint64 offset);

/* Whether nothing follows @place for now, because the writer at the other end of a pipe or a
 * terminal is waiting. The first such pause takes a second to tell. */
gboolean motley_lines_is_paused (MotleyLines *lines, const MotleyTextPlace *place);
