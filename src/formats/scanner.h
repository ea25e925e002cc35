#pragma once

#include <gio/gio.h>

#include "core/error.h"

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

/* Uses up the current line as far as @rest, and all of it if only separators remain. */
void motley_scanner_advance (MotleyScanner *scanner, const char *rest);
void motley_scanner_skip_line (MotleyScanner *scanner);

/* Peeks, after using up a label such as "Solution:". */
const char *motley_scanner_skip_label (MotleyScanner *scanner);

/* Whether part of a line is used up, and the rest waits. */
gboolean motley_scanner_is_mid_line (const MotleyScanner *scanner);

/* These describe the line that motley_scanner_peek() last returned. */
guint64 motley_scanner_get_line (const MotleyScanner *scanner);
gboolean motley_scanner_follows_blank (const MotleyScanner *scanner);

/* "NAME:LINE: @message", or "NAME: @message" for line 0. */
char *motley_scanner_locate (const MotleyScanner *scanner, guint64 line, const char *message);

/* Record an error, at the current line or at @line, and return FALSE. */
gboolean motley_scanner_fail (MotleyScanner *scanner, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean motley_scanner_fail_at (MotleyScanner *scanner,
                                 guint64 line,
                                 MotleyError code,
                                 const char *format,
                                 ...) G_GNUC_PRINTF (4, 5);

/* Likewise for an @error from elsewhere, which it takes. */
gboolean motley_scanner_take_error (MotleyScanner *scanner, guint64 line, GError *error);

/* Returns FALSE, and a copy of the error, once there is one. */
gboolean motley_scanner_check (const MotleyScanner *scanner, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyScanner, motley_scanner_free)
