#pragma once

#include "ui/export/export.h"

/* A PDF to print: the solution as numbered steps, one for each push, or else the board on one page.
 * It blocks. */
GBytes *motley_booklet_draw (MotleyExport *export, GCancellable *cancellable, GError **error);

/* Roughly, before any drawing. */
guint motley_booklet_estimate_pages (const MotleyExport *export);
