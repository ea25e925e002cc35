/* A board is its nested lists, wrapped in an object only if they would be misread without one. */

#include "formats/boards/codec.h"
#include "formats/boards/numbering.h"
#include "formats/text/digits.h"

static void
write_cells (GString *text, const MotleyBoard *board)
{
  guint width = board->shape.size[MOTLEY_AXIS_X];
  guint layer = width * board->shape.size[MOTLEY_AXIS_Y];
  gboolean is_box = layer < board->n_cells;

  g_string_append (text, is_box ? "[[[" : "[[");
  for (guint cell = 0; cell < board->n_cells; cell += width)
    {
      if (cell > 0)
        g_string_append (text, cell % layer == 0 ? "]],[[" : "],[");
      motley_digits_write (text, board->cells + cell, width, ',');
    }
  g_string_append (text, is_box ? "]]]" : "]]");
}

static gboolean
could_have_gap (const MotleyBoard *board)
{
  return !motley_board_has_gap (board) && !motley_board_has_signs (board) &&
         motley_board_has_stray_tile (board);
}

static void
write_board (GString *text, const MotleyBoard *board)
{
  MotleyGoal goal = board->shape.goal;
  g_autoptr (MotleyBoard) solved = goal == MOTLEY_GOAL_GIVEN ? motley_board_dup_goal (board) : NULL;
  gboolean names_family = could_have_gap (board) || (solved != NULL && could_have_gap (solved));
  gboolean is_wrapped = names_family || goal != MOTLEY_GOAL_GAP_LAST;

  g_string_append (text, is_wrapped ? "{" : "");
  if (names_family)
    g_string_append_printf (text, "\"family\":\"%s\",", board->rules->keyword);
  if (solved != NULL)
    {
      write_cells (g_string_append (text, "\"goal\":"), solved);
      g_string_append_c (text, ',');
    }
  else if (goal != MOTLEY_GOAL_GAP_LAST)
    g_string_append_printf (text, "\"goal\":\"%s\",", motley_goal_to_string (goal));
  write_cells (g_string_append (text, is_wrapped ? "\"board\":" : ""), board);
  g_string_append (text, is_wrapped ? "}\n" : "\n");
}

const MotleyCodec motley_json_codec = {
  .name = "json",
  .suffix = ".json",
  .write_board = write_board,
};
