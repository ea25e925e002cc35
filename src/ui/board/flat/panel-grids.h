#pragma once

#include "ui/board/flat/layout.h"
#include "ui/board/scene.h"

/* The GtkGridViews of a board, one for each panel of its layout. */
typedef struct MotleyPanelGrids MotleyPanelGrids;

typedef MotleyLook (*MotleyLookFunc) (guint cell, gpointer user_data);

/* The grids become children of @parent. Both arguments outlive the result. */
MotleyPanelGrids *motley_panel_grids_new (GtkWidget *parent, const MotleyPainter *painter);
void motley_panel_grids_free (MotleyPanelGrids *grids);

/* Makes as many grids and cells as @layout shows, and gives them their places. */
void motley_panel_grids_allocate (MotleyPanelGrids *grids, const MotleyLayout *layout);

void motley_panel_grids_update_looks (MotleyPanelGrids *grids,
                                      const MotleyLayout *layout,
                                      MotleyLookFunc look_func,
                                      gpointer user_data);

/* Renames some of the cells whose accessible names are out of date, and returns whether more may
 * remain. Each name is a message on the accessibility bus, too slow to send for all at once. */
gboolean motley_panel_grids_update_names (MotleyPanelGrids *grids,
                                          const MotleyLayout *layout,
                                          const MotleyScene *scene);

/* After a change to the painter, or to the board's shape. */
void motley_panel_grids_invalidate (MotleyPanelGrids *grids);

void motley_panel_grids_snapshot (MotleyPanelGrids *grids, GtkSnapshot *snapshot);
