#pragma once

#include "core/rules.h"

/* A move is the way the tile goes; the gap goes the other way. */
typedef enum
{
  MOTLEY_SLIDE_LEFT,
  MOTLEY_SLIDE_RIGHT,
  MOTLEY_SLIDE_UP,
  MOTLEY_SLIDE_DOWN,
  MOTLEY_SLIDE_FRONT,
  MOTLEY_SLIDE_BACK,
  MOTLEY_N_SLIDES
} MotleySlide;

/* Indexed by MotleySlide. */
#define MOTLEY_SLIDE_LETTERS "LRUDFB"

extern const MotleyRules motley_sliding_rules;

/* The move that raises, or lowers, a tile's coordinate along @axis. */
static inline MotleyMove
motley_slide_along (MotleyAxis axis, gboolean raises)
{
  return 2 * axis + (raises ? 1 : 0);
}

static inline MotleyAxis
motley_slide_get_axis (MotleyMove move)
{
  return move / 2;
}

static inline gboolean
motley_slide_raises (MotleyMove move)
{
  return move % 2;
}

/* The cell whose tile @move would slide; the gap's own cell if there is none. */
guint motley_sliding_find_source (const MotleyBoard *board, MotleyMove move);

/* How many slides, each of them *@move, bring the gap to @cell; 0 if it is not in line. */
guint motley_sliding_find_push (const MotleyBoard *board, guint cell, MotleyMove *move);

/* The tiles' total distance from home. Every answer is at least this long, with the same parity. */
guint64 motley_sliding_manhattan (const MotleyBoard *board);

/* Finds two tiles whose exchange makes an unsolvable board solvable, if any do. */
gboolean motley_sliding_find_repair (const MotleyBoard *board, guint cells[2]);

void motley_sliding_judge (const MotleyBoard *board, MotleyVerdict *verdict);
void motley_sliding_rejudge (const MotleyBoard *board, MotleyVerdict *verdict);
