#include "config.h"

#include "core/shape.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/goal.h"
#include "core/rules.h"

MotleyShape
motley_shape_ksquare (guint k)
{
  return (MotleyShape){ .family = MOTLEY_FAMILY_KSQUARE, .size = { k, k, 1 } };
}

MotleyShape
motley_shape_sliding (guint width, guint height, guint depth)
{
  return (MotleyShape){ .family = MOTLEY_FAMILY_SLIDING, .size = { width, height, depth } };
}

/* Returns how many sides @text holds, or 0 if it is not a size. */
static guint
parse_sides (const char *text, guint sides[MOTLEY_N_AXES])
{
  for (guint n = 0; n < MOTLEY_N_AXES && g_ascii_isdigit (*text);)
    {
      char *end;
      guint64 side = g_ascii_strtoull (text, &end, 10);

      sides[n++] = MIN (side, G_MAXUINT);
      if (*end == '\0')
        return n;
      if (g_str_has_prefix (end, "×"))
        text = end + strlen ("×");
      else if (g_ascii_tolower (*end) == 'x')
        text = end + 1;
      else
        break;
    }
  return 0;
}

gboolean
motley_shape_parse (MotleyShape *shape, const char *keyword, const char *size, GError **error)
{
  const MotleyRules *rules = motley_rules_find (keyword);
  guint sides[MOTLEY_N_AXES];

  if (rules == NULL)
    {
      g_autofree char *shown = g_utf8_make_valid (keyword, -1);

      g_set_error (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                   /* Translators: leave “ksquare” and “slide” as they are. */
                   _ ("“%s” is not a puzzle: expected “ksquare” or “slide”"), shown);
      return FALSE;
    }
  if (!rules->shape_from_sides (shape, sides, parse_sides (size, sides)))
    {
      g_autofree char *shown = g_utf8_make_valid (size, -1);

      g_set_error (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                   /* Translators: the second %s is an example, such as “slide 3x3x3”. */
                   _ ("“%s” is not a size: expected one as in “%s”"), shown, rules->example);
      return FALSE;
    }
  return motley_shape_check (shape, error);
}

gboolean
motley_shape_check (const MotleyShape *shape, GError **error)
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      if (shape->size[axis] == 0)
        {
          g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                               _ ("every side must be at least 1 cell long"));
          return FALSE;
        }
      if (shape->size[axis] > MOTLEY_MAX_SIDE)
        {
          g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                               _ ("the board is past the limit of 1,000 cells a side"));
          return FALSE;
        }
    }
  if (motley_shape_count_cells (shape) > MOTLEY_MAX_CELLS)
    {
      g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                           _ ("the board is past the limit of 1,000,000 cells"));
      return FALSE;
    }
  return TRUE;
}

char *
motley_shape_to_string (const MotleyShape *shape)
{
  const MotleyRules *rules = motley_rules_get (shape->family);
  GString *text = g_string_new (rules->keyword);

  for (guint axis = 0; axis < rules->count_sides (shape); axis++)
    g_string_append_printf (text, "%c%u", axis == 0 ? ' ' : 'x', shape->size[axis]);
  if (shape->goal != MOTLEY_GOAL_GAP_LAST && shape->goal != MOTLEY_GOAL_GIVEN)
    g_string_append_printf (text, " %s", motley_goal_to_string (shape->goal));
  return g_string_free (text, FALSE);
}

gboolean
motley_shape_from_string (MotleyShape *shape, const char *header, GError **error)
{
  g_autofree char *padded = g_strconcat (header, " ", NULL);
  g_auto (GStrv) words = g_strsplit (padded, " ", 3);

  return motley_shape_parse (shape, words[0], words[1], error);
}

char *
motley_shape_get_title (const MotleyShape *shape)
{
  return motley_rules_get (shape->family)->get_title (shape);
}

gboolean
motley_shape_equal (const MotleyShape *a, const MotleyShape *b)
{
  return a->goal == b->goal && motley_shape_same_size (a, b);
}

gboolean
motley_shape_same_size (const MotleyShape *a, const MotleyShape *b)
{
  return a->family == b->family && memcmp (a->size, b->size, sizeof a->size) == 0;
}

guint
motley_shape_distance (const MotleyShape *shape, guint a, guint b)
{
  guint steps = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      guint side = shape->size[axis];

      steps += ABS ((int) (a % side) - (int) (b % side));
      a /= side;
      b /= side;
    }
  return steps;
}

guint
motley_shape_count_dimensions (const MotleyShape *shape)
{
  return (shape->size[MOTLEY_AXIS_X] > 1) + (shape->size[MOTLEY_AXIS_Y] > 1) +
         (shape->size[MOTLEY_AXIS_Z] > 1);
}
