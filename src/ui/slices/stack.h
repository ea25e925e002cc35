#pragma once

#include <cairo.h>
#include <graphene.h>

#include "ui/board/cut.h"

#define MOTLEY_MAX_PLATES 11

/* Where the slices of an exploded box go, as plates one above another, seen without perspective. */
typedef struct
{
  cairo_matrix_t projection; /* from a slice's columns and rows to pixels from its plate's centre */
  int plate_width, plate_height;
  float centre_x;

  /* From the top down. A tall box shows only some of its slices. */
  guint n_plates;
  guint slices[MOTLEY_MAX_PLATES];
  float centre_y[MOTLEY_MAX_PLATES];
} MotleyStack;

typedef struct
{
  double turn; /* about the upright axis, in radians */
  double tilt; /* how much of a plate's depth shows: 0 edge on, 1 from above */
} MotleyAngle;

/* The slices @chosen and @other are always among the plates, and @chosen is never hidden. */
void motley_stack_compute (MotleyStack *stack,
                           const MotleyCut *cut,
                           MotleyAngle angle,
                           const graphene_rect_t *room,
                           guint chosen,
                           guint other);

/* The centre of a cell; FALSE if its slice has no plate. */
gboolean motley_stack_locate (const MotleyStack *stack, MotleyPlace place, graphene_point_t *point);

/* The slice of the topmost plate under a point, or else of the nearest. */
guint motley_stack_pick (const MotleyStack *stack, const MotleyCut *cut, double x, double y);
