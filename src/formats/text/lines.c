#include "config.h"

#include "formats/text/lines.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "formats/text/decoder.h"

#define MAX_LINE_BYTES 30000000
#define MAX_KEPT_BYTES 100000000
#define DOS_END_OF_FILE 0x1A
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define PATIENCE G_USEC_PER_SEC

struct MotleyLines
{
  GInputStream *stream;
  GCancellable *cancellable;
  MotleyDecoder *decoder;
  gboolean drained;
  GError *error; /* that drained it */
  gboolean has_paused;

  GString *buffer;
  guint64 start; /* the offset of its first byte */
  guint64 first_wanted;
};

MotleyLines *
motley_lines_new (GInputStream *stream, GCancellable *cancellable)
{
  MotleyLines *lines = g_new0 (MotleyLines, 1);

  lines->stream = g_object_ref (stream);
  g_set_object (&lines->cancellable, cancellable);
  lines->decoder = motley_decoder_new (stream);
  lines->buffer = g_string_new (NULL);
  return lines;
}

void
motley_lines_free (MotleyLines *lines)
{
  motley_decoder_free (lines->decoder);
  g_object_unref (lines->stream);
  g_clear_object (&lines->cancellable);
  g_clear_error (&lines->error);
  g_string_free (lines->buffer, TRUE);
  g_free (lines);
}

void
motley_lines_forget (MotleyLines *lines, guint64 offset)
{
  lines->first_wanted = MAX (lines->first_wanted, offset);
}

static gboolean
refill (MotleyLines *lines)
{
  gsize n_unwanted = lines->first_wanted - lines->start;
  const char *block;
  gssize length;

  if (lines->drained)
    return FALSE;
  if (n_unwanted >= lines->buffer->len / 2)
    {
      g_string_erase (lines->buffer, 0, n_unwanted);
      lines->start = lines->first_wanted;
    }

  length = motley_decoder_read (lines->decoder, &block, lines->cancellable, &lines->error);
  if (g_error_matches (lines->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) ||
      g_error_matches (lines->error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    {
      g_clear_error (&lines->error);
      g_set_error_literal (&lines->error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                           _ ("this UTF-16 text is damaged or cut off"));
    }
  lines->drained = length <= 0;
  if (!lines->drained)
    g_string_append_len (lines->buffer, block, length);
  return !lines->drained;
}

static inline const char *
at (const MotleyLines *lines, guint64 offset)
{
  return lines->buffer->str + (offset - lines->start);
}

static inline guint64
get_end (const MotleyLines *lines)
{
  return lines->start + lines->buffer->len;
}

/* How many bytes are printable ASCII, which is nearly all of any large file. */
static gsize
span_printable (const char *bytes, gsize length)
{
  const guint64 ones = G_MAXUINT64 / 0xFF;
  guint64 words[2];
  gsize done = 0;

  for (; done + sizeof words <= length; done += sizeof words)
    {
      memcpy (words, bytes + done, sizeof words);
      if ((words[0] | (words[0] - ' ' * ones) | words[1] | (words[1] - ' ' * ones)) & 0x80 * ones)
        break;
    }
  while (done < length && (guchar) bytes[done] >= ' ' && (guchar) bytes[done] < 0x80)
    done++;
  return done;
}

/* The length of the line end that the last of these bytes completes, or 0. */
static gsize
measure_line_end (const char *text, gsize length)
{
  static const char *const ends[] = { "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9" };

  if (text[length - 1] >= '\n' && text[length - 1] <= '\r')
    return 1;
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    if (length >= strlen (ends[i]) &&
        memcmp (text + length - strlen (ends[i]), ends[i], strlen (ends[i])) == 0)
      return strlen (ends[i]);
  return 0;
}

static gboolean
check_limits (const MotleyLines *lines, guint64 first, guint64 next, GError **error)
{
  if (next - first <= MAX_LINE_BYTES && next - lines->first_wanted <= MAX_KEPT_BYTES)
    return TRUE;
  g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                       next - first > MAX_LINE_BYTES
                           ? _ ("this line is past the limit of 30 MB")
                           : _ ("this value or comment is past the limit of 100 MB"));
  return FALSE;
}

gboolean
motley_lines_read (MotleyLines *lines, MotleyTextPlace *place, MotleyRawLine *line, GError **error)
{
  guint64 first = place->offset, next;
  gsize end_length = 0;

  if (place->after_return && (first < get_end (lines) || refill (lines)) &&
      *at (lines, first) == '\n')
    first++;

  line->is_ascii = TRUE;
  for (next = first; end_length == 0 && (next < get_end (lines) || refill (lines));)
    {
      guchar byte;

      next += span_printable (at (lines, next), get_end (lines) - next);
      if (!check_limits (lines, first, next, error))
        return FALSE;
      if (next == get_end (lines))
        continue;

      byte = *at (lines, next++);
      end_length = measure_line_end (at (lines, first), next - first);
      line->is_ascii &= byte < 0x80 && byte != DOS_END_OF_FILE;
      if (end_length == 0 && byte < ' ' && byte != '\t' && byte != DOS_END_OF_FILE)
        {
          g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                               _ ("this is binary data, not text"));
          return FALSE;
        }
    }

  if (end_length == 0 && lines->error != NULL)
    g_propagate_error (error, g_error_copy (lines->error));
  if (end_length == 0 && (lines->error != NULL || next == first))
    return FALSE;

  if (first == 0 && g_str_has_prefix (at (lines, 0), BYTE_ORDER_MARK))
    first += strlen (BYTE_ORDER_MARK);
  line->text = at (lines, first);
  line->offset = first;
  line->length = next - end_length - first;
  line->has_unicode_end = end_length > 1;
  *place = (MotleyTextPlace){ next, place->n_lines + 1, *at (lines, next - 1) == '\r' };
  return TRUE;
}

gboolean
motley_lines_is_paused (MotleyLines *lines, const MotleyTextPlace *place)
{
  GPollableInputStream *stream = (GPollableInputStream *) lines->stream;
  gint64 patience_ends;

  for (guint64 offset = place->offset; offset < get_end (lines); offset++)
    if (!g_ascii_isspace (*at (lines, offset)))
      return FALSE;
  if (lines->drained || !G_IS_POLLABLE_INPUT_STREAM (stream) ||
      !g_pollable_input_stream_can_poll (stream))
    return FALSE;

  patience_ends = g_get_monotonic_time () + (lines->has_paused ? PATIENCE / 50 : PATIENCE);
  while (!g_pollable_input_stream_is_readable (stream) &&
         !g_cancellable_is_cancelled (lines->cancellable))
    {
      if (g_get_monotonic_time () >= patience_ends)
        return lines->has_paused = TRUE;
      g_usleep (G_USEC_PER_SEC / 1000);
    }
  return FALSE;
}
