/* A learnt estimate of how far a position is from its goal, by which the beams choose what to keep.
 * Each cell is described by its tile's offset from home. The score adds up a weight for every two
 * cells within two steps of each other (pairs.c), and a few for each tile by itself, which the
 * methods choose. Offsets know nothing of a board's size or goal, so one set of weights serves all
 * flat boards and another all boxes. A move changes two cells, so a child's score is its parent's
 * plus some dozens of look-ups.
 *
 * The weights come from self-play (src/train/). They only rank positions, and are no bound: bad
 * ones would make answers longer, but never wrong. All sums are of integers, so every processor
 * ranks alike. */

#include "solve/sliding/learnt/score.h"

#include "solve/sliding/learnt/weights.h"

char *
motley_score_make_name (MotleyScoreKind kind, guint n_axes)
{
  static const char *const names[MOTLEY_N_SCORE_KINDS] = { "patch", "sweep" };

  return g_strdup_printf ("%s-%ud", names[kind], n_axes);
}

static void
fill_contacts (MotleyTier *tier, const MotleyPairs *pairs)
{
  tier->contacts = g_malloc_n (MOTLEY_N_SYMBOLS * pairs->n_links, sizeof *tier->contacts);
  for (guint row = 0; row < MOTLEY_N_SYMBOLS * pairs->n_links; row++)
    {
      const guint16 *with_tile = pairs->numbers[row];
      const guint16 *with_gap = pairs->numbers[row % pairs->n_links];

      for (guint other = 0; other < MOTLEY_N_SYMBOLS; other++)
        tier->contacts[row][other] =
            tier->pair_weights[with_tile[other]] - tier->pair_weights[with_gap[other]];

      /* The pair of the move's own two cells has the gap in it both before and after. */
      tier->contacts[row][MOTLEY_SYMBOL_GAP] = tier->pair_weights[with_tile[MOTLEY_SYMBOL_GAP]];
    }
}

MotleyScore *
motley_score_new (guint n_axes, GBytes *file)
{
  MotleyScore *score = g_new0 (MotleyScore, 1);
  gsize size;
  const guint8 *bytes = g_bytes_get_data (file, &size);

  score->pairs = motley_pairs_get (n_axes);
  score->n_tiers = bytes[0];
  g_assert (score->n_tiers >= 1 && score->n_tiers <= MOTLEY_MAX_TIERS);
  score->n_weights = (size / sizeof (gint16) - 1) / score->n_tiers;
  g_assert (score->n_weights > score->pairs->n_numbers);

  score->weights = g_malloc (size);
  for (gsize i = 0; i < size / sizeof (gint16); i++)
    score->weights[i] = (gint16) (bytes[2 * i] | bytes[2 * i + 1] << 8);
  for (guint i = 0; i < score->n_tiers; i++)
    {
      MotleyTier *tier = &score->tiers[i];

      tier->pair_weights = score->weights + 1 + i * score->n_weights;
      tier->own_weights = tier->pair_weights + score->pairs->n_numbers;
      fill_contacts (tier, score->pairs);
    }
  return score;
}

void
motley_score_free (MotleyScore *score)
{
  for (guint i = 0; i < score->n_tiers; i++)
    g_free (score->tiers[i].contacts);
  g_free (score->weights);
  g_free (score);
}

static MotleyScore *
load (MotleyScoreKind kind, guint n_axes)
{
  g_autofree char *name = motley_score_make_name (kind, n_axes);
  g_autofree char *path = g_strconcat ("/weights/", name, NULL);
  g_autoptr (GBytes) file = g_resource_lookup_data (motley_weights_get_resource (), path, 0, NULL);

  return motley_score_new (n_axes, file);
}

const MotleyScore *
motley_score_get (MotleyScoreKind kind, guint n_axes)
{
  static MotleyScore *loaded[MOTLEY_N_SCORE_KINDS][MOTLEY_N_AXES + 1];

  if (g_once_init_enter (&loaded[kind][n_axes]))
    g_once_init_leave (&loaded[kind][n_axes], load (kind, n_axes));
  return loaded[kind][n_axes];
}
