#include "ui/slices/plate.h"

#include <math.h>

#include "ui/board/mosaic.h"

#define THICKNESS 4
#define RIM 3
#define LEAST_SIZE_WITH_SEAMS 12
#define LEAST_SIZE_WITH_NUMERALS 26

void
motley_plate_clear (MotleyPlate *plate)
{
  g_clear_object (&plate->texture);
  g_clear_pointer (&plate->top, cairo_surface_destroy);
}

static double
get_cell_size (const MotleyStack *stack)
{
  return hypot (stack->projection.xx, stack->projection.xy);
}

static void
trace_base (cairo_t *cr, const MotleyPlateScene *scene, double drop)
{
  double size = get_cell_size (scene->stack), rim = RIM / size;

  cairo_save (cr);
  cairo_translate (cr, 0, drop);
  cairo_transform (cr, &scene->stack->projection);
  motley_trace_rounded (cr,
                        &GRAPHENE_RECT_INIT (-rim, -rim, scene->cut->n_columns + 2 * rim,
                                             scene->cut->n_rows + 2 * rim),
                        rim + 0.2);
  cairo_restore (cr);
}

static void
draw_base (cairo_t *cr, const MotleyPlateScene *scene, gboolean chosen)
{
  const MotleyPalette *palette = &scene->painter->palette;
  GdkRGBA edge = motley_color_mix (palette->tray, palette->text, chosen ? 0.85f : 0.2f);

  motley_set_color (cr, edge);
  trace_base (cr, scene, THICKNESS);
  cairo_fill (cr);
  trace_base (cr, scene, 0);
  motley_set_color (cr, palette->tray);
  cairo_fill_preserve (cr);
  motley_set_color (cr, edge);
  cairo_set_line_width (cr, chosen ? 2 : 1);
  cairo_stroke (cr);
}

/* Centred on @column and @row, in a space whose unit is a cell. */
static void
draw_tile (cairo_t *cr, const MotleyPlateScene *scene, gint32 tile, double column, double row)
{
  float size = get_cell_size (scene->stack);
  graphene_rect_t cell = GRAPHENE_RECT_INIT (0, 0, size, size), face = motley_tile_outline (&cell);
  MotleyLook look = motley_painter_get_look (scene->painter, scene->board, tile, MOTLEY_NO_CELL);
  gboolean is_large = size >= LEAST_SIZE_WITH_NUMERALS;

  cairo_save (cr);
  cairo_translate (cr, column - 0.5, row - 0.5);
  cairo_scale (cr, 1 / size, 1 / size);
  motley_fill_rounded (cr, &face, is_large ? motley_tile_radius (&cell) : 0,
                       look.empty ? scene->painter->palette.well : look.color);
  if (is_large && scene->board->n_cells <= 100)
    motley_paint_face (scene->painter, cr, &cell, &look);
  cairo_restore (cr);
}

void
motley_plate_draw_loose_tile (cairo_t *cr, const MotleyPlateScene *scene, gint32 tile)
{
  cairo_matrix_t projection = scene->stack->projection;

  projection.x0 = projection.y0 = 0;
  cairo_transform (cr, &projection);
  draw_tile (cr, scene, tile, 0, 0);
}

static cairo_surface_t *
create_surface (const MotleyPlateScene *scene)
{
  int scale = gtk_widget_get_scale_factor (scene->widget);
  cairo_surface_t *surface =
      motley_image_new (scene->stack->plate_width, scene->stack->plate_height, scale);

  cairo_surface_set_device_offset (surface, scene->stack->plate_width * scale / 2.0,
                                   scene->stack->plate_height * scale / 2.0);
  return surface;
}

static void
erase_cell (cairo_t *cr, MotleyPlace place)
{
  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, place.column, place.row, 1, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Brings the top up to date with a slice, and returns whether that changed it. */
static gboolean
update_top (MotleyPlate *plate, const MotleyPlateScene *scene, guint slice, gint32 lifted_tile)
{
  const MotleyCut *cut = scene->cut;
  guint n_columns = MIN (cut->n_columns, MOTLEY_PLATE_SAMPLES);
  guint n_rows = MIN (cut->n_rows, MOTLEY_PLATE_SAMPLES);
  gboolean is_mosaic = get_cell_size (scene->stack) < LEAST_SIZE_WITH_SEAMS ||
                       n_columns * n_rows < cut->n_columns * cut->n_rows;
  gboolean is_blank = plate->top == NULL, changed = FALSE;
  cairo_t *cr;

  if (is_blank)
    plate->top = create_surface (scene);
  cr = cairo_create (plate->top);
  cairo_transform (cr, &scene->stack->projection);

  for (guint i = 0; i < n_columns * n_rows; i++)
    {
      MotleyPlace place = { i % n_columns * cut->n_columns / n_columns,
                            i / n_columns * cut->n_rows / n_rows, slice };
      gint32 tile = scene->board->cells[motley_cut_get_cell (cut, place)];

      tile = tile == lifted_tile ? 0 : tile;
      if (!is_blank && tile == plate->tiles[i])
        continue;
      changed = TRUE;
      plate->tiles[i] = tile;
      if (is_mosaic)
        continue;
      if (!is_blank)
        erase_cell (cr, place);
      draw_tile (cr, scene, tile, place.column + 0.5, place.row + 0.5);
    }

  if (changed && is_mosaic)
    motley_mosaic_paint (scene->painter, cr, scene->board, cut, slice,
                         &GRAPHENE_RECT_INIT (0, 0, cut->n_columns, cut->n_rows),
                         MOTLEY_PLATE_SAMPLES);
  cairo_destroy (cr);
  return changed;
}

static GdkTexture *
compose (const MotleyPlate *plate, const MotleyPlateScene *scene)
{
  cairo_surface_t *surface = create_surface (scene);
  cairo_t *cr = cairo_create (surface);

  draw_base (cr, scene, plate->chosen);
  cairo_set_source_surface (cr, plate->top, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return motley_texture_from_image (surface);
}

GdkTexture *
motley_plate_draw (MotleyPlate *plate,
                   const MotleyPlateScene *scene,
                   guint slice,
                   gboolean chosen,
                   gint32 lifted_tile)
{
  if (update_top (plate, scene, slice, lifted_tile) || plate->chosen != chosen)
    {
      plate->chosen = chosen;
      g_clear_object (&plate->texture);
      plate->texture = compose (plate, scene);
    }
  return plate->texture;
}
