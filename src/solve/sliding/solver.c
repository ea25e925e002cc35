#include "config.h"

#include "solve/sliding/solver.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "solve/sliding/construct.h"
#include "solve/sliding/exact/prove.h"

#define MAX_MANHATTAN 150000000

static gboolean
check_limit (const MotleyBoard *board, GError **error)
{
  const guint *size = board->shape.size;
  guint64 most = (guint64) board->n_cells * (size[0] + size[1] + size[2]);

  if (most <= MAX_MANHATTAN || motley_sliding_manhattan (board) <= MAX_MANHATTAN)
    return TRUE;

  g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                       _("the board is past the solving limit: its tiles are more than "
                         "150,000,000 steps from home in all"));
  return FALSE;
}

static gboolean
proves_by_default (const MotleyShape *shape)
{
  return motley_shape_count_dimensions (shape) < 2 || motley_sliding_is_provable (shape);
}

static void
run (MotleySearch *search)
{
  const MotleyBoard *board = motley_search_get_board (search);
  g_autoptr (MotleyBox) box = motley_box_new (board);
  g_autoptr (MotleyPlan) plan = motley_plan_new (box);
  g_autoptr (MotleyBuilder) builder = motley_builder_new (box, plan);

  motley_search_raise_bound (search, motley_sliding_manhattan (board));
  if (motley_builder_finish (builder, search))
    motley_search_offer (search, box->moves);
  if (!motley_search_should_stop (search))
    motley_sliding_prove (search, motley_search_get_seconds_left (search));
}

const MotleySolver motley_sliding_solver = {
  .check_limit = check_limit,
  .proves_by_default = proves_by_default,
  .run = run,
};
