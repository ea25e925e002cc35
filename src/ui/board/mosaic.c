#include "ui/board/mosaic.h"

#define LEAST_SIZE_WITH_SEAMS 8

void
motley_mosaic_inks_init (MotleyMosaicInks *inks,
                         const MotleyShape *shape,
                         const MotleyPalette *palette)
{
  MotleyAxis axis = motley_palette_get_axis (shape);

  inks->stride = motley_shape_stride (shape, axis);
  inks->gap = motley_color_to_pixel (palette->accent);
  for (guint step = 0; step < shape->size[axis]; step++)
    {
      GdkRGBA color = motley_palette_ramp (step, shape->size[axis]);

      inks->fronts[step] = motley_color_to_pixel (color);
      inks->backs[step] = motley_color_to_pixel (motley_color_mix (palette->ink, color, 0.25f));
    }
}

/* For each of @n_pixels, the line of cells under it, or MOTLEY_NO_CELL on a seam. */
static guint *
map_pixels (const MotleyLayout *layout, int n_pixels, guint n_lines)
{
  guint *lines = g_new (guint, n_pixels);
  int size = layout->cell_size;

  for (int pixel = 0; pixel < n_pixels; pixel++)
    {
      gboolean on_seam = size >= LEAST_SIZE_WITH_SEAMS && pixel % size == size - 1;

      lines[pixel] =
          on_seam ? MOTLEY_NO_CELL : MIN ((guint) (pixel / layout->cell_size), n_lines - 1);
    }
  return lines;
}

GdkTexture *
motley_mosaic_render (const MotleyBoard *board,
                      const MotleyLayout *layout,
                      const MotleyPalette *palette)
{
  int width = layout->panels[0].cells.size.width, height = layout->panels[0].cells.size.height;
  g_autofree guint *columns = map_pixels (layout, width, layout->n_columns);
  g_autofree guint *rows = map_pixels (layout, height, layout->n_rows);
  guint stride = motley_shape_stride (&board->shape, layout->cut.across);
  guint32 *pixels = g_new0 (guint32, (gsize) width * height);
  g_autoptr (GBytes) bytes = NULL;
  MotleyMosaicInks inks;

  motley_mosaic_inks_init (&inks, &board->shape, palette);
  for (int y = 0; y < height; y++)
    {
      guint32 *line = &pixels[(gsize) y * width];
      const gint32 *tiles;

      if (rows[y] == MOTLEY_NO_CELL)
        continue;
      if (y > 0 && rows[y] == rows[y - 1])
        {
          memcpy (line, line - width, width * sizeof *line);
          continue;
        }
      tiles = &board->cells[motley_layout_get_panel_cell (layout, 0, rows[y] * layout->n_columns)];
      for (int x = 0; x < width; x++)
        if (columns[x] != MOTLEY_NO_CELL)
          line[x] = motley_mosaic_inks_get_pixel (&inks, board, tiles[columns[x] * stride]);
    }

  bytes = g_bytes_new_take (pixels, (gsize) width * height * sizeof *pixels);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, width * sizeof *pixels);
}
