#pragma once

#include <cairo.h>
#include <glib.h>

/* One index of a GIF's 256 is left for the encoder, which marks unchanged pixels with it. */
#define MOTLEY_MAX_TABLE_COLORS 255

/* The colours of a GIF: first shown some images, then chosen, then used on any number. Images are
 * CAIRO_FORMAT_RGB24. */
typedef struct MotleyColorTable MotleyColorTable;

MotleyColorTable *motley_color_table_new (void);
void motley_color_table_free (MotleyColorTable *table);

void motley_color_table_sample (MotleyColorTable *table, cairo_surface_t *image);

/* Writes the red, green and blue of each colour, and returns how many there are. */
guint motley_color_table_choose (MotleyColorTable *table, guint8 rgb[3 * MOTLEY_MAX_TABLE_COLORS]);

/* Writes the index of the nearest colour for each pixel. */
void motley_color_table_apply (MotleyColorTable *table, cairo_surface_t *image, guint8 *indices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyColorTable, motley_color_table_free)
