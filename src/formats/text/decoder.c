/* ASCII needs no decoding, and large files are nothing else. The first block that holds anything
 * more names the encoding, and from there on the stream goes through a converter. */

#include "formats/text/decoder.h"

#include <uchardet.h>

#define BLOCK_SIZE 65536

struct MotleyDecoder
{
  GBufferedInputStream *stream;
  gboolean has_begun;
  gboolean has_encoding;
};

/* The room for a second block lets the sample end on a whole character. */
static GBufferedInputStream *
buffer_stream (GInputStream *stream)
{
  return g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream, "buffer-size",
                       2 * BLOCK_SIZE, "close-base-stream", FALSE, NULL);
}

MotleyDecoder *
motley_decoder_new (GInputStream *stream)
{
  MotleyDecoder *decoder = g_new0 (MotleyDecoder, 1);

  decoder->stream = buffer_stream (stream);
  return decoder;
}

void
motley_decoder_free (MotleyDecoder *decoder)
{
  g_object_unref (decoder->stream);
  g_free (decoder);
}

static gboolean
is_ascii (const char *bytes, gsize length)
{
  guint64 words[4], bits = 0;
  gsize done = 0;

  for (; done + sizeof words <= length; done += sizeof words)
    {
      memcpy (words, bytes + done, sizeof words);
      bits |= words[0] | words[1] | words[2] | words[3];
    }
  for (; done < length; done++)
    bits |= (guchar) bytes[done];
  return (bits & G_MAXUINT64 / 0xFF * 0x80) == 0;
}

/* uchardet knows UTF-16 by its mark alone. Without one, a zero beside the first character tells. */
static const char *
find_unmarked_utf16 (const char *start, gsize length)
{
  if (length < 2 || (start[0] == 0) == (start[1] == 0))
    return NULL;
  return start[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

/* Digits give uchardet little to go on. It takes UTF-8 with one accent for a legacy encoding, and
 * Windows text for ISO 8859 or GB 18030, in which the byte for a dash is no minus sign. So its word
 * is taken for Unicode and among the Windows code pages, which agree on dashes. */
static char *
name_encoding (const char *sample, gsize length)
{
  uchardet_t detector;
  char *name;

  if (g_utf8_validate_len (sample, length, NULL))
    return NULL;
  detector = uchardet_new ();
  uchardet_handle_data (detector, sample, length);
  uchardet_data_end (detector);
  name = g_strdup (uchardet_get_charset (detector));
  uchardet_delete (detector);

  if (!g_str_has_prefix (name, "UTF-") && !g_str_has_prefix (name, "WINDOWS-"))
    {
      g_free (name);
      name = g_strdup ("WINDOWS-1252");
    }
  return name;
}

static gboolean
convert_from (MotleyDecoder *decoder, const char *encoding, GError **error)
{
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", encoding, error);
  g_autoptr (GInputStream) converted = NULL;

  if (converter == NULL)
    return FALSE;
  g_charset_converter_set_use_fallback (converter, !g_str_has_prefix (encoding, "UTF-16"));
  converted =
      g_converter_input_stream_new (G_INPUT_STREAM (decoder->stream), G_CONVERTER (converter));
  g_object_unref (decoder->stream);
  decoder->stream = buffer_stream (converted);
  return TRUE;
}

static gboolean
choose_encoding (MotleyDecoder *decoder, GCancellable *cancellable, GError **error)
{
  g_autofree char *encoding = NULL;
  const char *sample;
  gssize n_read = 1;
  gsize length;

  while (sample = g_buffered_input_stream_peek_buffer (decoder->stream, &length),
         n_read > 0 && (length < 2 || (guchar) sample[length - 1] >= 0x80))
    if ((n_read = g_buffered_input_stream_fill (decoder->stream, -1, cancellable, error)) < 0)
      return FALSE;

  if (!decoder->has_begun)
    encoding = g_strdup (find_unmarked_utf16 (sample, length));
  decoder->has_begun = TRUE;
  if (encoding == NULL && is_ascii (sample, length))
    return TRUE;

  decoder->has_encoding = TRUE;
  if (encoding == NULL)
    encoding = name_encoding (sample, length);
  return encoding == NULL ||
         (convert_from (decoder, encoding, error) &&
          g_buffered_input_stream_fill (decoder->stream, BLOCK_SIZE, cancellable, error) >= 0);
}

gssize
motley_decoder_read (MotleyDecoder *decoder,
                     const char **block,
                     GCancellable *cancellable,
                     GError **error)
{
  gsize length = g_buffered_input_stream_get_available (decoder->stream);

  g_input_stream_skip (G_INPUT_STREAM (decoder->stream), length, NULL, NULL);
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      g_buffered_input_stream_fill (decoder->stream, BLOCK_SIZE, cancellable, error) < 0)
    return -1;
  if (!decoder->has_encoding && g_buffered_input_stream_get_available (decoder->stream) > 0 &&
      !choose_encoding (decoder, cancellable, error))
    return -1;
  *block = g_buffered_input_stream_peek_buffer (decoder->stream, &length);
  return length;
}
