/* Large boards are nothing but numbers, so reading and writing them sets the pace. */

#include "formats/text/digits.h"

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
  digits &= EACH_BYTE (0x0F);
  digits = (digits * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FF;
  digits = (digits * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFF;
  return digits * (1 + (G_GUINT64_CONSTANT (10000) << 32)) >> 32;
}

/* One bit for each of 64 bytes, set where the byte is not a digit. */
static inline guint64
find_non_digits (const char *text)
{
  guint64 mask = 0;

  for (guint i = 0; i < 64; i += 8)
    {
      guint64 digits = load_eight (text + i) ^ EACH_BYTE ('0');
      guint64 others = (digits | (digits + EACH_BYTE (0x80 - 10))) & EACH_BYTE (0x80);

      /* The product gathers the top bit of every byte in its own top byte. */
      mask |= others * 0x0002040810204081 >> 56 << i;
    }
  return mask;
}

/* The ends of the numbers are found a block ahead, so that no number waits for the one before. */
guint
motley_digits_read (const char **cursor, gint32 *numbers, guint max)
{
  const char *start = *cursor;
  gboolean is_regular = TRUE;
  guint count = 0;

  for (const char *block = start; is_regular; block += 64)
    {
      guint64 ends = find_non_digits (block);

      for (is_regular = ends != 0; is_regular && ends != 0; ends &= ends - 1)
        {
          const char *end = block + __builtin_ctzll (ends);
          gsize length = end - start;

          if (length - 1 >= 8 || count == max || (*end != ' ' && *end != '\0'))
            is_regular = FALSE;
          else
            {
              numbers[count++] = join_digits (load_eight (start) << (64 - 8 * length));
              start = end + 1;
            }
        }
    }
  *cursor = start - (count > 0);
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
