#include "config.h"

#include "ui/log/unfinished-dialog.h"

#include <glib/gi18n.h>

#include "ui/board/portrait.h"
#include "ui/dialogs/dialog.h"
#include "ui/log/figures.h"
#include "ui/widgets.h"
#include "ui/wording.h"

#define GAME_KEY "motley-game"
#define THUMBNAIL_SIDE 76

static char *
describe_progress (MotleyGame *game)
{
  g_autofree char *moves = motley_wording_moves (motley_game_count_moves (game));
  g_autofree char *time = motley_wording_duration (motley_game_get_played_ms (game));

  return g_strjoin (" · ", moves, time, NULL);
}

static void
add_line (GtkWidget *lines, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.f, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (lines), label);
}

static GtkWidget *
build_thumbnail (MotleyPortrait *portrait, const MotleyBoard *board, int scale)
{
  int side = THUMBNAIL_SIDE * scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  motley_portrait_draw (portrait, cr, side, side, &(MotleyMoment){ .board = board });
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), side * stride,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  texture = gdk_memory_texture_new (side, side, GDK_MEMORY_DEFAULT, pixels, stride);
  return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", THUMBNAIL_SIDE,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
build_row (const MotleyUnfinishedGame *entry, MotleyPortrait *portrait, int scale)
{
  const MotleySavedGame *saved = motley_game_get_saved (entry->game);
  g_autofree char *size = motley_shape_get_title (&saved->start->shape);
  g_autofree char *title = g_strjoin (" · ", size, saved->name, NULL);
  g_autofree char *progress = describe_progress (entry->game);
  g_autofree char *date = motley_figures_format_date (entry->left_at / 1000, TRUE);
  g_autofree char *name = g_strjoin (" · ", title, progress, date, NULL);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);

  add_line (lines, title, "heading");
  add_line (lines, progress, "progress");
  add_line (lines, date, "detail");
  gtk_box_append (GTK_BOX (content),
                  build_thumbnail (portrait, motley_game_get_board (entry->game), scale));
  gtk_box_append (GTK_BOX (content), lines);
  motley_widget_set_accessible_name (row, name);
  g_object_set_data_full (G_OBJECT (row), GAME_KEY, g_object_ref (entry->game), g_object_unref);
  return row;
}

static void
on_row_activated (MotleyWindow *window, GtkWidget *row)
{
  g_autoptr (MotleyDocument) document =
      motley_document_new_for_game (g_object_ref (g_object_get_data (G_OBJECT (row), GAME_KEY)));

  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (row)));
  motley_workspace_replace (motley_window_get_workspace (window), document);
}

void
motley_unfinished_dialog_show (MotleyWindow *window)
{
  const GArray *games = motley_autosave_get_unfinished (motley_window_get_autosave (window))->games;
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/motley/log/unfinished-dialog.ui");
  GtkListBox *list = GTK_LIST_BOX (gtk_builder_get_object (builder, "list"));
  g_autoptr (MotleyPortrait) portrait = motley_portrait_new (&(MotleyPortraitStyle){
      .palette = motley_palette_for_widget (GTK_WIDGET (window)), .through = MOTLEY_AXIS_Z });
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (window));

  for (guint i = 0; i < games->len; i++)
    gtk_list_box_append (
        list, build_row (&g_array_index (games, MotleyUnfinishedGame, i), portrait, scale));
  g_signal_connect_object (list, "row-activated", G_CALLBACK (on_row_activated), window,
                           G_CONNECT_SWAPPED);
  motley_dialog_present_page (GTK_WINDOW (window), _ ("Unfinished Games"),
                              GTK_WIDGET (gtk_builder_get_object (builder, "page")));
}
