#pragma once

#include "core/board.h"

/* What a mark says. Each view of the board decides how that looks. The comments name the fields
 * that count. */
typedef enum
{
  MOTLEY_MARK_NEXT,    /* make @move next, @number times; 0 is once */
  MOTLEY_MARK_SUBJECT, /* the tile at @cell is the one to bring home */
  MOTLEY_MARK_HOME,    /* @cell is where tile @number belongs; 0 names no tile */
  MOTLEY_MARK_KEEP,    /* the tile at @cell must stay put */
  MOTLEY_MARK_ARROW,   /* from @cell to @other, in the colour of group @number, or plain for 0 */
  MOTLEY_MARK_GROUP,   /* @cell is in group @number, which is lettered from 1 for A */
  MOTLEY_MARK_STEP,    /* @cell is step @number of a walk */
  MOTLEY_MARK_FOCUS,   /* look at @cell */
  MOTLEY_MARK_FAULT,   /* something is wrong at @cell */

  /* The rest answer the pointer and the keys. */
  MOTLEY_MARK_GAP,      /* @cell is the gap, should it be hard to find */
  MOTLEY_MARK_CROSSER,  /* the tile at @cell can cross layers */
  MOTLEY_MARK_HOVERED,  /* a click would push the tile at @cell */
  MOTLEY_MARK_SELECTED, /* the tile at @cell is held or chosen */
  MOTLEY_MARK_TARGET,   /* the selected tile could go to @cell */
  MOTLEY_MARK_TYPING,   /* @text is being typed into @cell */
} MotleyMarkKind;

typedef struct
{
  MotleyMarkKind kind;
  guint cell;
  guint other;
  MotleyMove move;
  guint number;
  const char *text;
} MotleyMark;

/* Who set a list of marks. Each replaces only its own, and later ones are drawn on top. */
typedef enum
{
  MOTLEY_MARKS_WHY,
  MOTLEY_MARKS_LESSON,
  MOTLEY_MARKS_PLAYBACK,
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
