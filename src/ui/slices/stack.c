#include "ui/slices/stack.h"

#include <math.h>

#define PLATE_MARGIN 8
#define MAX_CELL_SIZE 56.0
#define LEAST_SPACING 14.0

static void
choose_slices (MotleyStack *stack, guint n_slices, guint chosen, guint other)
{
  guint n_samples = n_slices <= MOTLEY_MAX_PLATES ? n_slices : MOTLEY_MAX_PLATES - 2;
  guint sample = 0;

  stack->n_plates = 0;
  for (guint slice = 0; slice < n_slices; slice++)
    {
      gboolean is_sample = slice * (n_samples - 1) >= sample * (n_slices - 1);

      sample += is_sample;
      if (is_sample || slice == chosen || slice == other)
        stack->slices[stack->n_plates++] = slice;
    }
}

static void
project (MotleyStack *stack, const MotleyCut *cut, MotleyAngle angle, const graphene_rect_t *room)
{
  /* Size by the diagonal, so that a plate keeps its scale as it turns. */
  double diagonal = hypot (cut->n_columns, cut->n_rows);
  double scale =
      MIN (room->size.width - 2 * PLATE_MARGIN, room->size.height / 3 / angle.tilt) / diagonal;
  double sine = fabs (sin (angle.turn)), cosine = fabs (cos (angle.turn));

  scale = CLAMP (scale, 0.01, MAX_CELL_SIZE);
  cairo_matrix_init_scale (&stack->projection, scale, scale * angle.tilt);
  cairo_matrix_rotate (&stack->projection, angle.turn);
  cairo_matrix_translate (&stack->projection, cut->n_columns / -2.0, cut->n_rows / -2.0);

  stack->plate_width =
      2 * (int) ceil (scale * (cut->n_columns * cosine + cut->n_rows * sine) / 2 + PLATE_MARGIN);
  stack->plate_height =
      2 * (int) ceil (scale * angle.tilt * (cut->n_columns * sine + cut->n_rows * cosine) / 2 +
                      PLATE_MARGIN);
}

void
motley_stack_compute (MotleyStack *stack,
                      const MotleyCut *cut,
                      MotleyAngle angle,
                      const graphene_rect_t *room,
                      guint chosen,
                      guint other)
{
  double open, spacing, height, y;
  int n_spaces;

  choose_slices (stack, cut->n_slices, chosen, other);
  project (stack, cut, angle, room);

  /* Where the plates must overlap, the stack opens above the chosen one. */
  n_spaces = stack->n_plates - 1;
  height = room->size.height - stack->plate_height;
  open = stack->plate_height + PLATE_MARGIN;
  spacing = MIN (open, height / MAX (n_spaces, 1));
  if (chosen > 0 && n_spaces > 1 && spacing < open)
    {
      open = MAX (MIN (open, height - (n_spaces - 1) * LEAST_SPACING), spacing);
      spacing = (height - open) / (n_spaces - 1);
    }
  else
    open = spacing;

  stack->centre_x = roundf (room->origin.x + room->size.width / 2);
  y = room->origin.y + (room->size.height - (n_spaces - 1) * spacing - open) / 2;
  for (guint i = 0; i < stack->n_plates; i++)
    {
      if (i > 0)
        y += stack->slices[i] == chosen ? open : spacing;
      stack->centre_y[i] = round (y);
    }
}

gboolean
motley_stack_locate (const MotleyStack *stack, MotleyPlace place, graphene_point_t *point)
{
  double x = place.column + 0.5, y = place.row + 0.5;

  cairo_matrix_transform_point (&stack->projection, &x, &y);
  for (guint i = 0; i < stack->n_plates; i++)
    if (stack->slices[i] == place.slice)
      {
        *point = GRAPHENE_POINT_INIT (stack->centre_x + x, stack->centre_y[i] + y);
        return TRUE;
      }
  return FALSE;
}

guint
motley_stack_pick (const MotleyStack *stack, const MotleyCut *cut, double x, double y)
{
  cairo_matrix_t inverse = stack->projection;
  guint nearest = 0;

  cairo_matrix_invert (&inverse);
  for (guint i = 0; i < stack->n_plates; i++)
    {
      double column = x - stack->centre_x, row = y - stack->centre_y[i];

      cairo_matrix_transform_point (&inverse, &column, &row);
      if (column >= 0 && column < cut->n_columns && row >= 0 && row < cut->n_rows)
        return stack->slices[i];
      if (fabs (y - stack->centre_y[i]) < fabs (y - stack->centre_y[nearest]))
        nearest = i;
    }
  return stack->slices[nearest];
}
