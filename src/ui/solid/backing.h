#pragma once

#include "ui/solid/solid-painter.h"

/* The drawing of a solid, kept in square patches. While the box is not turning, a move redraws and
 * repaints only the patches that it touches. */
typedef struct MotleyBacking MotleyBacking;

/* @widget outlives the result. */
MotleyBacking *motley_backing_new (GtkWidget *widget);
void motley_backing_free (MotleyBacking *backing);

/* @before is the solid last drawn, or NULL if anything but its blocks has changed since. */
void motley_backing_update (MotleyBacking *backing,
                            const MotleySolid *solid,
                            const MotleySolid *before,
                            const MotleyPainter *painter);

void motley_backing_snapshot (MotleyBacking *backing, GtkSnapshot *snapshot);
