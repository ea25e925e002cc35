#pragma once

#include "ui/board/painter.h"
#include "ui/slices/stack.h"

/* A larger slice is drawn from a sample of its tiles. */
#define MOTLEY_PLATE_SAMPLES 32

/* What every plate of one picture has in common. */
typedef struct
{
  GtkWidget *widget;
  const MotleyBoard *board;
  const MotleyCut *cut;
  const MotleyStack *stack;
  const MotleyPainter *painter;
} MotleyPlateScene;

/* The drawing of one slice, kept until its tiles change. All zeros is an empty one. */
typedef struct
{
  GdkTexture *texture;
  cairo_surface_t *top; /* the tiles alone, so that a move redraws only its own */
  gboolean chosen;
  gint32 tiles[MOTLEY_PLATE_SAMPLES * MOTLEY_PLATE_SAMPLES];
} MotleyPlate;

/* Forgets the drawing, as is needed after a change to anything but the tiles. */
void motley_plate_clear (MotleyPlate *plate);

/* The plate for @slice, with @lifted_tile left out. */
GdkTexture *motley_plate_draw (MotleyPlate *plate,
                               const MotleyPlateScene *scene,
                               guint slice,
                               gboolean chosen,
                               gint32 lifted_tile);

/* Draws one tile, centred on the origin. */
void motley_plate_draw_loose_tile (cairo_t *cr, const MotleyPlateScene *scene, gint32 tile);
