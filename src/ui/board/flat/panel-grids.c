#include "ui/board/flat/panel-grids.h"

#include "ui/board/flat/tile.h"
#include "ui/widgets.h"

#define NAMES_PER_UPDATE 64

typedef struct
{
  GtkWidget *view;
  GListStore *cells; /* the view holds it */
} Grid;

struct MotleyPanelGrids
{
  GtkWidget *parent;
  GtkListItemFactory *factory;
  Grid grids[MOTLEY_MAX_PANELS];
  guint n_grids;
};

MotleyPanelGrids *
motley_panel_grids_new (GtkWidget *parent, const MotleyPainter *painter)
{
  MotleyPanelGrids *grids = g_new0 (MotleyPanelGrids, 1);

  grids->parent = parent;
  grids->factory = motley_tile_factory_new (painter);
  return grids;
}

static void
add_grid (MotleyPanelGrids *grids)
{
  Grid *grid = &grids->grids[grids->n_grids++];

  grid->cells = g_list_store_new (MOTLEY_TYPE_CELL);
  grid->view =
      gtk_grid_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (grid->cells))),
                         g_object_ref (grids->factory));

  /* The board takes all input itself, as the grid would drop quick clicks and eat the arrows. */
  gtk_widget_set_can_target (grid->view, FALSE);
  gtk_widget_set_can_focus (grid->view, FALSE);
  gtk_widget_set_direction (grid->view, GTK_TEXT_DIR_LTR);
  gtk_scrollable_set_vscroll_policy (GTK_SCROLLABLE (grid->view), GTK_SCROLL_NATURAL);
  gtk_widget_set_parent (grid->view, grids->parent);
}

static void
set_n_grids (MotleyPanelGrids *grids, guint n_grids)
{
  while (grids->n_grids > n_grids)
    gtk_widget_unparent (grids->grids[--grids->n_grids].view);
  while (grids->n_grids < n_grids)
    add_grid (grids);
}

void
motley_panel_grids_free (MotleyPanelGrids *grids)
{
  set_n_grids (grids, 0);
  g_object_unref (grids->factory);
  g_free (grids);
}

static guint
count_cells (const Grid *grid)
{
  return g_list_model_get_n_items (G_LIST_MODEL (grid->cells));
}

static void
resize_grid (Grid *grid, guint n_columns, guint n_rows)
{
  GtkGridView *view = GTK_GRID_VIEW (grid->view);
  guint n_old = count_cells (grid), n_new = n_columns * n_rows, n_kept = MIN (n_old, n_new);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  gtk_grid_view_set_min_columns (view, n_columns);
  gtk_grid_view_set_max_columns (view, n_columns);
  while (n_kept + added->len < n_new)
    g_ptr_array_add (added, motley_cell_new ());
  if (n_new != n_old)
    g_list_store_splice (grid->cells, n_kept, n_old - n_kept, added->pdata, added->len);
}

void
motley_panel_grids_allocate (MotleyPanelGrids *grids, const MotleyLayout *layout)
{
  set_n_grids (grids, layout->is_mosaic ? 0 : layout->n_panels);
  for (guint i = 0; i < grids->n_grids; i++)
    {
      graphene_rect_t cells = motley_layout_get_panel_rect (layout, i);
      GtkAllocation place = { cells.origin.x, cells.origin.y, cells.size.width, cells.size.height };
      g_autofree char *name = motley_cut_name_slice (&layout->cut, layout->first_slice + i);
      Grid *grid = &grids->grids[i];

      resize_grid (grid, layout->n_columns, layout->n_rows);
      motley_widget_set_accessible_name (grid->view, name);
      gtk_widget_measure (grid->view, GTK_ORIENTATION_VERTICAL, place.width, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (grid->view, &place, -1);
    }
}

void
motley_panel_grids_update_looks (MotleyPanelGrids *grids,
                                 const MotleyLayout *layout,
                                 MotleyLookFunc look_func,
                                 gpointer user_data)
{
  for (guint i = 0; i < grids->n_grids; i++)
    for (guint position = 0; position < count_cells (&grids->grids[i]); position++)
      {
        g_autoptr (MotleyCell) cell =
            g_list_model_get_item (G_LIST_MODEL (grids->grids[i].cells), position);
        MotleyLook look = look_func (motley_layout_get_panel_cell (layout, i, position), user_data);

        motley_cell_set_look (cell, &look);
      }
}

gboolean
motley_panel_grids_update_names (MotleyPanelGrids *grids,
                                 const MotleyLayout *layout,
                                 const MotleyScene *scene)
{
  guint n_renamed = 0;

  for (guint i = 0; i < grids->n_grids; i++)
    for (guint position = 0; position < count_cells (&grids->grids[i]); position++)
      {
        g_autoptr (MotleyCell) cell =
            g_list_model_get_item (G_LIST_MODEL (grids->grids[i].cells), position);

        n_renamed += motley_cell_name_after (cell, scene,
                                             motley_layout_get_panel_cell (layout, i, position));
        if (n_renamed == NAMES_PER_UPDATE)
          return TRUE;
      }
  return FALSE;
}

void
motley_panel_grids_invalidate (MotleyPanelGrids *grids)
{
  for (guint i = 0; i < grids->n_grids; i++)
    for (guint position = 0; position < count_cells (&grids->grids[i]); position++)
      {
        g_autoptr (MotleyCell) cell =
            g_list_model_get_item (G_LIST_MODEL (grids->grids[i].cells), position);

        motley_cell_invalidate (cell);
      }
}

void
motley_panel_grids_snapshot (MotleyPanelGrids *grids, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < grids->n_grids; i++)
    gtk_widget_snapshot_child (grids->parent, grids->grids[i].view, snapshot);
}
