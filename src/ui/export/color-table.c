/* The encoder takes indexed pixels only, so the colours are chosen here. Each new one is the
 * sampled colour that is worst served so far, by its distance and by how common it is. A board is
 * mostly flat areas, and so these keep their very colours. Nothing is dithered: the noise would
 * crawl from frame to frame, and spoil the compression. */

#include "ui/export/color-table.h"

#define BITS 6 /* of each channel, that tell one bin from another */
#define N_BINS (1 << 3 * BITS)
#define UNMAPPED MOTLEY_MAX_TABLE_COLORS

typedef struct
{
  guint32 color; /* the most common in the bin, if any has a majority */
  guint votes;
  guint count;
} Bin;

typedef struct
{
  guint32 color;
  guint count;
  guint error; /* against the nearest colour chosen */
} Candidate;

struct MotleyColorTable
{
  Bin bins[N_BINS];
  guint8 index_of_bin[N_BINS];
  guint32 colors[MOTLEY_MAX_TABLE_COLORS];
  guint n_colors;
};

static int
get_channel (guint32 color, guint channel)
{
  return (int) (color >> (16 - 8 * channel) & 0xff);
}

static guint
find_bin (guint32 color)
{
  guint bin = 0;

  for (guint channel = 0; channel < 3; channel++)
    bin = bin << BITS | get_channel (color, channel) >> (8 - BITS);
  return bin;
}

static guint
measure_error (guint32 a, guint32 b)
{
  static const int sensitivity[3] = { 3, 4, 2 };
  guint error = 0;

  for (guint channel = 0; channel < 3; channel++)
    {
      int difference = get_channel (a, channel) - get_channel (b, channel);

      error += sensitivity[channel] * difference * difference;
    }
  return error;
}

/* Rows of four-byte pixels are never padded. */
static const guint32 *
get_pixels (cairo_surface_t *image, gsize *n_pixels)
{
  cairo_surface_flush (image);
  *n_pixels =
      (gsize) cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
  return (gconstpointer) cairo_image_surface_get_data (image);
}

MotleyColorTable *
motley_color_table_new (void)
{
  MotleyColorTable *table = g_new0 (MotleyColorTable, 1);

  memset (table->index_of_bin, UNMAPPED, N_BINS);
  return table;
}

void
motley_color_table_free (MotleyColorTable *table)
{
  g_free (table);
}

void
motley_color_table_sample (MotleyColorTable *table, cairo_surface_t *image)
{
  gsize n_pixels;
  const guint32 *pixels = get_pixels (image, &n_pixels);

  for (gsize i = 0; i < n_pixels; i++)
    {
      Bin *bin = &table->bins[find_bin (pixels[i])];

      if (bin->votes == 0)
        bin->color = pixels[i];
      bin->votes += bin->color == pixels[i] ? 1 : -1;
      bin->count++;
    }
}

/* Returns the candidate that is worst served once @color is chosen, or NULL if all are exact. */
static const Candidate *
serve (GArray *candidates, const guint32 *color)
{
  const Candidate *worst = NULL;
  guint64 worst_loss = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *each = &g_array_index (candidates, Candidate, i);

      if (color != NULL)
        each->error = MIN (each->error, measure_error (each->color, *color));
      if ((guint64) each->error * each->count > worst_loss)
        {
          worst = each;
          worst_loss = (guint64) each->error * each->count;
        }
    }
  return worst;
}

guint
motley_color_table_choose (MotleyColorTable *table, guint8 rgb[3 * MOTLEY_MAX_TABLE_COLORS])
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (const Bin *bin = table->bins; bin < table->bins + N_BINS; bin++)
    if (bin->count > 0)
      g_array_append_vals (candidates, &(Candidate){ bin->color, bin->count, G_MAXUINT }, 1);

  for (const Candidate *next = serve (candidates, NULL);
       next != NULL && table->n_colors < MOTLEY_MAX_TABLE_COLORS;
       next = serve (candidates, &next->color))
    {
      for (guint channel = 0; channel < 3; channel++)
        *rgb++ = get_channel (next->color, channel);
      table->index_of_bin[find_bin (next->color)] = table->n_colors;
      table->colors[table->n_colors++] = next->color;
    }
  return table->n_colors;
}

static guint8
find_nearest (const MotleyColorTable *table, guint32 color)
{
  guint nearest = 0;

  for (guint i = 1; i < table->n_colors; i++)
    if (measure_error (table->colors[i], color) < measure_error (table->colors[nearest], color))
      nearest = i;
  return nearest;
}

void
motley_color_table_apply (MotleyColorTable *table, cairo_surface_t *image, guint8 *indices)
{
  gsize n_pixels;
  const guint32 *pixels = get_pixels (image, &n_pixels);

  for (gsize i = 0; i < n_pixels; i++)
    {
      guint8 *index = &table->index_of_bin[find_bin (pixels[i])];

      if (*index == UNMAPPED)
        *index = find_nearest (table, pixels[i]);
      indices[i] = *index;
    }
}
