#pragma once

#include "core/solution.h"

/* What is known of one case of a file. All of it is borrowed. */
typedef struct
{
  const char *name; /* nullable */
  const MotleyBoard *board;
  const MotleySolution *solution; /* NULL if the board is unsolvable, or not solved yet */
} MotleyCaseResult;

/* Appends @text as one quoted field, which no spreadsheet takes for a formula. */
void motley_csv_append_text (GString *table, const char *text);

/* A table for a spreadsheet, in which no name can become a formula. */
GBytes *motley_results_to_csv (const MotleyCaseResult *results, guint n_results);

/* One answer for each case, as `motley-cli verify --verdicts` reads them. A case that is not solved
 * yet keeps its place, and counts as having no answer. */
GBytes *motley_results_to_answers (const MotleyCaseResult *results, guint n_results);
