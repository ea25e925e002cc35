#pragma once

#include "ui/board/coloring.h"
#include "ui/board/lettering.h"
#include "ui/pictures/picture.h"

/* What the player has chosen for the tiles. */
typedef struct
{
  MotleyColoring coloring;
  MotleyPicture *picture; /* or NULL */
  gboolean numbers;       /* on a picture */
} MotleyTileStyle;

/* All that decides how one cell is drawn. */
typedef struct
{
  gint32 tile;
  GdkRGBA color;
  MotleyPiece piece;
  guint group;         /* in an explanation; 0 for none */
  guint empty : 1;     /* the gap, or a cell whose tile is drawn in motion */
  guint settled : 1;   /* at home */
  guint kept : 1;      /* a lesson says that it must stay put */
  guint pencilled : 1; /* in the editor, and not yet typed */
  guint framed : 1;    /* its piece needs the colour to tell its layer */
  guint seamless : 1;  /* part of a finished picture */
  guint hurried : 1;   /* moving too fast for its piece to need smoothing */
} MotleyLook;

/* Draws tiles. A board's cells share one, and only one thread uses it at a time. */
typedef struct
{
  MotleyPalette palette;
  MotleyTileStyle style;
  guint n_digits; /* of the board's longest numeral, which sets the size of them all */
  MotleyLettering lettering;
} MotleyPainter;

/* It starts with the light palette and the usual style. */
void motley_painter_init (MotleyPainter *painter, PangoContext *context);
void motley_painter_clear (MotleyPainter *painter);

/* Each returns whether that was a change. */
gboolean motley_painter_set_style (MotleyPainter *painter, const MotleyTileStyle *style);
gboolean motley_painter_follow_theme (MotleyPainter *painter, GtkWidget *widget);

void motley_painter_suit_board (MotleyPainter *painter, const MotleyBoard *board);

/* Of @tile when it lies at @cell, which may be MOTLEY_NO_CELL. */
MotleyLook motley_painter_get_look (const MotleyPainter *painter,
                                    const MotleyBoard *board,
                                    gint32 tile,
                                    guint cell);
gboolean motley_look_equal (const MotleyLook *a, const MotleyLook *b);

/* The part of some cells that their tiles cover, and the radius of its corners. */
graphene_rect_t motley_tile_outline (const graphene_rect_t *cells);
float motley_tile_radius (const graphene_rect_t *cells);

void motley_paint_tile (const MotleyPainter *painter,
                        cairo_t *cr,
                        const graphene_rect_t *cell,
                        const MotleyLook *look);

/* Only what lies on a tile's colour: its piece, its numeral and its badges. */
void motley_paint_face (const MotleyPainter *painter,
                        cairo_t *cr,
                        const graphene_rect_t *cell,
                        const MotleyLook *look);
