#pragma once

#include "core/error.h"
#include "formats/text/lines.h"
#include "formats/text/spelling.h"

/* How many lines can be looked at before the first of them is used up. */
#define MOTLEY_SCANNER_LOOKAHEAD 4

/* This many bytes past a line's NUL may be read, and are zero. */
#define MOTLEY_SCANNER_PADDING 72

/* Turns a stream into clean lines, so that no format need know how a file was saved. Encodings,
 * line ends and typography are evened out; comments, blank lines and table rules are dropped.
 *
 * It keeps the first error, its own or a format's, and then reads no further. A line that has
 * been seen stays until it is used up, even so. */
typedef struct MotleyScanner MotleyScanner;

/* With a NULL @name, messages give no place. */
MotleyScanner *
motley_scanner_new (GInputStream *stream, const char *name, GCancellable *cancellable);
void motley_scanner_free (MotleyScanner *scanner);

/* What is left of the current line, or NULL at the end. The text lasts until the first peek after
 * the line is used up. */
const char *motley_scanner_peek (MotleyScanner *scanner);

/* Likewise for the line @distance after the current one. */
const char *motley_scanner_peek_ahead (MotleyScanner *scanner, guint distance);

/* Whether a peek would have to wait for a writer that is itself waiting. */
gboolean motley_scanner_is_paused (MotleyScanner *scanner);

/* Uses up the current line as far as @rest, and all of it if only separators remain. */
void motley_scanner_advance (MotleyScanner *scanner, const char *rest);
void motley_scanner_skip_line (MotleyScanner *scanner);

/* Whether part of a line is used up, and the rest waits. */
gboolean motley_scanner_is_mid_line (const MotleyScanner *scanner);

/* These describe the line that motley_scanner_peek() last returned. */
guint64 motley_scanner_get_line (const MotleyScanner *scanner);
gboolean motley_scanner_follows_blank (const MotleyScanner *scanner);

/* The text of a comment of one line just above the current line, or NULL. */
const char *motley_scanner_get_caption (const MotleyScanner *scanner);

/* Going back. */

typedef struct
{
  MotleyTextPlace place;
  gsize used;
  guint64 line;
} MotleyBookmark;

/* Keeps the text from here on until the matching release. Holds nest. */
MotleyBookmark motley_scanner_hold (MotleyScanner *scanner);
void motley_scanner_release (MotleyScanner *scanner);

/* Returns to a place that is held, and forgets any error. */
void motley_scanner_rewind (MotleyScanner *scanner, const MotleyBookmark *bookmark);

/* Applies from the current line on. */
void motley_scanner_set_spelling (MotleyScanner *scanner, MotleySpelling spelling);

/* Whether any comment so far could have been a gap and the cells after it. */
gboolean motley_scanner_saw_doubtful_hash (const MotleyScanner *scanner);

/* Whether any line that was held had a semicolon. */
gboolean motley_scanner_saw_semicolon (const MotleyScanner *scanner);

/* Makes the stream seem to end after its first @n_bytes, or the last whole word. G_MAXSIZE lifts
 * the horizon. */
void motley_scanner_set_horizon (MotleyScanner *scanner, gsize n_bytes);

/* Whether all is used up to the horizon, which hides more. */
gboolean motley_scanner_met_horizon (const MotleyScanner *scanner);

/* For a library that wants the text untouched: reads the current line, whole and as it was written,
 * and uses it up. After that, motley_scanner_unread_raw() can give back its last @n_bytes. */
gboolean motley_scanner_read_raw (MotleyScanner *scanner, MotleyRawLine *line);
void motley_scanner_unread_raw (MotleyScanner *scanner, gsize n_bytes);

/* Errors. These record one, at the current line or at @line, and return FALSE. */

gboolean motley_scanner_fail (MotleyScanner *scanner, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean motley_scanner_fail_at (MotleyScanner *scanner,
                                 guint64 line,
                                 MotleyError code,
                                 const char *format,
                                 ...) G_GNUC_PRINTF (4, 5);

/* Likewise for an @error from elsewhere, which it takes. */
gboolean motley_scanner_take_error (MotleyScanner *scanner, guint64 line, GError *error);

/* Returns FALSE once there is an error, and a copy of it that opens with "NAME:LINE: ". */
gboolean motley_scanner_check (const MotleyScanner *scanner, GError **error);

/* The error without its place, or NULL. */
const GError *motley_scanner_get_error (const MotleyScanner *scanner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyScanner, motley_scanner_free)
