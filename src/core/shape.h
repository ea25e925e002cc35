#pragma once

#include <glib.h>

#define MOTLEY_MAX_SIDE 1000
#define MOTLEY_MAX_CELLS 1000000

typedef enum
{
  MOTLEY_FAMILY_KSQUARE,
  MOTLEY_FAMILY_SLIDING,
  MOTLEY_N_FAMILIES
} MotleyFamily;

typedef enum
{
  MOTLEY_GOAL_GAP_LAST,
  MOTLEY_GOAL_GAP_FIRST,
  MOTLEY_GOAL_SNAIL,
  MOTLEY_GOAL_GIVEN, /* any other arrangement: only a board knows which */
} MotleyGoal;

#define MOTLEY_N_NAMED_GOALS MOTLEY_GOAL_GIVEN

typedef enum
{
  MOTLEY_AXIS_X,
  MOTLEY_AXIS_Y,
  MOTLEY_AXIS_Z,
  MOTLEY_N_AXES
} MotleyAxis;

/* Which puzzle a board belongs to. Cell (x, y, z) has index x + W·(y + H·z).
 * A k-Square is k×k×1, and its tiles in order count as MOTLEY_GOAL_GAP_LAST. */
typedef struct
{
  MotleyFamily family;
  guint size[MOTLEY_N_AXES];
  MotleyGoal goal;
} MotleyShape;

MotleyShape motley_shape_ksquare (guint k);
MotleyShape motley_shape_sliding (guint width, guint height, guint depth);

/* Reads a family's keyword and a size, such as "ksquare" "4" or "slide" "3x3x3", and checks the
 * limits. Case does not matter, and × may stand for x. The goal is gap-last. */
gboolean
motley_shape_parse (MotleyShape *shape, const char *keyword, const char *size, GError **error);

/* Fails with a message that names the limit passed. */
gboolean motley_shape_check (const MotleyShape *shape, GError **error);

/* The header of the plain form, such as "slide 4x4 gap-first". A given goal has no name to add.
 * Never translated. */
char *motley_shape_to_string (const MotleyShape *shape);

/* Reads a keyword and a size with one space between them. Any further words are ignored. */
gboolean motley_shape_from_string (MotleyShape *shape, const char *header, GError **error);

/* A translated name, such as "3×3×3 cube". */
char *motley_shape_get_title (const MotleyShape *shape);

gboolean motley_shape_equal (const MotleyShape *a, const MotleyShape *b);

/* The same, whatever the goals. */
gboolean motley_shape_same_size (const MotleyShape *a, const MotleyShape *b);

/* The steps along the axes between two cells. */
guint motley_shape_distance (const MotleyShape *shape, guint a, guint b);

/* How many sides are longer than one cell: at most 1 on a line, 2 on a flat board, 3 in a box. */
guint motley_shape_count_dimensions (const MotleyShape *shape);

static inline guint
motley_shape_count_cells (const MotleyShape *shape)
{
  return shape->size[MOTLEY_AXIS_X] * shape->size[MOTLEY_AXIS_Y] * shape->size[MOTLEY_AXIS_Z];
}

/* The difference in index between neighbours along @axis. */
static inline guint
motley_shape_stride (const MotleyShape *shape, MotleyAxis axis)
{
  if (axis == MOTLEY_AXIS_X)
    return 1;
  return shape->size[MOTLEY_AXIS_X] * (axis == MOTLEY_AXIS_Z ? shape->size[MOTLEY_AXIS_Y] : 1);
}

static inline guint
motley_shape_coordinate (const MotleyShape *shape, guint cell, MotleyAxis axis)
{
  return cell / motley_shape_stride (shape, axis) % shape->size[axis];
}
