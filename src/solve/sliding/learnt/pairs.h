#pragma once

#include "core/shape.h"

/* What the learnt score sees of a cell, its symbol: the gap, a wall, or the offset from the cell to
 * its tile's home, with each coordinate cut down to a few steps. */
#define MOTLEY_SYMBOL_GAP 0
#define MOTLEY_SYMBOL_WALL 1
#define MOTLEY_FIRST_TILE_SYMBOL 2
#define MOTLEY_N_SYMBOLS 128

/* A link leads from a cell to one nearby. The first ones are the gap's ways, in the order of
 * MotleyWay, and XOR 1 turns any link round. */
#define MOTLEY_FLAT_LINKS 12
#define MOTLEY_SOLID_LINKS 18
#define MOTLEY_MAX_LINKS 18

/* Numbers the pairs of linked symbols. Pairs that are mirror images or turns of each other share a
 * number, and so a weight. */
typedef struct
{
  guint n_axes;
  int reach; /* the longest offset along an axis that symbols tell apart */
  guint n_links;
  int links[MOTLEY_MAX_LINKS][MOTLEY_N_AXES];

  guint n_numbers;
  guint16 (*numbers)[MOTLEY_N_SYMBOLS]; /* by symbol · n_links + link, and by the linked symbol */
} MotleyPairs;

/* For 2 or 3 axes. They last as long as the program. */
const MotleyPairs *motley_pairs_get (guint n_axes);

/* These three take the number of axes, which is a constant in the beams' inner loops. */
static inline guint
motley_pairs_count_links (guint n_axes)
{
  return n_axes == 2 ? MOTLEY_FLAT_LINKS : MOTLEY_SOLID_LINKS;
}

static inline int
motley_pairs_get_reach (guint n_axes)
{
  return n_axes == 2 ? 5 : 2;
}

static inline guint8
motley_pairs_find_symbol (guint n_axes, const int offset[MOTLEY_N_AXES])
{
  int reach = motley_pairs_get_reach (n_axes), symbol = 0;

  for (guint axis = n_axes; axis-- > 0;)
    symbol = symbol * (2 * reach + 1) + reach + CLAMP (offset[axis], -reach, reach);
  return MOTLEY_FIRST_TILE_SYMBOL + symbol;
}

/* Fills @symbols with what each looks like to someone whose three axes point the @ways. */
void motley_pairs_turn_symbols (const MotleyPairs *pairs, const guint8 *ways, guint8 *symbols);

static inline guint
motley_pairs_get_number (const MotleyPairs *pairs, guint symbol, guint link, guint other)
{
  return pairs->numbers[symbol * pairs->n_links + link][other];
}

/* Numbers an offset by its coordinates' sizes, whatever their signs and order. */
#define MOTLEY_N_OFFSETS 512
guint motley_pairs_number_offset (const MotleyPairs *pairs, const int offset[MOTLEY_N_AXES]);
