/* One board a line, as bare numbers. The size must come from their count, and the goal is not
 * told at all: research papers, which use this form most, put the gap first. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/codec.h"

static gboolean
is_permutation (const gint32 *values, guint count)
{
  guint32 seen = 0;

  for (guint i = 0; i < count; i++)
    if ((guint) values[i] < count)
      seen |= 1u << values[i];
  return seen == (1u << count) - 1;
}

/* Published lists of 4×4 and 5×5 boards put an index before each, or its length after, or both. */
static void
drop_annotations (MotleyCells *cells)
{
  MotleyInput *input = cells->input;
  guint n_cells = cells->count > 25 ? 25 : 16, n_extra = cells->count - n_cells;
  gboolean indexed, bare;

  if (cells->count <= n_cells || n_extra > 2 || input->options.has_size)
    return;
  if (n_extra == 2 && is_permutation (cells->values, cells->count))
    return;

  indexed = is_permutation (cells->values + 1, n_cells);
  bare = n_extra == 1 && is_permutation (cells->values, n_cells);
  if (bare != indexed)
    input->lengths_last = bare;
  else if (!bare && n_extra == 2)
    return;

  /* A faulty line is cut like the lines before it, so that the right numbers get the blame. */
  if (!input->lengths_last)
    memmove (cells->values, cells->values + 1, n_cells * sizeof (gint32));
  cells->count = n_cells;
}

static void
offer (MotleyInput *input, guint width, guint height, guint depth)
{
  MotleyShape shape = motley_shape_sliding (width, height, depth);

  if (input->n_choices < MOTLEY_MAX_CHOICES && motley_shape_check (&shape, NULL))
    input->choices[input->n_choices++] = shape;
}

/* A square or a cube if the count allows; else the flat boards, squarest first; else a line.
 * Eight cells are as often a 4×2 board as a cube. */
static void
find_choices (MotleyInput *input, guint count, gboolean has_gap)
{
  guint root = 1;

  while ((root + 1) * (root + 1) <= count)
    root++;
  if (root * root == count)
    offer (input, root, root, 1);
  for (guint side = 2; has_gap && side * side * side <= count; side++)
    if (side * side * side == count)
      offer (input, side, side, side);
  if (input->n_choices > 0 && count != 8)
    return;

  for (guint side = root; side > 1; side--)
    if (count % side == 0)
      {
        offer (input, count / side, side, 1);
        offer (input, side, count / side, 1);
      }
  if (input->n_choices == 0)
    offer (input, count, 1, 1);
}

/* Names the faults among the numbers, if there are any: no choice of size would mend them. */
static gboolean
fail_ambiguous (MotleyCells *cells)
{
  MotleyInput *input = cells->input;
  g_autoptr (MotleySavedGame) game = motley_cells_finish (cells, &input->choices[0]);

  if (game == NULL)
    input->n_choices = 0;
  return motley_input_fail_ambiguous (input, motley_cells_get_row (cells, 0)->line);
}

static gboolean
choose_shape (MotleyCells *cells, MotleyShape *shape)
{
  MotleyInput *input = cells->input;
  const guint *size = input->options.size;

  if (input->options.has_size)
    {
      *shape = motley_shape_sliding (size[0], size[1], size[2]);
      return TRUE;
    }

  find_choices (input, cells->count, motley_cells_have_gap (cells));
  if (input->n_choices > 1)
    return fail_ambiguous (cells);
  *shape = input->n_choices == 1 ? input->choices[0] : motley_shape_sliding (cells->count, 1, 1);
  input->n_choices = 0;
  return TRUE;
}

static void
note_goal (MotleyCells *cells, const MotleyShape *shape)
{
  g_autofree char *header = motley_shape_to_string (shape);

  MotleyNote *note =
      motley_input_note (cells->input, MOTLEY_NOTE_LIST_GOAL, motley_cells_get_row (cells, 0)->line,
                         /* Translators: %s is a header, such as “slide 4x4”. Keep “--goal”. */
                         _ ("a list does not name its goal, so it was read as “%s” with the goal "
                            "gap-last"),
                         header);

  motley_note_offer (note, (MotleyChoice){ MOTLEY_CHOICE_GOAL, .goal = MOTLEY_GOAL_GAP_FIRST });
}

MotleySavedGame *
motley_list_finish (MotleyCells *cells, gboolean has_goal)
{
  MotleySavedGame *game;
  MotleyShape shape;

  if (!choose_shape (cells, &shape))
    return NULL;
  game = motley_bare_grid_finish (cells, &shape);
  if (game != NULL && motley_board_has_gap (game->start) && !has_goal &&
      !cells->input->options.has_goal)
    note_goal (cells, &shape);
  return game;
}

static MotleySavedGame *
read_game (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };

  motley_cells_init (&cells, input, NULL);
  if (!motley_cells_read_line (&cells))
    return NULL;
  motley_cells_restore_gap (&cells, FALSE);
  drop_annotations (&cells);
  return motley_list_finish (&cells, FALSE);
}

const MotleyCodec motley_list_codec = {
  .name = "list",
  .suffix = ".txt",
  .read = read_game,
};
