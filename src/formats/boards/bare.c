#include "config.h"

#include "formats/boards/bare.h"

#include <glib/gi18n-lib.h>

#include "core/rules.h"
#include "formats/boards/gap.h"
#include "formats/boards/numbering.h"

void
motley_bare_note_highest (MotleyInput *input, guint64 line, guint highest)
{
  motley_input_note (input, MOTLEY_NOTE_HIGHEST_GAP, line,
                     _ ("there is no 0, so the highest number, %u, was read as the gap"), highest);
}

/* A square with no gap stays a k-Square for now, since its goal may have signs. */
MotleyEntry *
motley_bare_finish (MotleyCells *cells, const MotleyShape *shape, MotleyOrigin origin)
{
  MotleyShape chosen = *shape;

  motley_cells_choose_family (cells, &chosen);
  if (motley_shape_has_gap (&chosen) && motley_shape_count_dimensions (&chosen) > 1 &&
      cells->count == motley_shape_count_cells (&chosen) && motley_cells_open_gap (cells))
    motley_bare_note_highest (cells->input, motley_cells_get_row (cells, 0)->line, cells->count);
  return motley_input_add (cells->input, motley_cells_finish (cells, &chosen), origin);
}

typedef struct
{
  MotleyShape shapes[MOTLEY_MAX_CHOICES];
  guint count;
} Choices;

static void
offer (Choices *choices, guint width, guint height, guint depth)
{
  MotleyShape shape = motley_shape_sliding (width, height, depth);

  if (choices->count < MOTLEY_MAX_CHOICES && motley_shape_check (&shape, NULL))
    choices->shapes[choices->count++] = shape;
}

/* A square or a cube if the count allows; else the flat boards, squarest first; else a line.
 * Eight cells are as often a 4×2 board as a cube. */
static Choices
find_choices (guint count, gboolean has_gap)
{
  Choices choices = { .count = 0 };
  guint root = 1;

  while ((root + 1) * (root + 1) <= count)
    root++;
  if (root * root == count)
    offer (&choices, root, root, 1);
  for (guint side = 2; (has_gap || root * root != count) && side * side * side <= count; side++)
    if (side * side * side == count)
      offer (&choices, side, side, side);

  /* Numbers that are one short of a square have more likely lost their gap. */
  if (!has_gap && (root + 1) * (root + 1) == count + 1)
    choices.count = 0;
  else if (choices.count == 0 || count == 8)
    for (guint side = root; side > 1; side--)
      if (count % side == 0)
        {
          offer (&choices, count / side, side, 1);
          offer (&choices, side, count / side, 1);
        }
  if (choices.count == 0)
    choices.shapes[choices.count++] = motley_shape_sliding (count, 1, 1);
  return choices;
}

/* The shape whose rows, or for a cube layers, would be what evenly spaced bars divide. */
static gboolean
measure_bars (const MotleyCells *cells, MotleyShape *shape)
{
  const MotleyRow *row = motley_cells_get_row (cells, 0);
  guint width = row->bar_period, height;

  if (width < 2 || row->count != cells->count || row->count % width != 0 || cells->gap_was_empty ||
      cells->input->options->has_size)
    return FALSE;
  height = row->count / width;
  *shape = height > 2 && width == height * height ? motley_shape_sliding (height, height, height)
                                                  : motley_shape_sliding (width, height, 1);
  return height > 1 && motley_shape_check (shape, NULL);
}

MotleyEntry *
motley_bare_finish_list (MotleyCells *cells, MotleyOrigin origin)
{
  MotleyInput *input = cells->input;
  MotleyEntry *entry;
  Choices choices = { { motley_input_get_given_shape (input) }, 1 };
  MotleyShape barred;
  gboolean has_bars = measure_bars (cells, &barred);

  motley_cells_settle_gap (cells);
  if (!input->options->has_size)
    choices = find_choices (cells->count, motley_cells_have_gap (cells));

  /* Bars may stand between any numbers, so they decide only what the count leaves open. */
  if (has_bars && choices.count > 1)
    choices = (Choices){ { barred }, 1 };

  /* Faults among the numbers come first: no choice of size would mend them. */
  entry = motley_bare_finish (cells, &choices.shapes[0], origin);
  if (entry != NULL && has_bars && !motley_shape_equal (&barred, &choices.shapes[0]))
    motley_note_offer (motley_input_note (input, MOTLEY_NOTE_NO_ROWS,
                                          motley_cells_get_row (cells, 0)->line,
                                          /* Translators: a “bar” is the character |. */
                                          _ ("the bars were not taken to divide rows")),
                       (MotleyChoice){ MOTLEY_CHOICE_SIZE, .shape = barred });
  if (entry == NULL || choices.count == 1)
    return entry;
  motley_entry_free (g_queue_pop_tail (&input->entries));
  motley_input_doubt_size (input, motley_cells_get_row (cells, 0)->line, choices.shapes,
                           choices.count);
  return NULL;
}
