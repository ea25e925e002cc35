#include "config.h"

#include "game/coach/push.h"

#include <glib/gi18n-lib.h>

#include "core/ksquare.h"
#include "core/sliding.h"

#define MOST_TILES_NAMED 4

MotleyRun
motley_push_find (const MotleyRules *rules, const MotleyMoveList *moves, gsize from, gsize limit)
{
  gboolean forwards = limit > from;
  gsize most = forwards ? limit - from : from - limit;
  MotleyRun push = { 0 };
  MotleyMove move;

  if (most == 0)
    return push;
  move = motley_move_list_get (moves, forwards ? from : from - 1);
  if (motley_rules_invert (rules, move) == move)
    most = 1;
  while (push.count < most &&
         motley_move_list_get (moves, forwards ? from + push.count : from - 1 - push.count) == move)
    push.count++;
  push.move = forwards ? move : motley_rules_invert (rules, move);
  return push;
}

static char *
list_pushed_tiles (const MotleyBoard *board, MotleyRun push)
{
  int step = (int) motley_sliding_find_source (board, push.move) - (int) board->gap;
  const gint32 *gap = &board->cells[board->gap];
  int last = gap[(gssize) step * push.count];
  g_autoptr (GString) others = g_string_new (NULL);

  if (push.count == 1)
    return g_strdup_printf ("%d", last);
  for (gssize i = 1; i < (push.count > MOST_TILES_NAMED ? 3 : push.count); i++)
    g_string_append_printf (others, "%s%d", i > 1 ? ", " : "", gap[i * step]);
  if (push.count > MOST_TILES_NAMED)
    return g_strdup_printf ("%s … %d", others->str, last);
  /* Translators: one tile or several, such as “7, 8”, and then the last. */
  return g_strdup_printf (_ ("%s and %d"), others->str, last);
}

static char *
describe_slides (const MotleyBoard *board, MotleyRun push)
{
  g_autofree char *tiles = list_pushed_tiles (board, push);

  switch (push.move)
    {
    case MOTLEY_SLIDE_LEFT:
      /* Translators: %s is one tile or several, such as “7 and 8”. */
      return g_strdup_printf (_ ("Push %s left"), tiles);
    case MOTLEY_SLIDE_RIGHT:
      return g_strdup_printf (_ ("Push %s right"), tiles);
    case MOTLEY_SLIDE_UP:
      return g_strdup_printf (_ ("Push %s up"), tiles);
    case MOTLEY_SLIDE_DOWN:
      return g_strdup_printf (_ ("Push %s down"), tiles);
    case MOTLEY_SLIDE_FRONT:
      return g_strdup_printf (_ ("Push %s to the layer in front"), tiles);
    default:
      return g_strdup_printf (_ ("Push %s to the layer behind"), tiles);
    }
}

static char *
describe_flip (const MotleyBoard *board G_GNUC_UNUSED, MotleyRun push)
{
  if (motley_flip_is_column (push.move))
    return g_strdup_printf (_ ("Flip column %u"), motley_flip_get_line (push.move));
  return g_strdup_printf (_ ("Flip row %u"), motley_flip_get_line (push.move));
}

char *
motley_push_describe (const MotleyBoard *board, MotleyRun push)
{
  static char *(*const by_family[MOTLEY_N_FAMILIES]) (const MotleyBoard *, MotleyRun) = {
    [MOTLEY_FAMILY_KSQUARE] = describe_flip,
    [MOTLEY_FAMILY_SLIDING] = describe_slides,
  };

  return by_family[board->shape.family](board, push);
}
