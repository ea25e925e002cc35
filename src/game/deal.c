#include "config.h"

#include "game/deal.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/goal.h"

#define MAX_SEED_BYTES 64

guint
motley_easy_depth (const MotleyShape *shape)
{
  static const struct
  {
    guint least;
    double per_side;
  } depths[MOTLEY_N_FAMILIES] = {
    [MOTLEY_FAMILY_KSQUARE] = { 3, 0.25 },
    [MOTLEY_FAMILY_SLIDING] = { 5, 2 },
  };
  guint side = MAX (shape->size[MOTLEY_AXIS_X], shape->size[MOTLEY_AXIS_Y]);
  guint depth = depths[shape->family].least + (guint) (depths[shape->family].per_side * side);

  /* An odd number of moves cannot end on the goal. */
  return depth | 1;
}

guint64
motley_fresh_seed (void)
{
  return g_random_int_range (0, 1000000000);
}

gboolean
motley_parse_header (const char *header, MotleyShape *shape, GError **error)
{
  g_auto (GStrv) words = g_strsplit (header, " ", 3);

  if (!motley_shape_from_string (shape, header, error))
    return FALSE;
  if (words[2] == NULL || *g_strstrip (words[2]) == '\0' ||
      (motley_goal_parse (&shape->goal, words[2]) && motley_goal_suits (shape->goal, shape)))
    return TRUE;
  g_set_error (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
               _ ("a board of this size has no goal called “%s”"), words[2]);
  return FALSE;
}

gboolean
motley_parse_seed (const char *text, gsize length, guint64 *seed)
{
  g_autofree char *copy = g_strstrip (g_strndup (text, MIN (length, MAX_SEED_BYTES)));
  const char *digits = g_ascii_strncasecmp (copy, "seed", 4) == 0 ? copy + 4 : copy;

  return length <= MAX_SEED_BYTES && g_ascii_string_to_unsigned (digits + strspn (digits, ": "), 10,
                                                                 0, G_MAXUINT64, seed, NULL);
}
