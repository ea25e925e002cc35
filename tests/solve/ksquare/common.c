#include "common.h"

#include <string.h>

#include "core/ksquare.h"
#include "core/scramble.h"
#include "support/boards.h"

MotleyBoard *
deal_ksquare (guint k, gint64 depth, guint64 seed)
{
  MotleyShape shape = motley_shape_ksquare (k);
  MotleyRandom random = motley_random_from_seed (seed);

  return motley_scramble (&shape, depth, FALSE, &random, NULL);
}

MotleyBoard *
make_stripes (guint k, const guint *strides, guint *n_flips)
{
  MotleyShape shape = motley_shape_ksquare (k);
  MotleyBoard *board = motley_board_new (&shape);

  *n_flips = 0;
  for (guint i = 0; strides[i] != 0; i++)
    for (guint line = 0; line < k; line += strides[i], ++*n_flips)
      motley_board_move (board, i % 2 ? motley_flip_column (line) : motley_flip_row (line));
  return board;
}

MotleyBoard *
read_known (guint k, guint index, guint *length)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "solve/ksquare/shortest.txt", NULL);
  g_autofree char *header = g_strdup_printf ("ksquare %u", k);
  g_autofree char *prefix = g_strdup_printf ("%u ", k);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, prefix) && index-- == 0)
      {
        char *last = strrchr (*line, ' ');

        *length = g_ascii_strtoull (last, NULL, 10);
        *last = '\0';
        return test_board (header, g_strstrip (*line + strlen (prefix)));
      }
  return NULL;
}

guint
prove_shortest (const MotleyBoard *board, MotleyBudget budget)
{
  g_autoptr (MotleySolution) best = NULL;

  budget.shortest = TRUE;
  g_assert_cmpint (motley_solve (board, &budget, &best, NULL, NULL, NULL, NULL), ==,
                   MOTLEY_OUTCOME_SOLVED);
  test_assert_solves (board, best->moves);
  return motley_solution_get_length (best);
}
