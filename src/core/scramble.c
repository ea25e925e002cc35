#include "config.h"

#include "core/scramble.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/rules.h"

MotleyBoard *
motley_scramble_like (const MotleyBoard *model,
                      gint64 depth,
                      gboolean unsolvable,
                      MotleyRandom *random,
                      GError **error)
{
  g_autoptr (MotleyBoard) board = motley_board_dup_goal (model);
  const MotleyRules *rules = board->rules;

  if (board->n_cells == 1 && board->cells[0] == 0 && depth != 0)
    {
      g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE,
                           _ ("a board of one cell has no tile to scramble"));
      return NULL;
    }

  if (depth == MOTLEY_SCRAMBLE_UNIFORM)
    {
      do
        rules->shuffle (board, random);
      while (!unsolvable && motley_board_is_solved (board));
    }
  else
    rules->wander (board, depth, random);

  if (unsolvable && !rules->spoil (board, random))
    {
      g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE,
                           _ ("every board of this size is solvable"));
      return NULL;
    }
  return g_steal_pointer (&board);
}

MotleyBoard *
motley_scramble (const MotleyShape *shape,
                 gint64 depth,
                 gboolean unsolvable,
                 MotleyRandom *random,
                 GError **error)
{
  g_autoptr (MotleyBoard) solved = motley_board_new (shape);

  return motley_scramble_like (solved, depth, unsolvable, random, error);
}
