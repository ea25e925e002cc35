#include "config.h"

#include "formats/scanner.h"

#include <glib/gi18n-lib.h>

#include "formats/decoder.h"
#include "formats/typography.h"
#include "formats/word.h"

#define MAX_LINE_BYTES 30000000
#define DOS_END_OF_FILE 0x1A
#define SEPARATORS " \t,;|\"'"

typedef struct
{
  GString *text;
  gsize used;
  guint64 number;
  gboolean follows_blank;
} Line;

struct MotleyScanner
{
  MotleyDecoder *decoder;
  GCancellable *cancellable;
  char *name;
  GError *error;

  gboolean drained;
  gboolean after_return;
  guint64 n_lines;

  Line queue[MOTLEY_SCANNER_LOOKAHEAD]; /* a ring */
  guint first;
  guint n_queued;
  Line current; /* a copy that outlives its place in the ring */

  gsize position;
  gsize n_buffered;
  const char *buffer;
};

MotleyScanner *
motley_scanner_new (GInputStream *stream, const char *name, GCancellable *cancellable)
{
  MotleyScanner *scanner = g_new0 (MotleyScanner, 1);

  scanner->decoder = motley_decoder_new (stream);
  g_set_object (&scanner->cancellable, cancellable);
  scanner->name = name != NULL ? g_utf8_make_valid (name, -1) : NULL;
  for (guint i = 0; i < MOTLEY_SCANNER_LOOKAHEAD; i++)
    scanner->queue[i].text = g_string_new (NULL);
  return scanner;
}

void
motley_scanner_free (MotleyScanner *scanner)
{
  for (guint i = 0; i < MOTLEY_SCANNER_LOOKAHEAD; i++)
    g_string_free (scanner->queue[i].text, TRUE);
  motley_decoder_free (scanner->decoder);
  g_clear_object (&scanner->cancellable);
  g_clear_error (&scanner->error);
  g_free (scanner->name);
  g_free (scanner);
}

static gboolean
refill (MotleyScanner *scanner)
{
  GError *error = NULL;
  gssize n_read = 0;

  if (!scanner->drained)
    n_read = motley_decoder_read (scanner->decoder, &scanner->buffer, scanner->cancellable, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    motley_scanner_fail_at (scanner, 0, MOTLEY_ERROR_INVALID,
                            _ ("this UTF-16 text is damaged or cut off"));
  if (error != NULL)
    motley_scanner_take_error (scanner, 0, error);

  scanner->position = 0;
  scanner->n_buffered = MAX (n_read, 0);
  scanner->drained = n_read <= 0;
  return !scanner->drained;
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

static gboolean
strip_unicode_line_end (GString *text)
{
  static const char *const ends[] = { "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9" };

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      gsize length = strlen (ends[i]);

      if (text->len >= length && memcmp (text->str + text->len - length, ends[i], length) == 0)
        {
          g_string_truncate (text, text->len - length);
          return TRUE;
        }
    }
  return FALSE;
}

/* Deals with a byte that is not printable ASCII, and returns whether it ends the line. */
static gboolean
take_special (MotleyScanner *scanner, GString *text, guchar byte, gboolean *is_ascii)
{
  gboolean completes_return = byte == '\n' && scanner->after_return && text->len == 0;

  scanner->after_return = byte == '\r';
  if (byte >= '\n' && byte <= '\r')
    return !completes_return;

  if (byte == '\t' || byte >= 0x80)
    g_string_append_c (text, byte);
  else if (byte != DOS_END_OF_FILE)
    motley_scanner_fail_at (scanner, scanner->n_lines + 1, MOTLEY_ERROR_INVALID,
                            _ ("this is binary data, not text"));
  *is_ascii &= byte < 0x80;
  return byte >= 0x80 && strip_unicode_line_end (text);
}

static gboolean
read_line (MotleyScanner *scanner, GString *text)
{
  gboolean is_ascii = TRUE, ended = FALSE;

  g_string_truncate (text, 0);
  while (!ended && scanner->error == NULL &&
         (scanner->position < scanner->n_buffered || refill (scanner)))
    {
      const char *bytes = scanner->buffer + scanner->position;
      gsize length = span_printable (bytes, scanner->n_buffered - scanner->position);

      g_string_append_len (text, bytes, length);
      scanner->position += length;
      if (scanner->position < scanner->n_buffered)
        ended = take_special (scanner, text, scanner->buffer[scanner->position++], &is_ascii);
      if (text->len > MAX_LINE_BYTES)
        motley_scanner_fail_at (scanner, scanner->n_lines + 1, MOTLEY_ERROR_LIMIT,
                                _ ("this line is past the limit of 30 MB"));
    }
  if (scanner->error != NULL || (!ended && text->len == 0))
    return FALSE;

  if (!is_ascii)
    motley_typography_simplify (text);
  scanner->n_lines++;
  return TRUE;
}

/* Within quotes a hash is text, unless a spreadsheet has quoted a whole comment. */
static void
strip_comment (GString *text)
{
  gboolean quoted = FALSE;

  if (memchr (text->str, '#', text->len) == NULL)
    return;
  for (gsize i = 0; i < text->len; i++)
    {
      quoted ^= text->str[i] == '"';
      if (text->str[i] == '#' &&
          (i == (gsize) quoted || (!quoted && strchr (" \t,;", text->str[i - 1]) != NULL)))
        g_string_truncate (text, i);
    }
}

static inline gboolean
is_made_of (const char *text, const char *characters)
{
  return !g_ascii_isalnum (*text) && text[strspn (text, characters)] == '\0';
}

/* A table's border, or the fence that chat programs put round code. */
static gboolean
is_rule (const char *text)
{
  if (*text == '`')
    return g_str_has_prefix (text, "```") && strpbrk (text, "0123456789") == NULL;
  return is_made_of (text, SEPARATORS "-=+:") && (strstr (text, "--") || strstr (text, "=="));
}

static gboolean
queue_line (MotleyScanner *scanner)
{
  Line *line = &scanner->queue[(scanner->first + scanner->n_queued) % MOTLEY_SCANNER_LOOKAHEAD];
  GString *text = line->text;

  line->follows_blank = FALSE;
  while (read_line (scanner, text))
    {
      gsize length;

      strip_comment (text);
      if (is_made_of (text->str, SEPARATORS) || is_rule (text->str))
        {
          line->follows_blank = TRUE;
          continue;
        }

      length = text->len;
      g_string_set_size (text, length + MOTLEY_SCANNER_PADDING);
      memset (text->str + length, 0, MOTLEY_SCANNER_PADDING);
      line->used = 0;
      line->number = scanner->n_lines;
      scanner->n_queued++;
      return TRUE;
    }
  return FALSE;
}

const char *
motley_scanner_peek_ahead (MotleyScanner *scanner, guint distance)
{
  const Line *line = &scanner->queue[(scanner->first + distance) % MOTLEY_SCANNER_LOOKAHEAD];

  g_return_val_if_fail (distance < MOTLEY_SCANNER_LOOKAHEAD, NULL);

  while (scanner->n_queued <= distance)
    if (!queue_line (scanner))
      return NULL;
  return line->text->str + line->used;
}

const char *
motley_scanner_peek (MotleyScanner *scanner)
{
  const char *text = motley_scanner_peek_ahead (scanner, 0);

  if (text != NULL)
    scanner->current = scanner->queue[scanner->first];
  return text;
}

void
motley_scanner_advance (MotleyScanner *scanner, const char *rest)
{
  Line *line = &scanner->queue[scanner->first];

  line->used = rest - line->text->str;
  line->follows_blank = FALSE;
  if (*rest == '\0' || is_made_of (rest, SEPARATORS))
    motley_scanner_skip_line (scanner);
}

void
motley_scanner_skip_line (MotleyScanner *scanner)
{
  g_return_if_fail (scanner->n_queued > 0);

  scanner->first = (scanner->first + 1) % MOTLEY_SCANNER_LOOKAHEAD;
  scanner->n_queued--;
}

const char *
motley_scanner_skip_label (MotleyScanner *scanner)
{
  const char *line = motley_scanner_peek (scanner);

  if (line != NULL)
    motley_scanner_advance (scanner, motley_line_skip_label (line));
  return motley_scanner_peek (scanner);
}

gboolean
motley_scanner_is_mid_line (const MotleyScanner *scanner)
{
  return scanner->n_queued > 0 && scanner->queue[scanner->first].used > 0;
}

guint64
motley_scanner_get_line (const MotleyScanner *scanner)
{
  return scanner->current.number;
}

gboolean
motley_scanner_follows_blank (const MotleyScanner *scanner)
{
  return scanner->current.follows_blank;
}

char *
motley_scanner_locate (const MotleyScanner *scanner, guint64 line, const char *message)
{
  if (scanner->name == NULL)
    return g_strdup (message);
  if (line == 0)
    return g_strdup_printf ("%s: %s", scanner->name, message);
  return g_strdup_printf ("%s:%" G_GUINT64_FORMAT ": %s", scanner->name, line, message);
}

gboolean
motley_scanner_take_error (MotleyScanner *scanner, guint64 line, GError *error)
{
  g_autofree char *cause = g_utf8_make_valid (error->message, -1);
  g_autofree char *message = motley_scanner_locate (scanner, line, cause);

  if (scanner->error == NULL)
    scanner->error = g_error_new_literal (error->domain, error->code, message);
  g_error_free (error);
  return FALSE;
}

gboolean
motley_scanner_fail (MotleyScanner *scanner, const char *format, ...)
{
  GError *error;
  va_list args;

  va_start (args, format);
  error = g_error_new_valist (MOTLEY_ERROR, MOTLEY_ERROR_INVALID, format, args);
  va_end (args);
  return motley_scanner_take_error (scanner, scanner->current.number, error);
}

gboolean
motley_scanner_fail_at (
    MotleyScanner *scanner, guint64 line, MotleyError code, const char *format, ...)
{
  GError *error;
  va_list args;

  va_start (args, format);
  error = g_error_new_valist (MOTLEY_ERROR, code, format, args);
  va_end (args);
  return motley_scanner_take_error (scanner, line, error);
}

gboolean
motley_scanner_check (const MotleyScanner *scanner, GError **error)
{
  if (scanner->error != NULL)
    g_propagate_error (error, g_error_copy (scanner->error));
  return scanner->error == NULL;
}
