#pragma once

#include <glib.h>

/* How slides are written. Flips have one notation, and ignore this. */
typedef enum
{
  MOTLEY_NOTATION_ANY,     /* reading: whatever is unambiguous; writing: the next */
  MOTLEY_NOTATION_TILE,    /* letters for the way the tile goes */
  MOTLEY_NOTATION_GAP,     /* letters for the way the gap goes */
  MOTLEY_NOTATION_NUMBERS, /* the numbers of the tiles moved */
} MotleyNotation;
