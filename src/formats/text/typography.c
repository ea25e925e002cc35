#include "formats/text/typography.h"

#define MINUS_SIGN 0x2212
#define EMOJI_SELECTOR 0xFE0F
#define FIRST_BOX_DRAWING 0x2500
#define LAST_BOX_DRAWING 0x257F

static gboolean
is_one_of (gunichar c, const char *characters)
{
  return g_utf8_strchr (characters, -1, c) != NULL;
}

/* Returns 0 for a character that cannot be seen. */
static gunichar
simplify (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (c == '\t' || (c >= ' ' && c < 0x80))
    return c;
  if (type == G_UNICODE_FORMAT || type == G_UNICODE_CONTROL || c == EMOJI_SELECTOR)
    return 0;
  if (type == G_UNICODE_SPACE_SEPARATOR)
    return ' ';
  if (type == G_UNICODE_DASH_PUNCTUATION || c == MINUS_SIGN)
    return '-';
  if (type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION)
    return is_one_of (c, "‘’") ? '\'' : '"';
  if (type == G_UNICODE_DECIMAL_NUMBER)
    return '0' + g_unichar_digit_value (c);
  if (c >= FIRST_BOX_DRAWING && c <= LAST_BOX_DRAWING)
    return is_one_of (c, "│┃║") ? '|' : '=';
  if (g_unichar_iswide (c) &&
      g_unichar_fully_decompose (c, TRUE, plain, G_N_ELEMENTS (plain)) == 1 && plain[0] < 0x80)
    return plain[0];
  return c;
}

void
motley_typography_simplify (GString *line)
{
  g_autofree char *text = g_utf8_make_valid (line->str, line->len);

  g_string_truncate (line, 0);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = simplify (g_utf8_get_char (at));

      if (c != 0)
        g_string_append_unichar (line, c);
    }
}
