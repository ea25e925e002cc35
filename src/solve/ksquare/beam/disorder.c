/* Disorder is the sum of the squared distances of all 2×2 sub-grids. Squaring makes a search attend
 * to the worst of them, where a plain sum would finish some and be left with the rest all knotted.
 * The sub-grids overlap, so it is a guide and no bound.
 *
 * The table spells out the 2×2 patterns without their symmetries, to make a look-up one load. */

#include "solve/ksquare/beam/disorder.h"

#include <string.h>

#include "solve/cache/table-cache.h"
#include "solve/ksquare/exact/pattern.h"

#define VERSION 1
#define SECONDS_PER_SECTION 0.002
#define NANOSECONDS_PER_SUBGRID 2
#define N_FIRST_COLUMNS (2 * MOTLEY_N_ORBITS * MOTLEY_N_ORBITS)
#define N_SECOND_COLUMNS (N_FIRST_COLUMNS / 4) /* the first gives the orbits' parities */
#define SECTION_SIZE (N_FIRST_COLUMNS * N_SECOND_COLUMNS)

/* Four changes in disorder are summed at once, in the 16-bit lanes of a word. The bias keeps each
 * positive. */
#define MAX_DISTANCE 15
#define BIAS (2 * MAX_DISTANCE)

/* Each is the distance × 16 + which of those four flips lower it. */
typedef struct
{
  guint8 rows, columns;
} Entry;

struct MotleyDisorder
{
  guint k, n_bands;
  GBytes *table; /* for odd k, four sections: without and with the middle row, and the column */
  guint64 changes[256];
};

static inline guint
number_first (guint upper, guint lower, guint odd)
{
  return ((upper * MOTLEY_N_ORBITS + lower) * 2 + odd) * N_SECOND_COLUMNS;
}

static inline guint
number_second (guint upper, guint lower, guint odd)
{
  return (upper / 2 * (MOTLEY_N_ORBITS / 2) + lower / 2) * 2 + odd;
}

static void
fill_second_columns (Entry *entries, const MotleyBandPattern *pattern, MotleySubgrid subgrid)
{
  for (guint odd = 0; odd < 2; odd++)
    {
      /* A middle line's flip is an even permutation. */
      guint parity = subgrid.odd[0] ^ (odd && !pattern->index->shape.middle_column);

      subgrid.odd[1] = odd;
      for (guint upper = (subgrid.orbits[0][0] ^ parity) % 2; upper < MOTLEY_N_ORBITS; upper += 2)
        for (guint lower = (subgrid.orbits[0][1] ^ parity) % 2; lower < MOTLEY_N_ORBITS; lower += 2)
          {
            MotleyBandPatternEntry entry;

            subgrid.orbits[1][0] = upper;
            subgrid.orbits[1][1] = lower;
            entry = motley_band_pattern_look_up (pattern, &subgrid);
            entries[number_second (upper, lower, odd)] = (Entry){
              .rows = entry.distance << 4 | (entry.descents & 15),
              .columns = entry.distance << 4 | entry.descents >> 2 * MOTLEY_BAND_PATTERN_ROWS,
            };
          }
    }
}

static void
fill_section (Entry *entries, const MotleyBandPattern *pattern)
{
  for (guint upper = 0; upper < MOTLEY_N_ORBITS; upper++)
    for (guint lower = 0; lower < MOTLEY_N_ORBITS; lower++)
      for (guint odd = 0; odd < 2; odd++)
        {
          MotleySubgrid subgrid = { .orbits = { { upper, lower } }, .odd = { odd } };

          if (pattern->index->classes[motley_subgrid_get_key (&subgrid)] !=
              MOTLEY_BAND_PATTERN_NO_CLASS)
            fill_second_columns (&entries[number_first (upper, lower, odd)], pattern, subgrid);
        }
}

static gboolean
build (guint8 *table, MotleySearch *search, gconstpointer n_sections)
{
  g_auto (MotleyBandPatternSet) patterns = { 0 };

  for (guint section = 0; section < GPOINTER_TO_UINT (n_sections); section++)
    {
      MotleyBandPatternShape shape = { 2, 2, section / 2, section % 2 };
      const MotleyBandPattern *pattern = motley_band_pattern_set_obtain (&patterns, &shape, search);

      if (pattern == NULL || motley_search_should_stop (search))
        return FALSE;
      fill_section ((Entry *) table + section * SECTION_SIZE, pattern);
    }
  return TRUE;
}

MotleyDisorder *
motley_disorder_new (const MotleyOrbitGrid *grid, MotleySearch *search)
{
  guint n_sections = grid->k % 2 ? 4 : 1;
  MotleyTableSpec spec = {
    .name = grid->k % 2 ? "ksquare-disorder-odd" : "ksquare-disorder-even",
    .version = VERSION,
    .size = sizeof (Entry) * SECTION_SIZE * n_sections,
    .build = build,
    .data = GUINT_TO_POINTER (n_sections),
    .seconds = n_sections * SECONDS_PER_SECTION,
  };
  GBytes *table = motley_table_cache_obtain (&spec, search);
  MotleyDisorder *measure;

  if (table == NULL)
    return NULL;

  measure = g_new (MotleyDisorder, 1);
  *measure = (MotleyDisorder){ .k = grid->k, .n_bands = grid->n_bands, .table = table };
  for (guint half = 0; half < G_N_ELEMENTS (measure->changes); half++)
    for (guint flip = 0; flip < 4; flip++)
      {
        guint twice = 2 * (half >> 4);
        guint64 change = half >> flip & 1 ? BIAS + 1 - twice : BIAS + 1 + twice;

        measure->changes[half] |= change << 16 * flip;
      }
  return measure;
}

void
motley_disorder_free (MotleyDisorder *measure)
{
  g_bytes_unref (measure->table);
  g_free (measure);
}

void
motley_disorder_read_state (const MotleyOrbitGrid *grid, gboolean opposite, guint8 *state)
{
  gsize n = grid->n_bands;

  memcpy (state, grid->orbits, n * n);
  for (guint band = 0; band < n; band++)
    state[n * n + band] = motley_orbit_grid_band_is_odd (grid, MOTLEY_COLUMNS, band) != opposite;
}

/* Adds the sub-grids of two row bands to @disorder and @column_lanes, and returns the rows' lanes.
 */
static inline guint64
weigh_rows (const MotleyDisorder *measure,
            const Entry *entries,
            const guint8 *state,
            guint a,
            guint b,
            guint64 *restrict column_lanes,
            guint32 *disorder)
{
  gsize n = measure->n_bands;
  const guint8 *upper = &state[a * n], *lower = &state[b * n], *odd = &state[n * n];
  guint firsts[MOTLEY_DISORDER_MAX_BANDS], squares = 0;
  guint64 row_lanes = 0;

  for (guint right = 0; right < n; right++)
    {
      guint section = 2 * (b == measure->k / 2) + (right == measure->k / 2);
      const Entry *seconds =
          &entries[section * SECTION_SIZE + number_second (upper[right], lower[right], odd[right])];

      for (guint left = 0; left < right; left++)
        {
          Entry entry = seconds[firsts[left]];

          squares += (entry.rows >> 4) * (entry.rows >> 4);
          row_lanes += measure->changes[entry.rows];
          *column_lanes++ += measure->changes[entry.columns];
        }
      firsts[right] = number_first (upper[right], lower[right], odd[right]);
    }
  *disorder += squares;
  return row_lanes;
}

static inline void
add_changes (guint32 *disorders, guint a, guint b, guint64 lanes, guint n_terms)
{
  for (guint flip = 0; flip < 4; flip++, lanes >>= 16)
    disorders[2 * (flip < 2 ? a : b) + flip % 2] += (guint16) lanes - BIAS * n_terms;
}

void
motley_disorder_weigh_flips (const MotleyDisorder *measure, const guint8 *state, guint32 *disorders)
{
  const Entry *entries = g_bytes_get_data (measure->table, NULL);
  guint n = measure->n_bands, n_pairs = n * (n - 1) / 2;
  guint64 column_lanes[MOTLEY_DISORDER_MAX_BANDS * (MOTLEY_DISORDER_MAX_BANDS - 1) / 2];
  guint32 disorder = 0;

  memset (disorders, 0, 4 * n * sizeof *disorders);
  memset (column_lanes, 0, n_pairs * sizeof *column_lanes);
  for (guint b = 0; b < n; b++)
    for (guint a = 0; a < b; a++)
      add_changes (disorders, a, b,
                   weigh_rows (measure, entries, state, a, b, column_lanes, &disorder), n_pairs);
  for (guint right = 0, pair = 0; right < n; right++)
    for (guint left = 0; left < right; left++)
      add_changes (&disorders[2 * n], left, right, column_lanes[pair++], n_pairs);
  for (guint flip = 0; flip < 4 * n; flip++)
    disorders[flip] += disorder;
  motley_work_count (n_pairs * n_pairs * NANOSECONDS_PER_SUBGRID);
}
