#pragma once

#include <glib.h>

/* Reads up to @max numbers for as long as they are spelt as programs print them: at most eight
 * digits, and one space or the end of the line after each. Moves *@cursor to the end of the last
 * one, and returns how many there were. The text is a line from the scanner, with its padding. */
guint motley_digits_read (const char **cursor, gint32 *numbers, guint max);

/* Appends the numbers with @separator between them. */
void motley_digits_write (GString *text, const gint32 *numbers, guint count, char separator);
