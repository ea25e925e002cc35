/* A route crosses the layers along one axis in turn, and within each makes one straight run along
 * each other axis. It never comes to a cell twice, so every tile that it meets still lies where the
 * box has it, and dynamic programming finds the best route to all cells at once.
 *
 * A move gains what it takes off the sum of the squared offsets from home. The box is also laid out
 * in one-way streets, and a tile is worth more in a street that runs its way: so the tiles that a
 * route pushes aside line up for later ones. */

#include "solve/sliding/haul/router.h"

#include "solve/deadline.h"

/* These three are in gain, and were found by trial. */
#define STREET 16 /* for each step that a tile has to go along its street */
#define STEP 64   /* for each step from home, so that the last ones count too */
#define SWIRL 3   /* for each cell between a move and the middle */

#define LENGTH_BITS 24 /* a value is a gain above a count of moves */
#define LEEWAY 2       /* to either side of a route that is surveyed again */
#define UNREACHED (G_MININT64 / 2)
#define NANOSECONDS_PER_CELL_AND_AXIS 2
#define NANOSECONDS_PER_REVISION 25

typedef struct
{
  int by_way[MOTLEY_N_SLIDES]; /* of the way that the tile goes */
} Gains;

/* The part of a layer that a survey covers, by the axes of the runs. The bounds are included. */
typedef struct
{
  int low[2], high[2];
} Window;

struct MotleyRouter
{
  MotleyBox *box;
  guint n_axes;
  int swirl;
  Gains *gains;

  /* The best values on entering a cell's layer, and after each run within it. */
  gint64 *values[MOTLEY_N_AXES];
  gint64 *back;
  guint axes[MOTLEY_N_AXES]; /* of the last survey: across the layers, then of the runs */
  int price;
  Window windows[MOTLEY_MAX_SIDE];
};

static inline int
weigh_tile (MotleyPoint tile, MotleyPoint at)
{
  static const int streets[] = { 1, 0, -1, 0 };
  int x = motley_point_get (at, 0), y = motley_point_get (at, 1);
  int dx = motley_point_get (tile, 0) - x, dy = motley_point_get (tile, 1) - y;
  int dz = motley_point_get (tile, 2) - motley_point_get (at, 2);

  return MOTLEY_ROUTER_UNIT / 2 * (dx * dx + dy * dy + dz * dz) +
         STREET * (streets[x % 4] * dy - streets[y % 4] * dx) +
         STEP * (ABS (dx) + ABS (dy) + ABS (dz));
}

static inline int
judge_swirl (const MotleyRouter *router, MotleyPoint at, MotleyWay way)
{
  guint across = way < 2 ? 1 : 0;
  int from_middle = 2 * motley_point_get (at, across) + 1 - (int) router->box->size[across];

  return way >= 4 ? 0 : router->swirl * (way == 1 || way == 2 ? from_middle : -from_middle) / 2;
}

static void
revise_gains (MotleyRouter *router, guint cell)
{
  const MotleyBox *box = router->box;
  int weight = weigh_tile (box->tiles[cell], box->points[cell]);

  for (MotleyWay way = 0; way < box->n_ways; way++)
    {
      MotleyPoint next = box->points[cell + box->step[way]];

      router->gains[cell].by_way[way] =
          next == MOTLEY_WALL || cell == box->gap
              ? 0
              : weight - weigh_tile (box->tiles[cell], next) + judge_swirl (router, next, way);
    }
}

MotleyRouter *
motley_router_new (MotleyBox *box)
{
  g_autoptr (MotleyRouter) router = g_new0 (MotleyRouter, 1);

  router->box = box;
  router->n_axes = box->n_ways / 2;
  for (guint i = 0; i < router->n_axes; i++)
    if (!(router->values[i] = g_try_new0 (gint64, box->n_cells)))
      return NULL;
  if (!(router->back = g_try_new0 (gint64, box->n_cells)) ||
      !(router->gains = g_try_new0 (Gains, box->n_cells)))
    return NULL;
  motley_router_set_swirl (router, FALSE);
  return g_steal_pointer (&router);
}

void
motley_router_free (MotleyRouter *router)
{
  for (guint i = 0; i < MOTLEY_N_AXES; i++)
    g_free (router->values[i]);
  g_free (router->back);
  g_free (router->gains);
  g_free (router);
}

void
motley_router_set_swirl (MotleyRouter *router, gboolean swirls)
{
  const MotleyBox *box = router->box;

  router->swirl = swirls ? SWIRL : 0;
  for (guint cell = box->first; cell <= box->last; cell++)
    if (box->points[cell] != MOTLEY_WALL)
      revise_gains (router, cell);
  motley_work_count ((guint64) box->n_cells * NANOSECONDS_PER_REVISION);
}

/* The value of a route's last move, which comes to @cell by @way. A route @back runs the other way,
 * and this is its first move. */
G_ALWAYS_INLINE static inline gint64
value_move (const Gains *gains, gssize cell, MotleyWay way, gssize step, int price, gboolean back)
{
  int gain = back ? gains[cell - step].by_way[way] : gains[cell].by_way[way ^ 1];

  return (gint64) (gain - price) * (1 << LENGTH_BITS) + 1;
}

G_ALWAYS_INLINE static inline void
run_line (const MotleyRouter *router, guint phase, gssize first, int n_steps, gboolean back)
{
  const gint64 *before = router->values[phase - 1];
  gint64 *after = router->values[phase];
  const Gains *gains = router->gains;
  guint axis = router->axes[phase];
  gssize stride = motley_box_stride (router->box, axis), last = first + n_steps * stride;
  gint64 best = after[first] = before[first];
  int price = router->price;

  for (gssize cell = first + stride; cell <= last; cell += stride)
    {
      best += value_move (gains, cell, 2 * axis + 1, stride, price, back);
      after[cell] = best = MAX (best, before[cell]);
    }
  best = before[last];
  for (gssize cell = last - stride; cell >= first; cell -= stride)
    {
      best += value_move (gains, cell, 2 * axis, -stride, price, back);
      best = MAX (best, before[cell]);
      after[cell] = MAX (after[cell], best);
    }
}

/* The @layer is entered from the one @direction before it, or with 0 it is the gap's own. */
G_ALWAYS_INLINE static inline void
survey_layer (const MotleyRouter *router, int layer, int direction, gboolean back)
{
  const MotleyBox *box = router->box;
  const gint64 *left = router->values[router->n_axes - 1];
  gint64 *entered = router->values[0];
  Window window = router->windows[layer], before = router->windows[layer - direction];
  MotleyWay way = 2 * router->axes[0] + (direction > 0);
  gssize first = box->first + (gssize) layer * motley_box_stride (box, router->axes[0]);
  gssize stride[] = { motley_box_stride (box, router->axes[1]),
                      motley_box_stride (box, router->axes[2]) };
  gssize step = box->step[way];
  int extent[] = { window.high[0] - window.low[0], window.high[1] - window.low[1] };

  for (int j = window.low[1]; j <= window.high[1]; j++)
    {
      gboolean has_way_in = direction != 0 && j >= before.low[1] && j <= before.high[1];
      gssize line = first + j * stride[1];

      for (int i = window.low[0]; i <= window.high[0]; i++)
        {
          gssize cell = line + i * stride[0];

          if (has_way_in && i >= before.low[0] && i <= before.high[0])
            entered[cell] = left[cell - step] +
                            value_move (router->gains, cell, way, step, router->price, back);
          else
            entered[cell] = cell == box->gap ? 0 : UNREACHED;
        }
      run_line (router, 1, line + window.low[0] * stride[0], extent[0], back);
    }
  for (int i = window.low[0]; router->n_axes > 2 && i <= window.high[0]; i++)
    run_line (router, 2, first + i * stride[0] + window.low[1] * stride[1], extent[1], back);
  motley_work_count ((guint64) (extent[0] + 1) * (extent[1] + 1) * router->n_axes *
                     NANOSECONDS_PER_CELL_AND_AXIS);
}

static void
set_terms (MotleyRouter *router, guint axis, int price)
{
  router->price = price;
  router->axes[0] = axis;
  router->axes[1] = axis == 0 ? 1 : 0;
  router->axes[2] = axis == 2 ? 1 : 2;
}

G_ALWAYS_INLINE static inline void
survey_layers (MotleyRouter *router, int low, int high, gboolean back)
{
  int own = motley_point_get (router->box->points[router->box->gap], router->axes[0]);

  for (int layer = own; layer <= high; layer++)
    survey_layer (router, layer, layer > own, back);
  for (int layer = own - 1; layer >= low; layer--)
    survey_layer (router, layer, -1, back);
}

G_ALWAYS_INLINE static inline void
survey (MotleyRouter *router, guint axis, int price, gboolean back)
{
  const guint *size = router->box->size;

  set_terms (router, axis, price);
  for (guint layer = 0; layer < size[axis]; layer++)
    router->windows[layer] =
        (Window){ .high = { (int) size[router->axes[1]] - 1, (int) size[router->axes[2]] - 1 } };
  survey_layers (router, 0, (int) size[axis] - 1, back);
}

static void
widen_window (MotleyRouter *router, MotleyPoint point, gboolean is_new)
{
  Window *window = &router->windows[motley_point_get (point, router->axes[0])];

  for (guint i = 0; i < 2; i++)
    {
      int at = motley_point_get (point, router->axes[i + 1]);
      int low = MAX (at - LEEWAY, 0),
          high = MIN (at + LEEWAY, (int) router->box->size[router->axes[i + 1]] - 1);

      window->low[i] = is_new ? low : MIN (window->low[i], low);
      window->high[i] = is_new ? high : MAX (window->high[i], high);
    }
}

void
motley_router_survey_along (MotleyRouter *router, guint axis, int price, const GByteArray *ways)
{
  const MotleyBox *box = router->box;
  guint cell = box->gap;
  int first = motley_point_get (box->points[cell], axis), last;

  set_terms (router, axis, price);
  widen_window (router, box->points[cell], TRUE);
  for (guint i = 0; i < ways->len; i++)
    {
      cell += box->step[ways->data[i]];
      widen_window (router, box->points[cell], ways->data[i] / 2 == axis);
    }
  last = motley_point_get (box->points[cell], axis);
  survey_layers (router, MIN (first, last), MAX (first, last), FALSE);
}

void
motley_router_survey_out (MotleyRouter *router, guint axis, int price)
{
  survey (router, axis, price, FALSE);
}

void
motley_router_survey_back (MotleyRouter *router, guint axis, int price)
{
  gint64 *spare = router->back;

  survey (router, axis, price, TRUE);
  router->back = router->values[router->n_axes - 1];
  router->values[router->n_axes - 1] = spare;
}

guint
motley_router_choose_turn (const MotleyRouter *router,
                           double price,
                           guint least_steps,
                           MotleyRouteWorth *worth)
{
  const MotleyBox *box = router->box;
  const gint64 *out = router->values[router->n_axes - 1];
  gint64 refund = router->price - price, best = G_MININT64;
  guint turn = box->gap;

  for (guint cell = box->first; cell <= box->last; cell++)
    {
      gint64 value = out[cell] + router->back[cell];
      gint64 n_moves = value & ((1 << LENGTH_BITS) - 1), gain = value >> LENGTH_BITS;

      if (gain + refund * n_moves <= best || box->points[cell] == MOTLEY_WALL ||
          motley_point_distance (box->points[cell], box->points[box->gap]) < least_steps)
        continue;
      best = gain + refund * n_moves;
      turn = cell;
      *worth = (MotleyRouteWorth){ gain + router->price * n_moves, n_moves };
    }
  return turn;
}

/* Finds the run of @phase that ends in @cell, appends its ways, and returns where it began. */
static guint
trace_run (const MotleyRouter *router, guint phase, guint cell, GByteArray *ways)
{
  const MotleyBox *box = router->box;
  MotleyWay way = 2 * router->axes[phase];
  gint64 value = router->values[phase][cell];
  const Window *window = &router->windows[motley_point_get (box->points[cell], router->axes[0])];
  guint start = cell, length = ways->len;

  while (value != router->values[phase - 1][start])
    {
      if (way % 2 == 0 && motley_point_get (box->points[start], way / 2) == window->high[phase - 1])
        {
          way++; /* it came from the other side */
          start = cell;
          value = router->values[phase][cell];
          g_byte_array_set_size (ways, length);
        }
      value -= value_move (router->gains, start, way, box->step[way], router->price, FALSE);
      start -= box->step[way];
      g_byte_array_append (ways, &way, 1);
    }
  return start;
}

void
motley_router_trace (const MotleyRouter *router, guint cell, GByteArray *ways)
{
  const MotleyBox *box = router->box;
  MotleyWay way = 2 * router->axes[0];

  g_byte_array_set_size (ways, 0);
  way += motley_point_ahead (box->points[box->gap], box->points[cell], way) < 0;
  while (TRUE)
    {
      for (guint phase = router->n_axes - 1; phase > 0; phase--)
        cell = trace_run (router, phase, cell, ways);
      if (cell == box->gap)
        break;
      g_byte_array_append (ways, &way, 1);
      cell -= box->step[way];
    }
  for (guint early = 0, late = ways->len; early + 1 < late; early++)
    {
      way = ways->data[--late];
      ways->data[late] = ways->data[early];
      ways->data[early] = way;
    }
}

gint64
motley_router_drive (MotleyRouter *router, const GByteArray *ways)
{
  MotleyBox *box = router->box;
  gint64 change = 0;

  for (guint i = 0; i < ways->len; i++)
    {
      MotleyWay way = ways->data[i];
      guint vacated = box->gap;

      motley_box_slide (box, way);
      change += motley_point_ahead (box->points[vacated], box->tiles[vacated], way) > 0 ? 1 : -1;
      revise_gains (router, vacated);
    }
  revise_gains (router, box->gap);
  motley_work_count ((guint64) ways->len * NANOSECONDS_PER_REVISION);
  return change;
}
