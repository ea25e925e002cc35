/* Large boards are nothing but numbers, so reading and writing them sets the pace. */

#include "formats/digits.h"

#define EACH_BYTE(byte) (G_MAXUINT64 / 0xFF * (byte))
#define MAX_NUMBER_LENGTH (sizeof "-2147483648")

static inline guint64
load_eight (const char *text)
{
  guint64 bytes;

  memcpy (&bytes, text, sizeof bytes);
  return GUINT64_FROM_LE (bytes);
}

/* Eight digits, the first in the lowest byte, by joining neighbours three times. */
static inline guint32
join_digits (guint64 digits)
{
  digits = (digits * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FF;
  digits = (digits * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFF;
  return digits * (1 + (G_GUINT64_CONSTANT (10000) << 32)) >> 32;
}

guint
motley_digits_read (const char **cursor, gint32 *numbers, guint max)
{
  const char *at = *cursor, *end = at;
  guint count = 0;

  while (count < max)
    {
      guint64 digits = load_eight (at) ^ EACH_BYTE ('0');
      guint64 others = (digits | (digits + EACH_BYTE (0x76))) & EACH_BYTE (0x80);
      guint length = others != 0 ? __builtin_ctzll (others) / 8 : 0;

      if (length == 0 || (at[length] != ' ' && at[length] != '\0'))
        break;
      numbers[count++] = join_digits (digits << (64 - 8 * length));
      end = at + length;
      at = end + 1;
    }
  *cursor = end;
  return count;
}

void
motley_digits_write (GString *text, const gint32 *numbers, guint count, char separator)
{
  for (guint i = 0; i < count; i++)
    {
      char buffer[MAX_NUMBER_LENGTH], *start = buffer + sizeof buffer;
      guint32 rest = ABS (numbers[i]);

      do
        *--start = '0' + rest % 10;
      while ((rest /= 10) > 0);
      if (numbers[i] < 0)
        *--start = '-';
      if (i > 0)
        *--start = separator;
      g_string_append_len (text, start, buffer + sizeof buffer - start);
    }
}
