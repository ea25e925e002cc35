#pragma once

#include <glib.h>

/* Rewrites what word processors and web pages put in place of ASCII: fancy spaces, minus signs,
 * quotes, wide digits and table borders. Afterwards @line is valid UTF-8. */
void motley_typography_simplify (GString *line);
