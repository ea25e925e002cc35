#pragma once

#include "ui/board/cut.h"
#include "ui/board/painter.h"

/* A rectangle of one slice. */
typedef struct
{
  MotleyPlace first;
  guint n_columns, n_rows;
} MotleyMosaicArea;

/* Turns tiles into plain colours, quickly enough for a million on each frame. The image should
 * have one pixel for each of the screen's: scaling would blur it, and is slow without a GPU. */
cairo_surface_t *motley_mosaic_render (const MotleyPainter *painter,
                                       const MotleyBoard *board,
                                       const MotleyCut *cut,
                                       MotleyMosaicArea area,
                                       int width,
                                       int height);

/* Stretches a whole slice over @rect, from at most @most_samples of its tiles each way. */
void motley_mosaic_paint (const MotleyPainter *painter,
                          cairo_t *cr,
                          const MotleyBoard *board,
                          const MotleyCut *cut,
                          guint slice,
                          const graphene_rect_t *rect,
                          guint most_samples);
