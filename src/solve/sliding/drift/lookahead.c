/* Within three moves the gap cannot come back to a cell, so every tile that it meets still lies
 * where the box has it. Paths can then be scored without making a move. */

#include "solve/sliding/drift/lookahead.h"

#define IMPASSABLE (G_MAXINT / 2)

/* The box's fields by value, so that they stay in registers. */
typedef struct
{
  const MotleyPoint *tiles;
  const MotleyGround *ground;
  const int *slopes;
  int step[MOTLEY_N_SLIDES];
  guint n_ways;
} View;

static inline MotleyPoint
step_point (MotleyPoint point, MotleyWay way)
{
  return point + ((way % 2 ? 1U : -1U) << (way / 2 * MOTLEY_POINT_BITS));
}

G_ALWAYS_INLINE static inline int
score_step (const View *view, guint next, MotleyPoint here, MotleyWay way)
{
  return view->slopes[motley_point_ahead (here, view->tiles[next], way)] + view->ground[next].heat;
}

/* The best last move of a path that came to @cell by @last. */
G_ALWAYS_INLINE static inline int
score_one (const View *view, guint cell, MotleyPoint here, MotleyWay last)
{
  int best = IMPASSABLE;

#pragma GCC unroll 6
  for (MotleyWay way = 0; way < view->n_ways; way++)
    {
      guint next = cell + view->step[way];
      int score = score_step (view, next, here, way) + view->ground[next].height;

      if (way != (last ^ 1) && G_LIKELY (view->tiles[next] != MOTLEY_WALL))
        best = MIN (best, score);
    }
  return best;
}

G_ALWAYS_INLINE static inline int
score_two (const View *view, guint cell, MotleyPoint here, MotleyWay last)
{
  int best = IMPASSABLE;

#pragma GCC unroll 6
  for (MotleyWay way = 0; way < view->n_ways; way++)
    {
      guint next = cell + view->step[way];

      if (way != (last ^ 1) && G_LIKELY (view->tiles[next] != MOTLEY_WALL))
        {
          int score = score_step (view, next, here, way) +
                      score_one (view, next, step_point (here, way), way);

          best = MIN (best, score);
        }
    }
  return best;
}

G_ALWAYS_INLINE static inline MotleyWay
choose_way (const View *view, guint cell, MotleyPoint here, MotleyWay last)
{
  gint64 best = G_MAXINT64;

#pragma GCC unroll 6
  for (MotleyWay way = 0; way < view->n_ways; way++)
    {
      guint next = cell + view->step[way];
      MotleyPoint there = step_point (here, way);
      gint64 score;

      if (G_UNLIKELY (view->tiles[next] == MOTLEY_WALL))
        continue;
      score = score_step (view, next, here, way) + (view->n_ways == 4
                                                        ? score_two (view, next, there, way)
                                                        : score_one (view, next, there, way));
      score += (gint64) IMPASSABLE * (way == (last ^ 1));
      best = MIN (best, score * 8 + way);
    }
  return best & 7;
}

G_ALWAYS_INLINE static inline int
walk (MotleyBox *box, MotleyTerrain *terrain, guint n_moves, int warmth, guint n_ways)
{
  View view = { box->tiles, terrain->ground, terrain->slopes, .n_ways = n_ways };
  MotleyPoint here = box->points[box->gap];
  MotleyWay way = MOTLEY_N_SLIDES;
  int change = 0;

  memcpy (view.step, box->step, sizeof view.step);
  for (guint i = 0; i < n_moves; i++)
    {
      way = choose_way (&view, box->gap, here, way);
      change += motley_point_ahead (here, box->tiles[box->gap + box->step[way]], way) > 0 ? 1 : -1;
      here = step_point (here, way);
      motley_box_slide (box, way);
      motley_terrain_warm (terrain, box->gap, warmth);
    }
  return change;
}

int
motley_look_ahead (MotleyBox *box, MotleyTerrain *terrain, guint n_moves, int warmth)
{
  if (box->n_ways == 4)
    return walk (box, terrain, n_moves, warmth, 4);
  return walk (box, terrain, n_moves, warmth, 6);
}
