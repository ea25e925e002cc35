#include "config.h"

#include "ui/preferences/preferences.h"

#include <glib/gi18n.h>

#include "ui/board/shapes.h"
#include "ui/dialogs/dialog.h"
#include "ui/pictures/gallery.h"

#define THUMBNAIL_SIZE 64
#define THUMBNAILS_ACROSS 3

static void
draw_painting (
    GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height, gpointer data)
{
  const MotleyPainting *painting = data;
  double side = MAX (width, height);

  motley_trace_rounded (cr, &GRAPHENE_RECT_INIT (0, 0, width, height), 7);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_translate (cr, (width - side) / 2, (height - side) / 2);
  cairo_scale (cr, side / MOTLEY_PAINTING_SIZE, side / MOTLEY_PAINTING_SIZE);
  painting->draw (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

/* The grid's first place is for no picture. */
static void
fill_gallery (GtkGrid *grid)
{
  for (guint i = 0; i < MOTLEY_N_PAINTINGS; i++)
    {
      const MotleyPainting *painting = &motley_gallery[i];
      GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", THUMBNAIL_SIZE,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", area, "tooltip-text", _ (painting->title),
                        "action-target", g_variant_new_string (painting->name), "action-name",
                        "win.picture", NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_painting, (gpointer) painting,
                                      NULL);
      gtk_grid_attach (grid, button, (i + 1) % THUMBNAILS_ACROSS, (i + 1) / THUMBNAILS_ACROSS, 1,
                       1);
    }
}

void
motley_show_preferences (MotleyWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/motley/board/preferences.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));

  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "win", G_ACTION_GROUP (window));
  fill_gallery (GTK_GRID (gtk_builder_get_object (builder, "gallery")));

  /* The chooser, and any message about the file, belong to the window behind. */
  g_signal_connect_object (gtk_builder_get_object (builder, "choose_button"), "clicked",
                           G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  motley_dialog_present (dialog, GTK_WINDOW (window));
}
