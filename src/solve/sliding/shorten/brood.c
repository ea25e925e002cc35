/* The work on a brood is cut into short loops, none of which branches on a position or waits for
 * its own last turn. So the processor has the look-ups of many children under way at once. On x86
 * the loops are compiled a second time for AVX2, which copies a state in half
 * the steps. The weights are looked up one by one even there: gathering them is slower. */

#include "solve/sliding/shorten/brood.h"

#include "core/random.h"

#ifdef __x86_64__
#define WITH_VECTORS __attribute__ ((target ("avx2")))
#define HAS_VECTORS __builtin_cpu_supports ("avx2")
#else
#define WITH_VECTORS
#define HAS_VECTORS FALSE
#endif

#define MOST_MOVES (MOTLEY_BROOD_SIZE * MOTLEY_N_SLIDES)
#define NO_WAY MOTLEY_N_SLIDES
#define N_EXITS 7
#define BLOCK 32 /* states are copied this many bytes at a time */
#define WHIM 0.5 /* the range of a whim's change to a tile's score */

G_STATIC_ASSERT (MOTLEY_PATCH_MAX_MOVES < 1 << MOTLEY_DISTANCE_BITS);

typedef guint8 Block __attribute__ ((vector_size (BLOCK)));
typedef gint16 Contacts[MOTLEY_N_SYMBOLS];

/* A tile's move in a state. */
typedef struct
{
  guint8 tile;
  guint8 source, target; /* the gap goes the other way */
  guint8 before, after;  /* the tile's symbols */
} Slide;

static void
list_exits (MotleyBrooder *brooder, guint gap)
{
  const MotleyChart *chart = &brooder->chart;

  memset (brooder->exits[gap], 0, sizeof brooder->exits[gap]);
  for (guint last = 0; last <= NO_WAY; last++)
    for (guint way = 0; way < chart->n_ways; way++)
      if (way != (last ^ 1) && chart->linked[gap][way] != chart->n_cells)
        brooder->exits[gap][last][brooder->exits[gap][last][N_EXITS]++] = way;
}

void
motley_brooder_init (MotleyBrooder *brooder, const MotleyPatch *patch)
{
  MotleyRandom random = motley_random_from_seed (0);
  guint n_cells = patch->n_cells;

  motley_chart_init (&brooder->chart, patch);
  brooder->state_size = (2 * n_cells + 2 + BLOCK - 1) / BLOCK * BLOCK;
  for (guint cell = 0; cell < n_cells; cell++)
    {
      list_exits (brooder, cell);
      for (guint tile = 0; tile < n_cells; tile++)
        brooder->symbols[tile * n_cells + cell] =
            motley_chart_get_symbol (&brooder->chart, tile, cell);
      brooder->tile_keys[cell] = motley_random_next (&random) | 1;
      brooder->cell_keys[cell] = motley_random_next (&random);
    }
}

static inline int
make_value (int score, int distance)
{
  return score * (1 << MOTLEY_DISTANCE_BITS) + distance;
}

void
motley_brooder_set_tier (MotleyBrooder *brooder, const MotleyTier *tier, guint64 whim)
{
  const MotleyChart *chart = &brooder->chart;
  MotleyRandom random = motley_random_from_seed (whim);
  int range = whim != 0 ? WHIM * MOTLEY_SCORE_UNIT : 0;

  brooder->tier = tier;
  for (guint tile = 0, entry = 0; tile < chart->n_cells; tile++)
    for (guint cell = 0; cell < chart->n_cells; cell++, entry++)
      {
        guint16 terms[MOTLEY_MAX_TILE_TERMS];
        int score = range * (int) (motley_random_next (&random) & 0xffff) >> 16;

        for (guint i = motley_chart_list_terms (chart, tile, cell, terms); i > 0; i--)
          score += tier->own_weights[terms[i - 1]];
        brooder->values[entry] = make_value (score, motley_chart_get_distance (chart, tile, cell));
      }
}

guint
motley_brooder_evaluate (const MotleyBrooder *brooder, const guint8 *state)
{
  const MotleyChart *chart = &brooder->chart;
  const MotleyPairs *pairs = chart->pairs;
  const gint16 *weights = brooder->tier->pair_weights;
  guint n_cells = chart->n_cells, value = 0, score = 0;

  /* Links come in opposite pairs, of which the second finds every two cells once. Only walls have
   * to be looked for both ways. */
  for (guint cell = 0; cell < n_cells; cell++)
    {
      const guint8 *linked = chart->linked[cell];

      value += brooder->values[state[n_cells + 1 + cell] * n_cells + cell];
      for (guint link = 0; link < pairs->n_links; link += 2)
        {
          score += weights[motley_pairs_get_number (pairs, state[cell], link + 1,
                                                    state[linked[link + 1]])];
          if (linked[link] == n_cells)
            score +=
                weights[motley_pairs_get_number (pairs, state[cell], link, MOTLEY_SYMBOL_WALL)];
        }
    }
  return value + (score << MOTLEY_DISTANCE_BITS);
}

void
motley_brood_start (MotleyBrood *brood, const MotleyBrooder *brooder)
{
  const MotleyPatch *patch = brooder->chart.patch;
  guint n_cells = patch->n_cells;
  guint8 *state = brood->states;

  memset (state, 0, brooder->state_size);
  for (guint cell = 0; cell < n_cells; cell++)
    {
      state[cell] = brooder->symbols[patch->tiles[cell] * n_cells + cell];
      state[n_cells + 1 + cell] = patch->tiles[cell];
    }
  state[n_cells] = MOTLEY_SYMBOL_WALL;
  state[2 * n_cells + 1] = patch->gap;
  brood->members[0] = (MotleyChild){ NO_WAY, 1, motley_chart_measure (&brooder->chart) };
  brood->n_members = 1;
  brood->first = 0;
}

G_ALWAYS_INLINE static inline Slide
find_slide (const MotleyBrooder *brooder, const guint8 *state, guint way)
{
  guint n_cells = brooder->chart.n_cells, gap = state[2 * n_cells + 1];
  guint source = brooder->chart.linked[gap][way], tile = state[n_cells + 1 + source];

  return (Slide){ tile, source, gap, state[source], brooder->symbols[tile * n_cells + gap] };
}

G_ALWAYS_INLINE static inline void
hatch (const MotleyBrood *restrict brood, const MotleyBrooder *restrict brooder)
{
  guint n_cells = brooder->chart.n_cells, gap_home = brooder->chart.patch->gap_home;
  gsize size = brooder->state_size, n_members = brood->n_members;
  const guint8 *restrict parents = brood->parents;
  guint8 *restrict states = brood->states + brood->first * size;
  Slide slides[MOTLEY_BROOD_SIZE];

  for (gsize i = 0; i < n_members; i++)
    {
      const guint8 *parent = parents + (brood->members[i].origin >> 3) * size;

      for (gsize done = 0; done < size; done += BLOCK)
        *(Block *) (states + i * size + done) = *(const Block *) (parent + done);
    }
  for (gsize i = 0; i < n_members; i++)
    slides[i] = find_slide (brooder, states + i * size, brood->members[i].origin & 7);
  for (gsize i = 0; i < n_members; i++, states += size)
    {
      Slide slide = slides[i];

      states[slide.target] = slide.after;
      states[slide.source] = MOTLEY_SYMBOL_GAP;
      states[n_cells + 1 + slide.target] = slide.tile;
      states[n_cells + 1 + slide.source] = gap_home;
      states[2 * n_cells + 1] = slide.source;
    }
}

/* Lists the moves as a member's number · 8 + the way. */
G_ALWAYS_INLINE static inline guint
list_moves (const MotleyBrood *brood, const MotleyBrooder *brooder, guint16 *moves)
{
  gsize size = brooder->state_size;
  const guint8 *gap = brood->states + brood->first * size + 2 * brooder->chart.n_cells + 1;
  guint n_moves = 0;

  for (guint i = 0; i < brood->n_members; i++, gap += size)
    {
      guint8 exits[8];

      memcpy (exits, brooder->exits[*gap][brood->members[i].origin & 7], sizeof exits);
      for (guint j = 0; j < sizeof exits; j++)
        moves[n_moves + j] = i << 3 | exits[j];
      n_moves += exits[N_EXITS];
    }
  return n_moves;
}

/* The child that @slide makes of @parent, but for its origin and its contacts. */
G_ALWAYS_INLINE static inline MotleyChild
begin_child (const MotleyBrooder *brooder, const MotleyChild *parent, Slide slide)
{
  const int *values = &brooder->values[slide.tile * brooder->chart.n_cells];
  const int *gap_values = &brooder->values[brooder->chart.patch->gap_home * brooder->chart.n_cells];

  return (MotleyChild){
    .hash = parent->hash + brooder->tile_keys[slide.tile] * (brooder->cell_keys[slide.target] -
                                                             brooder->cell_keys[slide.source]),
    .value = parent->value + values[slide.target] - values[slide.source] +
             gap_values[slide.source] - gap_values[slide.target],
  };
}

/* Returns how many are left. Far from the limit all are, which is quick to see. */
G_ALWAYS_INLINE static inline guint
drop_hopeless (MotleyChild *children, Slide *slides, guint count, int moves_left)
{
  guint n_kept = 0;

  while (n_kept < count && motley_value_get_distance (children[n_kept].value) <= moves_left)
    n_kept++;
  for (guint i = n_kept; i < count; i++)
    {
      gboolean has_hope = motley_value_get_distance (children[i].value) <= moves_left;

      children[n_kept] = children[i];
      slides[n_kept] = slides[i];
      n_kept += has_hope;
    }
  return n_kept;
}

G_ALWAYS_INLINE static inline int
sum_contacts (Contacts *contacts, const guint8 *linked, const guint8 *state, guint n_links)
{
  int sum = 0;

#pragma GCC unroll 24
  for (guint link = 0; link < n_links; link++)
    sum += contacts[link][state[linked[link]]];
  return sum;
}

G_ALWAYS_INLINE static inline guint
expand (const MotleyBrood *restrict brood,
        const MotleyBrooder *restrict brooder,
        int moves_left,
        MotleyChild *restrict children,
        gsize n_links)
{
  const MotleyChart *chart = &brooder->chart;
  gsize size = brooder->state_size;
  const guint8 *states = brood->states + brood->first * size;
  Contacts *contacts = brooder->tier->contacts;
  guint16 moves[MOST_MOVES + 8];
  Slide slides[MOST_MOVES];
  guint n_moves = list_moves (brood, brooder, moves), n_children;

  for (guint i = 0; i < n_moves; i++)
    slides[i] = find_slide (brooder, states + (moves[i] >> 3) * size, moves[i] & 7);
  for (guint i = 0; i < n_moves; i++)
    {
      children[i] = begin_child (brooder, &brood->members[moves[i] >> 3], slides[i]);
      children[i].origin = (brood->first << 3) + moves[i];
    }

  n_children = drop_hopeless (children, slides, n_moves, moves_left);

  for (guint i = 0; i < n_children; i++)
    {
      const guint8 *state = brood->states + (children[i].origin >> 3) * size;
      Contacts *after = contacts + slides[i].after * n_links;
      Contacts *before = contacts + slides[i].before * n_links;
      guint way = children[i].origin & 7;

      /* The state still has the tile where the gap will be. */
      int change = sum_contacts (after, chart->linked[slides[i].target], state, n_links) -
                   sum_contacts (before, chart->linked[slides[i].source], state, n_links) +
                   after[way][MOTLEY_SYMBOL_GAP] - after[way][slides[i].before];

      children[i].value += make_value (change, 0);
    }
  return n_children;
}

G_ALWAYS_INLINE static inline guint
expand_any (const MotleyBrood *brood,
            const MotleyBrooder *brooder,
            int moves_left,
            MotleyChild *children)
{
  if (brooder->chart.pairs->n_axes == 2)
    return expand (brood, brooder, moves_left, children, MOTLEY_FLAT_LINKS);
  return expand (brood, brooder, moves_left, children, MOTLEY_SOLID_LINKS);
}

WITH_VECTORS static void
hatch_with_vectors (const MotleyBrood *brood, const MotleyBrooder *brooder)
{
  hatch (brood, brooder);
}

WITH_VECTORS static guint
expand_with_vectors (const MotleyBrood *brood,
                     const MotleyBrooder *brooder,
                     int moves_left,
                     MotleyChild *children)
{
  return expand_any (brood, brooder, moves_left, children);
}

void
motley_brood_hatch (const MotleyBrood *brood, const MotleyBrooder *brooder, gboolean portable)
{
  if (HAS_VECTORS && !portable)
    hatch_with_vectors (brood, brooder);
  else
    hatch (brood, brooder);
}

guint
motley_brood_expand (const MotleyBrood *brood,
                     const MotleyBrooder *brooder,
                     int moves_left,
                     gboolean portable,
                     MotleyChild *children)
{
  if (HAS_VECTORS && !portable)
    return expand_with_vectors (brood, brooder, moves_left, children);
  return expand_any (brood, brooder, moves_left, children);
}
