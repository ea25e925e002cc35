#pragma once

#include "ui/board/marks.h"
#include "ui/board/painter.h"

/* All the marks on one board, sorted for drawing. Groups and kept tiles, which may be many, become
 * part of their tiles' looks. The rest lie over the tiles. */
typedef struct
{
  GArray *slots[MOTLEY_N_MARK_SLOTS];    /* each may be NULL */
  GArray *overlays[MOTLEY_N_MARK_SLOTS]; /* the same, without what is in @badges */
  guint8 *badges;                        /* by cell, or NULL */
} MotleyMarking;

/* All zeros is a marking with no marks. */
void motley_marking_clear (MotleyMarking *marking);

/* Keeps a reference to @marks, which may be NULL. Returns whether looks may have changed. */
gboolean
motley_marking_set (MotleyMarking *marking, MotleyMarkSlot slot, GArray *marks, guint n_cells);

void motley_marking_dress (const MotleyMarking *marking, guint cell, MotleyLook *look);

/* The overlays from the bottom up, as @index counts from 0; NULL after the last. */
const MotleyMark *motley_marking_get (const MotleyMarking *marking, guint index);

/* The first overlay of @kind, or NULL. */
const MotleyMark *motley_marking_find (const MotleyMarking *marking, MotleyMarkKind kind);

/* Whether anyone but the board view has marks on the board. */
gboolean motley_marking_is_guided (const MotleyMarking *marking);
