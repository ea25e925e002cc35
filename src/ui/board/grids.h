#pragma once

#include "ui/board/layout.h"
#include "ui/board/painter.h"

/* The GtkGridViews of a board, one for each panel of its layout. */
typedef struct MotleyGrids MotleyGrids;

typedef MotleyLook (*MotleyLookFunc) (guint cell, gpointer user_data);

/* The grids become children of @parent. Both arguments outlive the result. */
MotleyGrids *motley_grids_new (GtkWidget *parent, const MotleyPainter *painter);
void motley_grids_free (MotleyGrids *grids);

/* Makes as many grids and cells as @layout shows, and gives them their places. */
void motley_grids_allocate (MotleyGrids *grids, const MotleyLayout *layout);

void motley_grids_update_looks (MotleyGrids *grids,
                                const MotleyLayout *layout,
                                MotleyLookFunc look_func,
                                gpointer user_data);

/* Renames some of the cells whose accessible names are out of date, and returns whether more
 * remain. Each name is a message on the accessibility bus, too slow to send for every cell at once.
 */
gboolean motley_grids_update_names (MotleyGrids *grids,
                                    const MotleyLayout *layout,
                                    const MotleyBoard *board);

/* After a change to the painter, or to the board's shape. */
void motley_grids_invalidate (MotleyGrids *grids);

void motley_grids_snapshot (MotleyGrids *grids, GtkSnapshot *snapshot);
