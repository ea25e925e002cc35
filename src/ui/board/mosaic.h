#pragma once

#include "ui/board/flat/layout.h"
#include "ui/board/palette.h"

/* Turns tiles into pixels, quickly enough for a million on each frame. */
typedef struct
{
  guint32 fronts[MOTLEY_MAX_SIDE];
  guint32 backs[MOTLEY_MAX_SIDE];
  guint32 gap;
  guint stride; /* homes this far apart differ by one step of the ramp */
} MotleyMosaicInks;

void motley_mosaic_inks_init (MotleyMosaicInks *inks,
                              const MotleyShape *shape,
                              const MotleyPalette *palette);

static inline guint32
motley_mosaic_inks_get_pixel (const MotleyMosaicInks *inks, const MotleyBoard *board, gint32 tile)
{
  guint step = motley_board_home (board, tile) / inks->stride;

  if (tile == 0)
    return inks->gap;
  return tile > 0 ? inks->fronts[step] : inks->backs[step];
}

/* The colours of the first panel, one pixel for each pixel of the screen: scaling a texture would
 * blur it, and is slow without a GPU. */
GdkTexture *motley_mosaic_render (const MotleyBoard *board,
                                  const MotleyLayout *layout,
                                  const MotleyPalette *palette);
