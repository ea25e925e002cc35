/* Each sheet is kept at every halving of its size. A piece is drawn from the least level that is
 * sharp enough, where plain bilinear filtering is both quick and smooth. */

#include "ui/pictures/picture.h"

#include <math.h>

#define MAX_LEVELS 12

typedef struct
{
  cairo_surface_t *levels[MAX_LEVELS];
  guint n_levels;
} Sheet;

struct _MotleyPicture
{
  GObject parent_instance;

  Sheet sheets[MOTLEY_MAX_SHEETS];
  guint n_sheets;
  guint serial;
};

/* Where a piece lies in one level. */
typedef struct
{
  guint level;
  int width, height;
  guint32 *pixels;
  double left, top, side;
} Source;

G_DEFINE_FINAL_TYPE (MotleyPicture, motley_picture, G_TYPE_OBJECT)

static void
motley_picture_finalize (GObject *object)
{
  MotleyPicture *self = MOTLEY_PICTURE (object);

  for (guint i = 0; i < self->n_sheets; i++)
    for (guint level = 0; level < self->sheets[i].n_levels; level++)
      cairo_surface_destroy (self->sheets[i].levels[level]);
  G_OBJECT_CLASS (motley_picture_parent_class)->finalize (object);
}

static void
motley_picture_class_init (MotleyPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_picture_finalize;
}

static void
motley_picture_init (MotleyPicture *self)
{
  static int n_made;

  self->serial = g_atomic_int_add (&n_made, 1);
}

/* NULL once it is too small to halve. */
static cairo_surface_t *
halve (cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image) / 2;
  int height = cairo_image_surface_get_height (image) / 2;
  cairo_surface_t *half;
  cairo_t *cr;

  if (MIN (width, height) < 2)
    return NULL;
  half = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cr = cairo_create (half);
  cairo_scale (cr, 0.5, 0.5);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  return half;
}

MotleyPicture *
motley_picture_new (cairo_surface_t *const *sheets, guint n_sheets)
{
  MotleyPicture *self = g_object_new (MOTLEY_TYPE_PICTURE, NULL);

  self->n_sheets = n_sheets;
  for (guint i = 0; i < n_sheets; i++)
    {
      Sheet *sheet = &self->sheets[i];

      for (cairo_surface_t *image = sheets[i]; image != NULL;
           image = sheet->n_levels < MAX_LEVELS ? halve (image) : NULL)
        {
          cairo_surface_flush (image);
          sheet->levels[sheet->n_levels++] = image;
        }
    }
  return self;
}

guint
motley_picture_count_sheets (MotleyPicture *self)
{
  return self->n_sheets;
}

/* The least level in which @piece is at least @n_pixels wide, or else the largest. */
static Source
find_source (MotleyPicture *self, MotleyPiece piece, double n_pixels)
{
  const Sheet *sheet = &self->sheets[piece.sheet % self->n_sheets];
  Source source = { 0 };

  for (guint level = 0; level < sheet->n_levels; level++)
    {
      cairo_surface_t *image = sheet->levels[level];
      int width = cairo_image_surface_get_width (image);
      int height = cairo_image_surface_get_height (image);
      double side = MIN ((double) width / piece.n_columns, (double) height / piece.n_rows);

      if (level > 0 && side < n_pixels)
        break;
      source = (Source){
        .level = level,
        .width = width,
        .height = height,
        .pixels = (guint32 *) cairo_image_surface_get_data (image),
        .left = width / 2.0 + (piece.column - piece.n_columns / 2.0) * side,
        .top = height / 2.0 + (piece.row - piece.n_rows / 2.0) * side,
        .side = side,
      };
    }
  return source;
}

static double
count_pixels (cairo_t *cr, double length)
{
  cairo_surface_t *target = cairo_get_target (cr);
  double across = length, down = 0, scale, unused;

  cairo_user_to_device_distance (cr, &across, &down);
  cairo_surface_get_device_scale (target, &scale, &unused);

  /* Any other surface may yet be enlarged. */
  if (cairo_surface_get_type (target) != CAIRO_SURFACE_TYPE_IMAGE)
    scale = 2;
  return hypot (across, down) * scale;
}

/* The source is a surface of its own over the piece's pixels. So threads share no cairo object,
 * and a recording or a PDF copies just the piece: by its ID, only once. */
void
motley_picture_set_source (MotleyPicture *self,
                           cairo_t *cr,
                           MotleyPiece piece,
                           const graphene_rect_t *cell)
{
  Source source = find_source (self, piece, count_pixels (cr, cell->size.width) * 0.9);
  int left = CLAMP ((int) source.left - 1, 0, source.width - 1);
  int top = CLAMP ((int) source.top - 1, 0, source.height - 1);
  int width = MIN ((int) source.side + 4, source.width - left);
  int height = MIN ((int) source.side + 4, source.height - top);
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guchar *) &source.pixels[(gsize) top * source.width + left], CAIRO_FORMAT_RGB24, width,
      height, source.width * 4);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (image);
  char *id = g_strdup_printf ("%u %u %u %d %d %d", self->serial, piece.sheet % self->n_sheets,
                              source.level, left, top, (int) source.side);
  cairo_matrix_t matrix;

  cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_UNIQUE_ID, (guchar *) id, strlen (id), g_free,
                               id);
  cairo_matrix_init_translate (&matrix, source.left - left, source.top - top);
  cairo_matrix_scale (&matrix, source.side / cell->size.width, source.side / cell->size.height);
  cairo_matrix_translate (&matrix, -cell->origin.x, -cell->origin.y);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_BILINEAR);

  /* A PDF would get a padded copy for each use. */
  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_PDF)
    cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
  cairo_surface_destroy (image);
}

MotleySampler
motley_picture_get_sampler (MotleyPicture *self, guint sheet, guint n_columns, guint n_rows)
{
  Source source = find_source (self, (MotleyPiece){ sheet, 0, 0, n_columns, n_rows }, 1);

  return (MotleySampler){ source.pixels, source.width, source.left, source.top, source.side };
}
