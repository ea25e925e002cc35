#pragma once

#include "ui/board/flat/cell.h"

/* The square widget that draws one item of a grid. */
#define MOTLEY_TYPE_TILE (motley_tile_get_type ())
G_DECLARE_FINAL_TYPE (MotleyTile, motley_tile, MOTLEY, TILE, GtkWidget)

/* Makes tiles for a model of MotleyCell. @painter outlives them. */
GtkListItemFactory *motley_tile_factory_new (const MotleyPainter *painter);
