#include "formats/text/scanner.h"

#include "formats/text/typography.h"

#define SEPARATORS " \t,;|\"'"

typedef struct
{
  GString *text;
  GString *caption;
  gsize used;
  MotleyTextPlace before; /* the end of the line before it, and so above any that were dropped */
  MotleyTextPlace start;
  gboolean follows_blank;
} Line;

struct MotleyScanner
{
  MotleyLines *lines;
  MotleyTextPlace place; /* after the last line queued */
  MotleySpelling spelling;
  gboolean saw_doubtful_hash;
  gboolean saw_semicolon;

  char *name;
  GError *error;
  guint64 error_line;

  Line queue[MOTLEY_SCANNER_LOOKAHEAD]; /* a ring */
  guint first;
  guint n_queued;
  guint64 line; /* with the next, of the line last peeked */
  gboolean follows_blank;

  guint n_holds;
  guint64 horizon;
  gboolean met_horizon;
  guint64 raw_end; /* of the text of the last raw line */
};

MotleyScanner *
motley_scanner_new (GInputStream *stream, const char *name, GCancellable *cancellable)
{
  MotleyScanner *scanner = g_new0 (MotleyScanner, 1);

  scanner->lines = motley_lines_new (stream, cancellable);
  scanner->name = name != NULL ? g_utf8_make_valid (name, -1) : NULL;
  scanner->horizon = G_MAXUINT64;
  for (guint i = 0; i < MOTLEY_SCANNER_LOOKAHEAD; i++)
    scanner->queue[i] = (Line){ .text = g_string_new (NULL), .caption = g_string_new (NULL) };
  return scanner;
}

void
motley_scanner_free (MotleyScanner *scanner)
{
  for (guint i = 0; i < MOTLEY_SCANNER_LOOKAHEAD; i++)
    {
      g_string_free (scanner->queue[i].text, TRUE);
      g_string_free (scanner->queue[i].caption, TRUE);
    }
  motley_lines_free (scanner->lines);
  g_clear_error (&scanner->error);
  g_free (scanner->name);
  g_free (scanner);
}

static gboolean
read_line (MotleyScanner *scanner, MotleyRawLine *line)
{
  MotleyTextPlace place = scanner->place;
  GError *error = NULL;

  if (scanner->error != NULL)
    return FALSE;
  if (place.offset >= scanner->horizon)
    {
      scanner->met_horizon = TRUE;
      return FALSE;
    }
  if (!motley_lines_read (scanner->lines, &place, line, &error))
    return error != NULL &&
           motley_scanner_take_error (scanner,
                                      error->domain == MOTLEY_ERROR ? place.n_lines + 1 : 0, error);
  scanner->place = place;
  if (line->offset + line->length > scanner->horizon)
    {
      scanner->met_horizon = TRUE;
      for (line->length = scanner->horizon - MIN (line->offset, scanner->horizon);
           line->length > 0 && g_ascii_isalnum (line->text[line->length]);)
        line->length--;
    }
  return TRUE;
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
  return is_made_of (text, SEPARATORS "-=+:*#_~") &&
         (strstr (text, "--") || strstr (text, "==") || strstr (text, "-+") ||
          strstr (text, "***") || strstr (text, "###") || strstr (text, "~~~") ||
          strstr (text, "_____") || (strstr (text, "-|-") && strpbrk (text, "*_") == NULL));
}

/* Returns whether the line was a comment and nothing else, which then becomes @caption. */
static gboolean
strip_comment (MotleyScanner *scanner, GString *text, GString *caption)
{
  const char *comment;
  gboolean is_alone;

  if (memchr (text->str, '#', text->len) == NULL ||
      (comment = motley_spelling_find_comment (text->str, scanner->spelling)) == NULL)
    return FALSE;
  scanner->saw_doubtful_hash |= motley_spelling_may_be_gap (comment);
  is_alone = comment == text->str + strspn (text->str, SEPARATORS);
  if (is_alone)
    g_string_assign (caption, comment + strspn (comment, "# \t"));
  g_string_truncate (text, comment - text->str);
  return is_alone;
}

static gboolean
queue_line (MotleyScanner *scanner)
{
  Line *line = &scanner->queue[(scanner->first + scanner->n_queued) % MOTLEY_SCANNER_LOOKAHEAD];
  GString *text = line->text;
  guint n_comments = 0; /* in a row, just above */
  MotleyRawLine raw;

  line->before = scanner->place;
  line->follows_blank = FALSE;
  if (scanner->n_holds == 0)
    motley_lines_forget (scanner->lines, scanner->queue[scanner->first].before.offset);

  while (line->start = scanner->place, read_line (scanner, &raw))
    {
      gboolean is_comment;
      gsize length;

      g_string_append_len (g_string_truncate (text, 0), raw.text, raw.length);
      if (!raw.is_ascii)
        motley_typography_simplify (text);
      is_comment = strip_comment (scanner, text, line->caption);
      scanner->saw_semicolon |= scanner->n_holds > 0 && strchr (text->str, ';') != NULL;
      if (scanner->spelling != MOTLEY_SPELLING_USUAL && !is_rule (text->str))
        motley_spelling_apply (scanner->spelling, text);
      if (is_made_of (text->str, SEPARATORS) || is_rule (text->str))
        {
          n_comments = is_comment ? n_comments + 1 : 0;
          line->follows_blank = TRUE;
          continue;
        }

      length = text->len;
      g_string_set_size (text, length + MOTLEY_SCANNER_PADDING);
      memset (text->str + length, 0, MOTLEY_SCANNER_PADDING);
      if (n_comments != 1 && line->caption->len > 0)
        g_string_truncate (line->caption, 0);
      line->used = 0;
      scanner->n_queued++;
      return TRUE;
    }

  /* So that a bookmark made at the end still has the dropped lines before it. */
  scanner->place = line->before;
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
    {
      scanner->line = scanner->queue[scanner->first].start.n_lines + 1;
      scanner->follows_blank = scanner->queue[scanner->first].follows_blank;
    }
  return text;
}

gboolean
motley_scanner_is_paused (MotleyScanner *scanner)
{
  return scanner->n_queued == 0 && scanner->error == NULL &&
         motley_lines_is_paused (scanner->lines, &scanner->place);
}

void
motley_scanner_advance (MotleyScanner *scanner, const char *rest)
{
  Line *line = &scanner->queue[scanner->first];

  line->used = rest - line->text->str;
  line->follows_blank &= line->used == 0;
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

gboolean
motley_scanner_is_mid_line (const MotleyScanner *scanner)
{
  return scanner->n_queued > 0 && scanner->queue[scanner->first].used > 0;
}

guint64
motley_scanner_get_line (const MotleyScanner *scanner)
{
  return scanner->line;
}

gboolean
motley_scanner_follows_blank (const MotleyScanner *scanner)
{
  return scanner->follows_blank;
}

const char *
motley_scanner_get_caption (const MotleyScanner *scanner)
{
  const Line *line = &scanner->queue[scanner->first];

  return scanner->n_queued > 0 && line->used == 0 && line->caption->len > 0 ? line->caption->str
                                                                            : NULL;
}

MotleyBookmark
motley_scanner_hold (MotleyScanner *scanner)
{
  const Line *line = &scanner->queue[scanner->first];

  scanner->n_holds++;
  if (scanner->n_queued == 0)
    return (MotleyBookmark){ scanner->place, 0, scanner->line };
  return (MotleyBookmark){ line->before, line->used, scanner->line };
}

void
motley_scanner_release (MotleyScanner *scanner)
{
  scanner->n_holds--;
}

void
motley_scanner_rewind (MotleyScanner *scanner, const MotleyBookmark *bookmark)
{
  Line *line = &scanner->queue[scanner->first];

  g_clear_error (&scanner->error);
  scanner->place = bookmark->place;
  scanner->line = bookmark->line;
  scanner->n_queued = 0;
  scanner->met_horizon = FALSE;
  if (bookmark->used > 0 && queue_line (scanner))
    {
      line->used = MIN (bookmark->used, strlen (line->text->str));
      line->follows_blank = FALSE;
    }
}

void
motley_scanner_set_spelling (MotleyScanner *scanner, MotleySpelling spelling)
{
  MotleyBookmark here;

  if (spelling == scanner->spelling)
    return;
  here = motley_scanner_hold (scanner);
  scanner->spelling = spelling;
  motley_scanner_rewind (scanner, &here);
  motley_scanner_release (scanner);
}

gboolean
motley_scanner_saw_doubtful_hash (const MotleyScanner *scanner)
{
  return scanner->saw_doubtful_hash;
}

gboolean
motley_scanner_saw_semicolon (const MotleyScanner *scanner)
{
  return scanner->saw_semicolon;
}

void
motley_scanner_set_horizon (MotleyScanner *scanner, gsize n_bytes)
{
  scanner->horizon = n_bytes == G_MAXSIZE ? G_MAXUINT64 : n_bytes;
}

gboolean
motley_scanner_met_horizon (const MotleyScanner *scanner)
{
  return scanner->met_horizon && scanner->n_queued == 0;
}

gboolean
motley_scanner_read_raw (MotleyScanner *scanner, MotleyRawLine *line)
{
  if (scanner->n_queued > 0)
    scanner->place = scanner->queue[scanner->first].start;
  scanner->n_queued = 0;
  if (!read_line (scanner, line))
    return FALSE;
  scanner->line = scanner->place.n_lines;
  scanner->raw_end = line->offset + line->length;
  return TRUE;
}

void
motley_scanner_unread_raw (MotleyScanner *scanner, gsize n_bytes)
{
  if (n_bytes > 0)
    scanner->place = (MotleyTextPlace){ scanner->raw_end - n_bytes, scanner->line - 1, FALSE };
}

gboolean
motley_scanner_take_error (MotleyScanner *scanner, guint64 line, GError *error)
{
  if (scanner->error != NULL)
    g_error_free (error);
  else
    {
      scanner->error = error;
      scanner->error_line = line;
    }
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
  return motley_scanner_take_error (scanner, scanner->line, error);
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
  g_autofree char *cause = NULL;

  if (scanner->error == NULL)
    return TRUE;
  cause = g_utf8_make_valid (scanner->error->message, -1);
  g_set_error_literal (error, scanner->error->domain, scanner->error->code, cause);
  if (scanner->name != NULL && scanner->error_line == 0)
    g_prefix_error (error, "%s: ", scanner->name);
  else if (scanner->name != NULL)
    g_prefix_error (error, "%s:%" G_GUINT64_FORMAT ": ", scanner->name, scanner->error_line);
  return FALSE;
}

const GError *
motley_scanner_get_error (const MotleyScanner *scanner)
{
  return scanner->error;
}
