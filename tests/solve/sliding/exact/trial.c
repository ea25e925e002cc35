#include "trial.h"

#include <math.h>

#include "solve/sliding/exact/plain-search.h"
#include "solve/sliding/exact/prove.h"
#include "solve/sliding/exact/table-search.h"
#include "support/boards.h"

static guint
get_proven_length (MotleySearch *search)
{
  g_autoptr (MotleySolution) best = motley_search_dup_best (search);

  g_assert_nonnull (best);
  g_assert_true (motley_solution_is_shortest (best));
  test_assert_solves (motley_search_get_board (search), best->moves);
  return motley_solution_get_length (best);
}

guint
test_search (const MotleyBoard *board, guint group_size, guint n_threads)
{
  MotleyBudget budget = { .n_threads = n_threads };
  g_autoptr (MotleySearch) search = motley_search_new (board, &budget, NULL, NULL, NULL);
  g_autoptr (MotleyBox) box = motley_box_new_whole (board);
  MotleyProof proof = { search, box, motley_search_allow (search, INFINITY) };

  if (group_size == TEST_NO_TABLES)
    motley_plain_search (&proof);
  else
    {
      MotleyCellGrid grid = motley_cell_grid_from_box (box);
      g_autoptr (MotleyTables) tables =
          motley_tables_new (&grid, group_size, motley_table_cache_obtain, search);

      motley_table_search (&proof, tables);
    }
  return get_proven_length (search);
}

guint
test_prove (const MotleyBoard *board, const MotleyBudget *budget)
{
  g_autoptr (MotleySearch) search = motley_search_new (board, budget, NULL, NULL, NULL);

  motley_sliding_prove (search, INFINITY);
  return get_proven_length (search);
}
