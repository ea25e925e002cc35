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
  g_clear_pointer (&plate->layer, cairo_surface_destroy);
}

static double
get_cell_size (const MotleyStack *stack)
{
  return hypot (stack->projection.xx, stack->projection.xy);
}

static void
set_color (cairo_t *cr, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (cr, &color);
}

static void
trace_rounded (cairo_t *cr, double left, double top, double right, double bottom, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, right - radius, top + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, right - radius, bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, left + radius, bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, left + radius, top + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
trace_base (cairo_t *cr, const MotleyPlateScene *scene, double drop)
{
  double size = get_cell_size (scene->stack), rim = RIM / size;

  cairo_save (cr);
  cairo_translate (cr, 0, drop);
  cairo_transform (cr, &scene->stack->projection);
  trace_rounded (cr, -rim, -rim, scene->cut->n_columns + rim, scene->cut->n_rows + rim, rim + 0.2);
  cairo_restore (cr);
}

static void
draw_base (cairo_t *cr, const MotleyPlateScene *scene, gboolean chosen)
{
  const MotleyPalette *palette = scene->palette;
  GdkRGBA edge = motley_color_mix (palette->tray, palette->text, chosen ? 0.85f : 0.2f);

  set_color (cr, edge);
  trace_base (cr, scene, THICKNESS);
  cairo_fill (cr);
  trace_base (cr, scene, 0);
  set_color (cr, palette->tray);
  cairo_fill_preserve (cr);
  set_color (cr, edge);
  cairo_set_line_width (cr, chosen ? 2 : 1);
  cairo_stroke (cr);
}

/* Digits need no shaping, and Pango would search the fonts afresh for every angle. */
static void
draw_numeral (cairo_t *cr, const MotleyPlateScene *scene, gint32 tile)
{
  cairo_text_extents_t extents;
  char text[16];

  g_snprintf (text, sizeof text, "%d", tile);
  cairo_set_font_face (cr, scene->numerals);
  cairo_set_font_size (cr, 0.5);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, extents.x_advance / -2, 0.18);
  set_color (cr, scene->palette->ink);
  cairo_show_text (cr, text);
}

/* Centred on @column and @row, in a space whose unit is a cell. */
static void
draw_tile (cairo_t *cr, const MotleyPlateScene *scene, gint32 tile, double column, double row)
{
  double size = get_cell_size (scene->stack);

  cairo_save (cr);
  cairo_translate (cr, column, row);
  set_color (cr, tile != 0 ? motley_palette_tile_color (scene->board, tile) : scene->palette->well);
  if (size >= LEAST_SIZE_WITH_NUMERALS)
    trace_rounded (cr, -0.45, -0.45, 0.45, 0.45, 0.16);
  else
    cairo_rectangle (cr, -0.44, -0.44, 0.88, 0.88);
  cairo_fill (cr);
  if (tile != 0 && size >= LEAST_SIZE_WITH_NUMERALS && scene->board->n_cells <= 100)
    draw_numeral (cr, scene, tile);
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

static void
draw_mosaic (
    cairo_t *cr, const MotleyPlateScene *scene, const gint32 *tiles, guint n_columns, guint n_rows)
{
  guint32 pixels[MOTLEY_PLATE_SAMPLES * MOTLEY_PLATE_SAMPLES];
  cairo_surface_t *image;
  MotleyMosaicInks inks;

  motley_mosaic_inks_init (&inks, &scene->board->shape, scene->palette);
  for (guint i = 0; i < n_columns * n_rows; i++)
    pixels[i] = motley_mosaic_inks_get_pixel (&inks, scene->board, tiles[i]);

  image = cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, n_columns,
                                               n_rows, n_columns * sizeof *pixels);
  cairo_scale (cr, (double) scene->cut->n_columns / n_columns,
               (double) scene->cut->n_rows / n_rows);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_rectangle (cr, 0, 0, n_columns, n_rows);
  cairo_fill (cr);
  cairo_surface_finish (image);
  cairo_surface_destroy (image);
}

static cairo_surface_t *
create_surface (const MotleyPlateScene *scene)
{
  int scale = gtk_widget_get_scale_factor (scene->widget);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, scene->stack->plate_width * scale, scene->stack->plate_height * scale);

  cairo_surface_set_device_scale (surface, scale, scale);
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

/* Brings the layer up to date with a slice, and returns whether that changed it. */
static gboolean
update_layer (MotleyPlate *plate, const MotleyPlateScene *scene, guint slice, gint32 lifted_tile)
{
  const MotleyCut *cut = scene->cut;
  guint n_columns = MIN (cut->n_columns, MOTLEY_PLATE_SAMPLES);
  guint n_rows = MIN (cut->n_rows, MOTLEY_PLATE_SAMPLES);
  gboolean is_mosaic = get_cell_size (scene->stack) < LEAST_SIZE_WITH_SEAMS ||
                       n_columns * n_rows < cut->n_columns * cut->n_rows;
  gboolean is_blank = plate->layer == NULL, changed = FALSE;
  cairo_t *cr;

  if (is_blank)
    plate->layer = create_surface (scene);
  cr = cairo_create (plate->layer);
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
    draw_mosaic (cr, scene, plate->tiles, n_columns, n_rows);
  cairo_destroy (cr);
  return changed;
}

static GdkTexture *
compose (const MotleyPlate *plate, const MotleyPlateScene *scene)
{
  cairo_surface_t *surface = create_surface (scene);
  cairo_t *cr = cairo_create (surface);
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = NULL;

  draw_base (cr, scene, plate->chosen);
  cairo_set_source_surface (cr, plate->layer, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                      (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}

GdkTexture *
motley_plate_draw (MotleyPlate *plate,
                   const MotleyPlateScene *scene,
                   guint slice,
                   gboolean chosen,
                   gint32 lifted_tile)
{
  if (update_layer (plate, scene, slice, lifted_tile) || plate->chosen != chosen)
    {
      plate->chosen = chosen;
      g_clear_object (&plate->texture);
      plate->texture = compose (plate, scene);
    }
  return plate->texture;
}
