#pragma once

#include "formats/results.h"
#include "game/document.h"

/* motley_results_to_csv() or motley_results_to_answers(). */
typedef GBytes *(*MotleyResultsFunc) (const MotleyCaseResult *results, guint n_results);

/* Writes what is known of @document's cases now, on the storage thread, and never over the file
 * that they were imported from. */
void motley_results_file_write_async (MotleyDocument *document,
                                      MotleyResultsFunc format,
                                      GFile *file,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Returns the file, which @result owns, or NULL. @n_unsolved counts the cases that could have had a
 * solution in it, and do not. */
GFile *motley_results_file_write_finish (GAsyncResult *result, guint *n_unsolved, GError **error);
