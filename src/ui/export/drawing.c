#include "ui/export/drawing.h"

#include <math.h>

#define SCREEN_ASPECT 2.2f
#define MARGIN_PER_CELL 0.2f

cairo_status_t
motley_drawing_append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
motley_drawing_check (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

GBytes *
motley_drawing_finish (cairo_t *cr, GByteArray *bytes, GError **error)
{
  g_autoptr (GBytes) file = NULL;
  gboolean good;

  cairo_surface_finish (cairo_get_target (cr));
  good = motley_drawing_check (cairo_status (cr), error) &&
         motley_drawing_check (cairo_surface_status (cairo_get_target (cr)), error);
  cairo_destroy (cr);
  file = g_byte_array_free_to_bytes (bytes);
  return good ? g_steal_pointer (&file) : NULL;
}

graphene_rect_t
motley_drawing_place_board (const MotleyExport *export, float cell_size, float most_side)
{
  graphene_size_t size =
      motley_portrait_measure (export->portrait, export->board, cell_size, SCREEN_ASPECT);
  float margin = roundf (cell_size * MARGIN_PER_CELL);
  float scale = MIN ((most_side - 2 * margin) / MAX (size.width, size.height), 1);

  return GRAPHENE_RECT_INIT (margin, margin, MAX (roundf (size.width * scale), 1),
                             MAX (roundf (size.height * scale), 1));
}

graphene_size_t
motley_drawing_surround (graphene_rect_t area)
{
  return GRAPHENE_SIZE_INIT (area.size.width + 2 * area.origin.x,
                             area.size.height + 2 * area.origin.y);
}

void
motley_drawing_put_board (cairo_t *cr,
                          MotleyPortrait *portrait,
                          graphene_rect_t area,
                          const MotleyMoment *moment)
{
  cairo_save (cr);
  cairo_translate (cr, area.origin.x, area.origin.y);
  motley_portrait_draw (portrait, cr, area.size.width, area.size.height, moment);
  cairo_restore (cr);
}

double
motley_drawing_put_text (cairo_t *cr, graphene_rect_t area, MotleyTextStyle style, const char *text)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  int width;

  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  pango_font_description_set_weight (font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (area.size.width));
  pango_layout_set_height (layout, -MAX (style.most_lines, 1));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, style.alignment);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);

  cairo_move_to (cr, area.origin.x, area.origin.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}
