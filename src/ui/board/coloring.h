#pragma once

#include "core/board.h"
#include "ui/board/palette.h"

/* A tile's colour says where its home is, so it follows any goal. */
typedef enum
{
  MOTLEY_COLORING_LAYER, /* by row on a flat board */
  MOTLEY_COLORING_ROW,
  MOTLEY_COLORING_FRINGE, /* in shells round the gap's home, in the order that people solve them */
  MOTLEY_COLORING_NONE,
} MotleyColoring;

/* By its name in the settings. */
MotleyColoring motley_coloring_from_string (const char *name);

/* A colouring worked out for one board: it sorts the homes into bands of one colour. */
typedef struct
{
  MotleyColoring coloring;
  MotleyShape shape;
  MotleyAxis axis; /* that the bands lie along; MOTLEY_N_AXES for none */
  guint core[MOTLEY_N_AXES];
  guint n_bands; /* at most MOTLEY_MAX_SIDE */
} MotleyBands;

MotleyBands motley_bands_for (MotleyColoring coloring, const MotleyBoard *board);
guint motley_bands_find (const MotleyBands *bands, guint home);
GdkRGBA motley_bands_get_color (const MotleyBands *bands, guint band);
