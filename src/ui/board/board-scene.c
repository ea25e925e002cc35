/* Draws the board from the bottom up: trays, tiles, marks, and tiles in motion. Those come last
 * and from here, because a grid's later cells would paint over a tile that leaves its own. */

#include "ui/board/board-view-private.h"

#include <math.h>

#include "ui/board/picture.h"

#define TITLE_SIZE 14
#define LEAST_RING_SIZE 14

void
motley_board_view_paint_ring (
    MotleyBoardView *self, GtkSnapshot *snapshot, guint cell, float weight, GdkRGBA color)
{
  graphene_rect_t rect;
  float growth;

  if (cell == MOTLEY_NO_CELL || !motley_layout_get_cell_rect (&self->layout, cell, &rect))
    return;
  growth = MAX (LEAST_RING_SIZE - rect.size.width, 0) / 2;
  graphene_rect_inset (&rect, -growth, -growth);
  motley_paint_ring (snapshot, &rect, weight, color);
}

static void
paint_title (MotleyBoardView *self,
             GtkSnapshot *snapshot,
             const MotleyPanel *panel,
             const graphene_rect_t *tray)
{
  const MotleyCut *cut = &self->layout.cut;
  const MotleyPalette *palette = &self->painter.palette;
  gboolean is_chosen = panel->slice == motley_viewpoint_get_slice (self->viewpoint);
  g_autofree char *name = motley_cut_name_slice (cut, panel->slice);
  graphene_point_t centre = { tray->origin.x + tray->size.width / 2, tray->origin.y - 13 };
  gboolean has_swatch =
      cut->through == motley_palette_get_axis (&cut->shape) && tray->size.width > 90;
  int width;

  centre.x += has_swatch ? 8 : 0;
  motley_paint_text (
      &self->painter, snapshot, centre, tray->size.width > 70 ? TITLE_SIZE : 11,
      motley_color_fade (palette->text, is_chosen || palette->high_contrast ? 1 : 0.6f), name);

  /* The colour of the tiles that belong in this slice. */
  pango_layout_get_pixel_size (self->painter.text, &width, NULL);
  centre.x -= width / 2.f + 11;
  if (has_swatch)
    motley_paint_disc (snapshot, centre, 5.5f, motley_palette_ramp (panel->slice, cut->n_slices));
}

static void
paint_tray (MotleyBoardView *self, GtkSnapshot *snapshot, const MotleyPanel *panel)
{
  const MotleyLayout *layout = &self->layout;
  const MotleyPalette *palette = &self->painter.palette;
  float padding = layout->tray_padding;
  gboolean is_chosen =
      layout->n_panels > 1 && panel->slice == motley_viewpoint_get_slice (self->viewpoint);
  GskRoundedRect tray;
  graphene_rect_t bounds;

  graphene_rect_inset_r (&panel->cells, -padding, -padding, &bounds);
  gsk_rounded_rect_init_from_rect (
      &tray, &bounds, layout->is_picture ? 4 : round (layout->cell_size * 0.19) + padding);
  motley_paint_fill (snapshot, &tray, palette->tray);
  if (is_chosen || palette->high_contrast)
    motley_paint_border (snapshot, &tray, is_chosen ? 2 : 1,
                         motley_color_fade (palette->text, palette->high_contrast ? 1 : 0.25f));
  if (layout->title_height > 0)
    paint_title (self, snapshot, panel, &bounds);
}

static void
paint_picture (MotleyBoardView *self, GtkSnapshot *snapshot)
{
  if (self->picture == NULL)
    self->picture = motley_picture_render (motley_board_view_get_board (self), &self->layout,
                                           &self->painter.palette);
  gtk_snapshot_append_texture (snapshot, self->picture, &self->layout.panels[0].cells);
}

/* Dots along the gap's way home, and a ring on the home itself. */
static void
paint_trail (MotleyBoardView *self, GtkSnapshot *snapshot, const GArray *trail)
{
  const MotleyPalette *palette = &self->painter.palette;

  for (guint i = 0; i < trail->len; i++)
    {
      guint cell = g_array_index (trail, guint, i);
      float radius = CLAMP (roundf (self->layout.cell_size * 0.14f), 1, 13);
      graphene_point_t centre;
      graphene_rect_t rect;
      char number[12];

      if (i + 1 == trail->len)
        motley_board_view_paint_ring (self, snapshot, cell, 1, palette->text);
      if (!motley_layout_get_cell_rect (&self->layout, cell, &rect))
        continue;
      graphene_rect_get_bottom_right (&rect, &centre);
      centre.x -= radius + rect.size.width * 0.06f;
      centre.y -= radius + rect.size.width * 0.06f;
      motley_paint_disc (snapshot, centre, radius, palette->text);
      g_snprintf (number, sizeof number, "%u", i + 1);
      if (radius >= 7 && i < 99)
        motley_paint_text (&self->painter, snapshot, centre, radius * 1.25f, palette->tray, number);
    }
}

void
motley_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (widget);
  const MotleyBoard *board = motley_board_view_get_board (self);

  if (self->layout.n_panels == 0)
    return;

  for (guint i = 0; i < self->layout.n_panels; i++)
    paint_tray (self, snapshot, &self->layout.panels[i]);
  if (self->layout.is_picture)
    paint_picture (self, snapshot);
  motley_grids_snapshot (self->grids, snapshot);
  motley_handles_snapshot (self->handles, snapshot);

  if (self->explanation != NULL)
    paint_trail (self, snapshot, self->explanation->trail);
  if (self->explanation != NULL && self->layout.is_picture)
    motley_board_view_paint_ring (self, snapshot, self->explanation->focus, 1,
                                  self->painter.palette.accent);
  self->mode->paint_marks (self, snapshot);
  if (!self->layout.is_picture)
    motley_motion_paint (self->motion, snapshot, &self->painter, board, &self->layout);
}
