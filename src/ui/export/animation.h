#pragma once

#include "ui/export/export.h"

/* The solution as a GIF that loops. It blocks. */
GBytes *motley_animation_draw (MotleyExport *export, GCancellable *cancellable, GError **error);

/* How long one loop lasts. */
guint64 motley_animation_measure_milliseconds (const MotleyExport *export);
