#include "ui/board/mosaic.h"

#define LEAST_SIZE_WITH_SEAMS 8

typedef struct
{
  const MotleyBoard *board;
  guint32 gap;
  MotleyBands bands;
  guint32 colors[MOTLEY_MAX_SIDE];
  MotleyCut picture_cut;
  MotleySampler samplers[MOTLEY_MAX_SHEETS];
  guint n_samplers; /* 0 without a picture */
} Inks;

static void
mix_inks (Inks *inks, const MotleyPainter *painter, const MotleyBoard *board)
{
  MotleyPicture *picture = painter->style.picture;
  MotleyCut cut = motley_cut_along (&board->shape, motley_cut_get_usual_axis (&board->shape));

  inks->board = board;
  inks->gap = motley_color_to_pixel (painter->palette.accent);
  inks->bands = motley_bands_for (painter->style.coloring, board);
  for (guint band = 0; band < inks->bands.n_bands; band++)
    inks->colors[band] = motley_color_to_pixel (motley_bands_get_color (&inks->bands, band));

  inks->picture_cut = cut;
  inks->n_samplers = picture != NULL ? motley_picture_count_sheets (picture) : 0;
  for (guint sheet = 0; sheet < inks->n_samplers; sheet++)
    inks->samplers[sheet] = motley_picture_get_sampler (picture, sheet, cut.n_columns, cut.n_rows);
}

static guint32
get_pixel (const Inks *inks, gint32 tile)
{
  guint home = motley_board_home (inks->board, tile);
  guint32 pixel;

  if (tile == 0)
    return inks->gap;
  if (inks->n_samplers > 0)
    {
      MotleyPlace place = motley_cut_get_place (&inks->picture_cut, home);

      pixel = motley_sampler_get (&inks->samplers[place.slice % inks->n_samplers], place.column,
                                  place.row);
    }
  else
    pixel = inks->colors[motley_bands_find (&inks->bands, home)];

  /* The back of a tile is a quarter as bright. */
  return tile > 0 ? pixel : 0xff14161e + (pixel >> 2 & 0x3f3f3f);
}

/* The line of cells under @pixel, or MOTLEY_NO_CELL on a seam. */
static guint
find_line (int pixel, int n_pixels, guint n_lines)
{
  int size = n_pixels / (int) n_lines;

  if (size >= LEAST_SIZE_WITH_SEAMS && n_pixels % n_lines == 0 && pixel % size == size - 1)
    return MOTLEY_NO_CELL;
  return pixel * n_lines / n_pixels;
}

cairo_surface_t *
motley_mosaic_render (const MotleyPainter *painter,
                      const MotleyBoard *board,
                      const MotleyCut *cut,
                      MotleyMosaicArea area,
                      int width,
                      int height)
{
  cairo_surface_t *image = motley_image_new (width, height, 1);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  const gint32 *first = &board->cells[motley_cut_get_cell (cut, area.first)];
  gsize across = motley_shape_stride (&board->shape, cut->across);
  gsize down = motley_shape_stride (&board->shape, cut->down);
  g_autofree guint *columns = g_new (guint, width);
  Inks inks;

  mix_inks (&inks, painter, board);
  for (int x = 0; x < width; x++)
    columns[x] = find_line (x, width, area.n_columns);
  for (int y = 0; y < height; y++)
    {
      guint32 *line = &pixels[(gsize) y * width];
      guint row = find_line (y, height, area.n_rows);

      if (y > 0 && row == find_line (y - 1, height, area.n_rows))
        memcpy (line, line - width, width * sizeof *line);
      else
        for (int x = 0; x < width && row != MOTLEY_NO_CELL; x++)
          if (columns[x] != MOTLEY_NO_CELL)
            line[x] = get_pixel (&inks, first[row * down + columns[x] * across]);
    }
  cairo_surface_mark_dirty (image);
  return image;
}

void
motley_mosaic_paint (const MotleyPainter *painter,
                     cairo_t *cr,
                     const MotleyBoard *board,
                     const MotleyCut *cut,
                     guint slice,
                     const graphene_rect_t *rect,
                     guint most_samples)
{
  int width = MIN (cut->n_columns, most_samples), height = MIN (cut->n_rows, most_samples);
  cairo_surface_t *image = motley_mosaic_render (
      painter, board, cut, (MotleyMosaicArea){ { .slice = slice }, cut->n_columns, cut->n_rows },
      width, height);

  cairo_save (cr);
  cairo_translate (cr, rect->origin.x, rect->origin.y);
  cairo_scale (cr, rect->size.width / width, rect->size.height / height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}
