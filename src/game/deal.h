#pragma once

#include "core/shape.h"

/* The choices that a deal is made from: a shape, a depth and a seed. */

/* Reads a plain header, with or without the name of a goal: "slide 3x3 snail". */
gboolean motley_parse_header (const char *header, MotleyShape *shape, GError **error);

/* How many random moves make an easy scramble of @shape. */
guint motley_easy_depth (const MotleyShape *shape);

/* Whether @text is a seed and nothing else, as in "1234" or "Seed 1234". */
gboolean motley_parse_seed (const char *text, gsize length, guint64 *seed);

/* Short enough to read aloud. */
guint64 motley_fresh_seed (void);
