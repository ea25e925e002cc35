#pragma once

#include "core/board.h"

/* What a mark says. Each view of the board decides how that looks. The comments name the fields
 * that count. */
typedef enum
{
  MOTLEY_MARK_NEXT,  /* make @move next, @number times; 0 is once */
  MOTLEY_MARK_GROUP, /* @cell is in group @number, which is lettered from 1 for A */
  MOTLEY_MARK_STEP,  /* @cell is step @number of a walk */
  MOTLEY_MARK_FOCUS, /* look at @cell */

  /* The rest answer the pointer and the keys. */
  MOTLEY_MARK_GAP,      /* @cell is the gap, should it be hard to find */
  MOTLEY_MARK_CROSSERS, /* the tiles in line with the gap at @cell can cross layers */
  MOTLEY_MARK_HOVERED,  /* a click would push the tile at @cell */
  MOTLEY_MARK_SELECTED, /* the tile at @cell is held or chosen */
  MOTLEY_MARK_TARGET,   /* the selected tile could go to @cell */
  MOTLEY_MARK_TYPING,   /* @text is being typed into @cell */
} MotleyMarkKind;

typedef struct
{
  MotleyMarkKind kind;
  guint cell;
  MotleyMove move;
  guint number;
  const char *text;
} MotleyMark;

/* Who set a list of marks. Each replaces only its own, and later ones are drawn on top. */
typedef enum
{
  MOTLEY_MARKS_WHY,
  MOTLEY_MARKS_INPUT, /* the board view's own */
  MOTLEY_N_MARK_SLOTS
} MotleyMarkSlot;

/* A list of marks is a GArray of MotleyMark. */
static inline GArray *
motley_marks_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MotleyMark));
}

static inline void
motley_marks_add (GArray *marks, MotleyMark mark)
{
  g_array_append_val (marks, mark);
}
