#include "solve/sliding/learnt/pairs.h"

#define MAX_SYMMETRIES 48

/* What a symmetry of the grid does to symbols and links. */
typedef struct
{
  guint8 symbols[MOTLEY_N_SYMBOLS];
  guint8 links[MOTLEY_MAX_LINKS];
} Symmetry;

guint
motley_pairs_number_offset (const MotleyPairs *pairs, const int offset[MOTLEY_N_AXES])
{
  int x = ABS (offset[0]), y = ABS (offset[1]), z = ABS (offset[2]);
  int most = MAX (MAX (x, y), z), least = MIN (MIN (x, y), z), middle = x + y + z - most - least;

  if (pairs->n_axes == 2)
    return MIN (most, 31) * 16 + MIN (middle, 15);
  return MIN (most, 15) * 32 + MIN (middle, 7) * 4 + MIN (least, 3);
}

/* Returns FALSE past the last symbol. */
static gboolean
find_offset (const MotleyPairs *pairs, guint symbol, int offset[MOTLEY_N_AXES])
{
  int span = 2 * pairs->reach + 1, rest = (int) symbol - MOTLEY_FIRST_TILE_SYMBOL;

  offset[2] = 0;
  for (guint axis = 0; axis < pairs->n_axes; axis++, rest /= span)
    offset[axis] = rest % span - pairs->reach;
  return rest == 0;
}

/* The cells within two steps, the nearest first. */
static void
list_links (MotleyPairs *pairs)
{
  guint n_listed = 0;
  int link[MOTLEY_N_AXES];

  for (int square = 1; n_listed < pairs->n_links; square++)
    for (guint symbol = motley_pairs_find_symbol (pairs->n_axes, (int[]){ 0, 0, 0 });
         find_offset (pairs, symbol, link); symbol++)
      if (link[0] * link[0] + link[1] * link[1] + link[2] * link[2] == square && square != 3)
        {
          for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
            {
              pairs->links[n_listed][axis] = -link[axis];
              pairs->links[n_listed + 1][axis] = link[axis];
            }
          n_listed += 2;
        }
}

static void
transform (const int *vector, const guint *order, guint mirrors, int image[MOTLEY_N_AXES])
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    image[axis] = mirrors >> axis & 1 ? -vector[order[axis]] : vector[order[axis]];
}

static void
transform_symbols (const MotleyPairs *pairs, const guint *order, guint mirrors, guint8 *symbols)
{
  int offset[MOTLEY_N_AXES], image[MOTLEY_N_AXES];

  symbols[MOTLEY_SYMBOL_GAP] = MOTLEY_SYMBOL_GAP;
  symbols[MOTLEY_SYMBOL_WALL] = MOTLEY_SYMBOL_WALL;
  for (guint symbol = MOTLEY_FIRST_TILE_SYMBOL; find_offset (pairs, symbol, offset); symbol++)
    {
      transform (offset, order, mirrors, image);
      symbols[symbol] = motley_pairs_find_symbol (pairs->n_axes, image);
    }
}

static Symmetry
make_symmetry (const MotleyPairs *pairs, const guint *order, guint mirrors)
{
  Symmetry symmetry = { 0 };
  int image[MOTLEY_N_AXES];

  transform_symbols (pairs, order, mirrors, symmetry.symbols);
  for (guint link = 0; link < pairs->n_links; link++)
    {
      transform (pairs->links[link], order, mirrors, image);
      while (memcmp (pairs->links[symmetry.links[link]], image, sizeof image) != 0)
        symmetry.links[link]++;
    }
  return symmetry;
}

/* A pair keeps its number under every symmetry, and when seen from its other end. */
static void
number_images (MotleyPairs *pairs, const Symmetry *symmetries, guint one, guint link, guint other)
{
  guint n_symmetries = pairs->n_axes == 2 ? 8 : MAX_SYMMETRIES;

  for (const Symmetry *symmetry = symmetries; symmetry < symmetries + n_symmetries; symmetry++)
    {
      guint from = symmetry->symbols[one], to = symmetry->symbols[other];

      pairs->numbers[from * pairs->n_links + symmetry->links[link]][to] = pairs->n_numbers;
      pairs->numbers[to * pairs->n_links + (symmetry->links[link] ^ 1)][from] = pairs->n_numbers;
    }
  pairs->n_numbers++;
}

static MotleyPairs *
pairs_new (guint n_axes)
{
  static const guint orders[][MOTLEY_N_AXES] = { { 0, 1, 2 }, { 1, 0, 2 }, { 0, 2, 1 },
                                                 { 2, 0, 1 }, { 1, 2, 0 }, { 2, 1, 0 } };
  MotleyPairs *pairs = g_new0 (MotleyPairs, 1);
  Symmetry symmetries[MAX_SYMMETRIES];
  guint n_symbols;

  pairs->n_axes = n_axes;
  pairs->reach = motley_pairs_get_reach (n_axes);
  pairs->n_links = motley_pairs_count_links (n_axes);
  list_links (pairs);
  for (guint i = 0; i < (n_axes == 2 ? 8 : MAX_SYMMETRIES); i++)
    symmetries[i] = make_symmetry (pairs, orders[i >> n_axes], i % (1 << n_axes));

  /* Number 0 is left for the symbols that are not in use. */
  n_symbols = motley_pairs_find_symbol (pairs->n_axes, (int[]){ G_MAXINT, G_MAXINT, G_MAXINT }) + 1;
  pairs->numbers = g_malloc0_n (MOTLEY_N_SYMBOLS * pairs->n_links, sizeof *pairs->numbers);
  pairs->n_numbers = 1;
  for (guint one = 0; one < n_symbols; one++)
    for (guint link = 0; link < pairs->n_links; link++)
      for (guint other = 0; other < n_symbols; other++)
        if (motley_pairs_get_number (pairs, one, link, other) == 0)
          number_images (pairs, symmetries, one, link, other);
  return pairs;
}

const MotleyPairs *
motley_pairs_get (guint n_axes)
{
  static MotleyPairs *made[MOTLEY_N_AXES + 1];

  if (g_once_init_enter (&made[n_axes]))
    g_once_init_leave (&made[n_axes], pairs_new (n_axes));
  return made[n_axes];
}

void
motley_pairs_turn_symbols (const MotleyPairs *pairs, const guint8 *ways, guint8 *symbols)
{
  guint order[MOTLEY_N_AXES], mirrors = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      order[axis] = ways[axis] / 2;
      mirrors |= (ways[axis] % 2 == 0) << axis;
    }
  transform_symbols (pairs, order, mirrors, symbols);
}
