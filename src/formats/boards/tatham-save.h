#pragma once

#include "formats/boards/input.h"

MotleySavedGame *motley_tatham_read_save (MotleyInput *input);

/* Reads a size such as "4x4", or "4" for the same, as Tatham's Fifteen writes it. */
gboolean motley_tatham_parse_size (MotleyInput *input, const char **cursor, MotleyShape *shape);
