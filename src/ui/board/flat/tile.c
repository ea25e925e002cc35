#include "ui/board/flat/tile.h"

#include "ui/widgets.h"

struct _MotleyTile
{
  GtkWidget parent_instance;

  const MotleyPainter *painter;
  MotleyCell *cell; /* the list item holds it while it is bound */
};

G_DEFINE_FINAL_TYPE (MotleyTile, motley_tile, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
motley_tile_get_request_mode (GtkWidget *widget G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* As high as it is wide, so the width that the grid is given decides everything. */
static void
motley_tile_measure (GtkWidget *widget G_GNUC_UNUSED,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline G_GNUC_UNUSED,
                     int *natural_baseline G_GNUC_UNUSED)
{
  *minimum = 1;
  *natural = orientation == GTK_ORIENTATION_VERTICAL ? MAX (for_size, 1) : 1;
}

static void
motley_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleyTile *self = MOTLEY_TILE (widget);
  int side = gtk_widget_get_width (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, side, side);
  cairo_surface_t *image;
  cairo_t *cr;

  if (self->cell == NULL)
    return;
  image = motley_image_new (side, side, gtk_widget_get_scale_factor (widget));
  cr = cairo_create (image);
  motley_paint_tile (self->painter, cr, &bounds, motley_cell_get_look (self->cell));
  cairo_destroy (cr);
  motley_snapshot_take_image (snapshot, widget, image, &bounds);
}

static void
motley_tile_class_init (MotleyTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = motley_tile_get_request_mode;
  widget_class->measure = motley_tile_measure;
  widget_class->snapshot = motley_tile_snapshot;
  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
motley_tile_init (MotleyTile *self G_GNUC_UNUSED)
{
}

/* The name goes on the grid's own cell widget, which is what assistive tools are shown. */
static void
update_name (MotleyTile *self)
{
  GtkWidget *grid_cell = gtk_widget_get_parent (GTK_WIDGET (self));
  const char *name = motley_cell_get_name (self->cell);

  if (grid_cell != NULL && name != NULL)
    motley_widget_set_accessible_name (grid_cell, name);
}

static void
setup_item (const MotleyPainter *painter, GtkListItem *item)
{
  MotleyTile *self = g_object_new (MOTLEY_TYPE_TILE, NULL);

  self->painter = painter;
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_selectable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

static void
bind_item (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  MotleyTile *self = MOTLEY_TILE (gtk_list_item_get_child (item));

  self->cell = gtk_list_item_get_item (item);
  g_signal_connect_object (self->cell, "notify::look", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->cell, "notify::name", G_CALLBACK (update_name), self,
                           G_CONNECT_SWAPPED);
  update_name (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
unbind_item (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  MotleyTile *self = MOTLEY_TILE (gtk_list_item_get_child (item));

  g_signal_handlers_disconnect_by_data (self->cell, self);
  self->cell = NULL;
}

GtkListItemFactory *
motley_tile_factory_new (const MotleyPainter *painter)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_item), (gpointer) painter);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_item), NULL);
  return factory;
}
