#pragma once

#include "solve/sliding/box.h"

/* A path that takes a box's gap home but may leave tiles astray, and a cursor on it.
 *
 * Two positions meet at the cursor: the one that the moves before it make from the start, and the
 * one from which the moves after it reach the goal. The second is the goal of @box, whose gap is
 * therefore at home. Once @box is solved, at any cursor, the path is an answer. */
typedef struct
{
  MotleyBox *box;       /* its tiles are known by their places in the second position */
  MotleyPoint *holders; /* for each cell, where the tile that belongs there is */
  GByteArray *behind;   /* the ways that lead to the cursor */
  GByteArray *ahead;    /* the ways that lead on from it, the next one last */
  gboolean is_reversed; /* the path runs from the goal to the start */
} MotleyOutline;

/* The straight path from @start, with the cursor at its beginning. */
MotleyOutline *motley_outline_new (const MotleyBox *start);
void motley_outline_free (MotleyOutline *outline);

/* Moves the cursor on by one, or returns FALSE at the end. */
gboolean motley_outline_advance (MotleyOutline *outline);

/* Lets start and goal change places, so that the cursor goes back the way that it came. */
void motley_outline_reverse (MotleyOutline *outline);

/* Inserts a loop at the cursor, and leaves the cursor after it. */
void motley_outline_insert (MotleyOutline *outline, const MotleyWay *ways, guint n_ways);

guint motley_outline_count_strays (const MotleyOutline *outline);

static inline gsize
motley_outline_get_length (const MotleyOutline *outline)
{
  return (gsize) outline->behind->len + outline->ahead->len;
}

/* Makes the path's moves on @box, from which the outline was made. */
void motley_outline_play (const MotleyOutline *outline, MotleyBox *box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyOutline, motley_outline_free)
