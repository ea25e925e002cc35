#pragma once

#include "ui/board/palette.h"

/* All that decides how one cell is drawn. */
typedef struct
{
  gint32 tile;
  GdkRGBA color;
  gboolean empty; /* the gap, or a cell whose tile is drawn in motion */
  gboolean settled;
  guint group; /* in an explanation; 0 for none */
} MotleyLook;

/* Draws tiles and the marks around them. A board's cells share one. */
typedef struct
{
  MotleyPalette palette;
  PangoLayout *text;
  guint n_digits; /* of the board's longest numeral, which sets the size of them all */
} MotleyPainter;

MotleyLook motley_look_for_tile (const MotleyBoard *board, gint32 tile, guint cell);
gboolean motley_look_equal (const MotleyLook *a, const MotleyLook *b);

/* The part of a cell that its tile covers. */
GskRoundedRect motley_tile_outline (const graphene_rect_t *cell);

void motley_paint_tile (const MotleyPainter *painter,
                        GtkSnapshot *snapshot,
                        const graphene_rect_t *cell,
                        const MotleyLook *look);

/* The font of motley_paint_text(). The caller unrefs it. */
PangoFont *motley_painter_load_font (const MotleyPainter *painter, float size);

/* Bold, @size pixels high, and centred on @centre. */
void motley_paint_text (const MotleyPainter *painter,
                        GtkSnapshot *snapshot,
                        graphene_point_t centre,
                        float size,
                        GdkRGBA color,
                        const char *text);

void motley_paint_fill (GtkSnapshot *snapshot, const GskRoundedRect *shape, GdkRGBA color);
void motley_paint_border (GtkSnapshot *snapshot,
                          const GskRoundedRect *shape,
                          float width,
                          GdkRGBA color);
void
motley_paint_disc (GtkSnapshot *snapshot, graphene_point_t centre, float radius, GdkRGBA color);

/* A disc with a chevron that points @degrees clockwise from the right. */
void motley_paint_arrow (const MotleyPainter *painter,
                         GtkSnapshot *snapshot,
                         graphene_point_t centre,
                         float radius,
                         float degrees);

/* An outline around the tiles in @cells. */
void motley_paint_ring (GtkSnapshot *snapshot,
                        const graphene_rect_t *cells,
                        float weight,
                        GdkRGBA color);
