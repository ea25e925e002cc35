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
  GtkSnapshot *snapshot;
} MotleyFlatPainter;

void motley_flat_paint_trays (const MotleyFlatPainter *flat, guint chosen_slice);
void motley_flat_paint_mark (const MotleyFlatPainter *flat, const MotleyMark *mark);

/* Outlines the line of a k-Square that @flip turns. */
void motley_flat_paint_line (const MotleyFlatPainter *flat, MotleyMove flip, float weight);
