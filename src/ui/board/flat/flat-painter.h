#pragma once

#include "ui/board/flat/layout.h"
#include "ui/board/marks.h"
#include "ui/board/painter.h"

/* Draws what lies under and over the tiles of a layout. */
typedef struct
{
  const MotleyPainter *painter;
  const MotleyBoard *board;
  const MotleyLayout *layout;
  MotleyPaper paper;
} MotleyFlatPainter;

void motley_flat_paint_tray (const MotleyFlatPainter *flat, guint panel);

/* The name of the panel's slice, in a box. */
void motley_flat_paint_title (const MotleyFlatPainter *flat, guint panel, gboolean is_chosen);

void motley_flat_paint_mark (const MotleyFlatPainter *flat, const MotleyMark *mark);

/* Shows what @flip would put in each cell of its line. */
void motley_flat_paint_preview (const MotleyFlatPainter *flat, MotleyMove flip);
