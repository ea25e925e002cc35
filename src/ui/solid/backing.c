#include "ui/solid/backing.h"

#define PATCH_SIZE 64

struct MotleyBacking
{
  GtkWidget *widget;
  MotleySprites *sprites;
  cairo_surface_t *scratch;
  int n_columns, n_rows, scale;
  GskRenderNode **patches; /* NULL where there is nothing */
};

enum
{
  PATCH_USED = 1,
  PATCH_CHANGED = 2,
};

MotleyBacking *
motley_backing_new (GtkWidget *widget)
{
  MotleyBacking *backing = g_new0 (MotleyBacking, 1);

  backing->widget = widget;
  return backing;
}

static void
drop_patches (MotleyBacking *backing)
{
  for (int i = 0; i < backing->n_columns * backing->n_rows; i++)
    g_clear_pointer (&backing->patches[i], gsk_render_node_unref);
  g_clear_pointer (&backing->patches, g_free);
  g_clear_pointer (&backing->sprites, motley_sprites_free);
}

void
motley_backing_free (MotleyBacking *backing)
{
  drop_patches (backing);
  g_clear_pointer (&backing->scratch, cairo_surface_destroy);
  g_free (backing);
}

static void
start_afresh (MotleyBacking *backing)
{
  int n_columns = gtk_widget_get_width (backing->widget) / PATCH_SIZE + 1;
  int n_rows = gtk_widget_get_height (backing->widget) / PATCH_SIZE + 1;
  int scale = gtk_widget_get_scale_factor (backing->widget);

  drop_patches (backing);
  if (n_columns != backing->n_columns || n_rows != backing->n_rows || scale != backing->scale)
    {
      g_clear_pointer (&backing->scratch, cairo_surface_destroy);
      backing->scratch = motley_image_new (n_columns * PATCH_SIZE, n_rows * PATCH_SIZE, scale);
    }
  backing->n_columns = n_columns;
  backing->n_rows = n_rows;
  backing->scale = scale;
  backing->patches = g_new0 (GskRenderNode *, n_columns * n_rows);
  backing->sprites = motley_sprites_new (scale);
}

static void
flag_patches (MotleyBacking *backing, guint8 *flags, graphene_rect_t bounds, guint8 flag)
{
  int last_column =
      MIN ((int) (bounds.origin.x + bounds.size.width) / PATCH_SIZE, backing->n_columns - 1);
  int last_row =
      MIN ((int) (bounds.origin.y + bounds.size.height) / PATCH_SIZE, backing->n_rows - 1);

  for (int row = MAX (bounds.origin.y, 0) / PATCH_SIZE; row <= last_row; row++)
    for (int column = MAX (bounds.origin.x, 0) / PATCH_SIZE; column <= last_column; column++)
      flags[row * backing->n_columns + column] |= flag;
}

static gboolean
look_alike (const MotleyBlock *a, const MotleyBlock *b)
{
  return a->point.x == b->point.x && a->point.y == b->point.y && a->opacity == b->opacity &&
         a->face == b->face && a->is_buried == b->is_buried && a->is_muted == b->is_muted &&
         a->is_outlined == b->is_outlined && (a->is_wanted == b->is_wanted || !a->look.empty) &&
         a->shown_faces == b->shown_faces && motley_look_equal (&a->look, &b->look);
}

static cairo_rectangle_int_t
locate_patch (MotleyBacking *backing, int index)
{
  return (cairo_rectangle_int_t){ index % backing->n_columns * PATCH_SIZE,
                                  index / backing->n_columns * PATCH_SIZE, PATCH_SIZE, PATCH_SIZE };
}

static GskRenderNode *
cut_patch (MotleyBacking *backing, int index)
{
  cairo_rectangle_int_t place = locate_patch (backing, index);
  cairo_surface_t *image = motley_image_new (PATCH_SIZE, PATCH_SIZE, backing->scale);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = cairo_create (image);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, backing->scratch, -place.x, -place.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  motley_snapshot_take_image (snapshot, backing->widget, image,
                              &GRAPHENE_RECT_INIT (place.x, place.y, PATCH_SIZE, PATCH_SIZE));
  return gtk_snapshot_free_to_node (snapshot);
}

/* Blocks spill out of the region, which is harmless: only the region is read back. */
static void
redraw (MotleyBacking *backing,
        const MotleySolid *solid,
        const MotleyPainter *painter,
        const cairo_region_t *region)
{
  cairo_t *cr = cairo_create (backing->scratch);

  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  gdk_cairo_region (cr, region);
  cairo_fill (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  motley_solid_paint (solid, painter, cr, backing->sprites, region);
  cairo_destroy (cr);
}

void
motley_backing_update (MotleyBacking *backing,
                       const MotleySolid *solid,
                       const MotleySolid *before,
                       const MotleyPainter *painter)
{
  cairo_region_t *region = cairo_region_create ();
  g_autofree guint8 *flags = NULL;

  if (before == NULL || backing->scale != gtk_widget_get_scale_factor (backing->widget) ||
      !motley_solid_same_view (solid, before))
    {
      before = NULL;
      start_afresh (backing);
    }
  flags = g_new0 (guint8, backing->n_columns * backing->n_rows);
  for (guint cell = 0; cell < solid->board->n_cells; cell++)
    {
      gboolean changed =
          before == NULL || !look_alike (&solid->blocks[cell], &before->blocks[cell]);

      flag_patches (backing, flags, motley_block_get_bounds (solid, &solid->blocks[cell]),
                    PATCH_USED | (changed ? PATCH_CHANGED : 0));
      if (changed && before != NULL)
        flag_patches (backing, flags, motley_block_get_bounds (before, &before->blocks[cell]),
                      PATCH_CHANGED);
    }

  for (int i = 0; i < backing->n_columns * backing->n_rows; i++)
    {
      cairo_rectangle_int_t place = locate_patch (backing, i);

      if (flags[i] & PATCH_CHANGED)
        g_clear_pointer (&backing->patches[i], gsk_render_node_unref);
      if (flags[i] == (PATCH_USED | PATCH_CHANGED))
        cairo_region_union_rectangle (region, &place);
    }
  redraw (backing, solid, painter, region);
  for (int i = 0; i < backing->n_columns * backing->n_rows; i++)
    if (flags[i] == (PATCH_USED | PATCH_CHANGED))
      backing->patches[i] = cut_patch (backing, i);
  cairo_region_destroy (region);
}

void
motley_backing_snapshot (MotleyBacking *backing, GtkSnapshot *snapshot)
{
  for (int i = 0; i < backing->n_columns * backing->n_rows; i++)
    if (backing->patches[i] != NULL)
      gtk_snapshot_append_node (snapshot, backing->patches[i]);
}
