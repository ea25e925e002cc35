#pragma once

#include "formats/boards/input.h"

/* Reads a plain header, such as "slide 4x4 gap-first", at *@cursor and moves past it. */
gboolean motley_plain_parse_header (MotleyInput *input, const char **cursor, MotleyShape *shape);

/* Writes the cells in lines of @width, each opening with @prefix. */
void
motley_plain_write_rows (GString *text, const MotleyBoard *board, guint width, const char *prefix);
