#pragma once

#include "ui/board/marks.h"
#include "ui/board/painter.h"

/* How marks look, in every view. Three must never be confused, so they differ in colour and shape:
 *
 *   move this next     a ring and an arrow, in the accent
 *   it belongs here    a dashed ring and a house, in the lesson's colour
 *   it can cross       a small grey sign of stacked layers, which points nowhere */

/* What a mark on @cells may cover. */
graphene_rect_t motley_mark_get_bounds (const graphene_rect_t *cells);

/* Any mark that concerns just one cell. For NEXT and ARROW a view uses the parts below. */
void motley_paint_mark (const MotleyPainter *painter,
                        cairo_t *cr,
                        const graphene_rect_t *cell,
                        const MotleyMark *mark);

/* An outline around the tiles in @cells. A @weight of 1 is the usual. */
void motley_paint_ring (cairo_t *cr, const graphene_rect_t *cells, float weight, GdkRGBA color);

/* A disc with a chevron that points @angle radians clockwise from the right. */
void motley_paint_heading (const MotleyPainter *painter,
                           cairo_t *cr,
                           graphene_point_t centre,
                           float cell_size,
                           float angle);

/* A bowed arrow between the middles of two cells, which leaves their numerals clear. */
graphene_rect_t
motley_arrow_get_bounds (graphene_point_t from, graphene_point_t to, float cell_size);
void motley_paint_arrow (const MotleyPainter *painter,
                         cairo_t *cr,
                         graphene_point_t from,
                         graphene_point_t to,
                         float cell_size,
                         GdkRGBA color);

/* The colour of an ARROW mark. */
GdkRGBA motley_arrow_get_color (const MotleyPainter *painter, const MotleyMark *mark);
