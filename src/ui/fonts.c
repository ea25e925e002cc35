#include "ui/fonts.h"

static gpointer
load_fonts (gpointer data)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (data);

  pango_layout_set_markup (layout, "The board has a gap, <b>New Solve 0123456789</b>", -1);
  pango_layout_get_size (layout, NULL, NULL);
  return data;
}

GThread *
motley_fonts_begin_loading (void)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (NULL));
  PangoFontMap *map = pango_cairo_font_map_new ();

  /* Fonts are cached by size and by hinting, so the context must be a widget's. */
  gtk_widget_set_font_map (label, map);
  g_object_unref (map);
  return g_thread_new ("fonts", load_fonts, gtk_widget_create_pango_context (label));
}

void
motley_fonts_finish_loading (GThread *loader)
{
  PangoContext *context = g_thread_join (loader);

  pango_cairo_font_map_set_default (PANGO_CAIRO_FONT_MAP (pango_context_get_font_map (context)));
  g_object_unref (context);
}
