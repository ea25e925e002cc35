#pragma once

#include <gtk/gtk.h>

/* Images for the tiles: sheets that the layers of a box take in turn. It never changes, so any
 * thread may draw from it. */
#define MOTLEY_TYPE_PICTURE (motley_picture_get_type ())
G_DECLARE_FINAL_TYPE (MotleyPicture, motley_picture, MOTLEY, PICTURE, GObject)

#define MOTLEY_MAX_SHEETS 8

/* One cell of a grid that is laid over a sheet. The sheet is cropped about its middle to fit. */
typedef struct
{
  guint16 sheet;
  guint16 column, row;
  guint16 n_columns, n_rows;
} MotleyPiece;

/* Takes the @sheets, which are RGB24 image surfaces. */
MotleyPicture *motley_picture_new (cairo_surface_t *const *sheets, guint n_sheets);

guint motley_picture_count_sheets (MotleyPicture *self);

/* Makes @piece the source of @cr, so that it covers @cell. */
void motley_picture_set_source (MotleyPicture *self,
                                cairo_t *cr,
                                MotleyPiece piece,
                                const graphene_rect_t *cell);

/* Gives one colour for each cell of a grid. It lasts as long as its picture. */
typedef struct
{
  const guint32 *pixels;
  gsize width;
  double left, top, side;
} MotleySampler;

MotleySampler
motley_picture_get_sampler (MotleyPicture *self, guint sheet, guint n_columns, guint n_rows);

static inline guint32
motley_sampler_get (const MotleySampler *sampler, guint column, guint row)
{
  gsize x = sampler->left + (column + 0.5) * sampler->side;
  gsize y = sampler->top + (row + 0.5) * sampler->side;

  return sampler->pixels[y * sampler->width + x] | 0xff000000;
}
