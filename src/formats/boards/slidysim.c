/* A flat board on one line, as SlidySim writes it: "8 6 7/2 5 4/3 0 1". */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/bare.h"
#include "formats/boards/codec.h"
#include "formats/boards/gap.h"
#include "formats/boards/layouts.h"
#include "formats/text/digits.h"

gboolean
motley_read_slashes (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };
  MotleyShape shape;

  motley_cells_init (&cells, input, NULL);
  if (!motley_cells_read_line (&cells))
    return FALSE;
  motley_cells_restore_gap (&cells, FALSE);
  if (!motley_cells_measure (&cells, &shape))
    return FALSE;
  return motley_bare_finish (&cells, &shape, MOTLEY_ORIGIN_ROWS) != NULL;
}

const char *
motley_refuse_unless_flat (const MotleyShape *shape)
{
  if (shape->size[MOTLEY_AXIS_Z] > 1)
    /* Translators: “it” is a file format. */
    return _ ("it holds only flat sliding boards");
  if (motley_shape_count_dimensions (shape) < 2)
    /* Translators: “it” is a file format. */
    return _ ("it needs at least two rows and two columns");
  return NULL;
}

static void
write_board (GString *text, const MotleyBoard *board)
{
  guint width = board->shape.size[MOTLEY_AXIS_X];

  for (guint cell = 0; cell < board->n_cells; cell += width)
    {
      motley_digits_write (text, board->cells + cell, width, ' ');
      g_string_append_c (text, cell + width < board->n_cells ? '/' : '\n');
    }
}

const MotleyCodec motley_slidysim_codec = {
  .name = "slidysim",
  .suffix = ".txt",
  .holds = { [MOTLEY_FAMILY_SLIDING] = TRUE },
  .holds_only = N_ ("it holds only flat sliding boards"),
  .fixes_goal = TRUE,
  .refuse = motley_refuse_unless_flat,
  .write_board = write_board,
};
