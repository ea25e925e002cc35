#include "ui/board/flat/layout.h"

#include <math.h>

#define MARGIN 10
#define PANEL_SPACING 14
#define TITLE_HEIGHT 26
#define MAX_CELLS_SIDE_BY_SIDE 1000
#define LEAST_SIZE_SIDE_BY_SIDE 22
#define LEAST_WHOLE_SIZE 4

static int
least_legible_size (guint n_digits)
{
  return MAX (16, 5 * (int) n_digits + 4);
}

int
motley_layout_get_readable_size (guint n_digits)
{
  return MAX (36, 7 * (int) n_digits + 10);
}

/* Sets the cell size, and the sizes of the trimmings that go with it. */
static void
set_cell_size (MotleyLayout *layout, const MotleyLayoutRequest *request, double size)
{
  layout->cell_size = size >= LEAST_WHOLE_SIZE ? floor (size) : size;
  layout->is_mosaic = size < least_legible_size (request->n_digits);
  layout->tray_padding = CLAMP ((int) (size * 0.07), 3, 12);
  layout->title_height = request->cut.n_slices > 1 ? TITLE_HEIGHT : 0;
  layout->handle_size = 0;
  if (request->has_handles && !layout->is_mosaic)
    layout->handle_size = request->cut.n_rows > 100 ? 38 : CLAMP ((int) (size * 0.42), 26, 42);
}

static int
frame_width (const MotleyLayout *layout)
{
  return layout->tray_padding + layout->handle_size;
}

/* The room for one panel's cells when the panels stand @across by @down. */
static graphene_size_t
room_for_cells (const MotleyLayout *layout,
                const MotleyLayoutRequest *request,
                int across,
                int down)
{
  int width = (request->width - 2 * MARGIN + PANEL_SPACING) / across - PANEL_SPACING;
  int height = (request->height - 2 * MARGIN + PANEL_SPACING) / down - PANEL_SPACING;

  return (graphene_size_t){
    MAX (width - 2 * frame_width (layout), 1),
    MAX (height - 2 * frame_width (layout) - layout->title_height, 1),
  };
}

static double
find_fitting_size (MotleyLayout *layout, const MotleyLayoutRequest *request, int across, int down)
{
  double size = MOTLEY_MAX_CELL_SIZE;

  /* The trimmings shrink with the cells, so try sizes until everything fits. */
  while (TRUE)
    {
      graphene_size_t room;
      double fitting;

      set_cell_size (layout, request, size);
      room = room_for_cells (layout, request, across, down);
      fitting = MIN ((double) room.width / request->cut.n_columns,
                     (double) room.height / request->cut.n_rows);
      if (fitting >= size || size <= LEAST_WHOLE_SIZE)
        return MIN (size, fitting);
      size--;
    }
}

/* How many panels should stand in a row to show every slice at once; 0 if they do not fit. */
static int
arrange_all_slices (MotleyLayout *layout, const MotleyLayoutRequest *request)
{
  int n_slices = request->cut.n_slices, best_across = 0;
  double best_size = 0, best_score = 0;

  if (n_slices == 1 || n_slices > MOTLEY_MAX_PANELS || request->zoom > 0 ||
      motley_shape_count_cells (&request->cut.shape) > MAX_CELLS_SIDE_BY_SIDE ||
      MAX (request->cut.n_columns, request->cut.n_rows) > MOTLEY_MAX_GRID_SIDE)
    return 0;

  for (int across = n_slices; across > 0; across--)
    {
      int down = (n_slices + across - 1) / across;
      double size = find_fitting_size (layout, request, across, down);
      /* A ragged arrangement has to be much larger to be worth it. */
      double score = size * (across * down == n_slices && size >= 30 ? 1.4 : 1);

      if (score > best_score &&
          size >= MAX (least_legible_size (request->n_digits), LEAST_SIZE_SIDE_BY_SIDE))
        {
          best_score = score;
          best_size = size;
          best_across = across;
        }
    }
  set_cell_size (layout, request, best_size);
  return best_across;
}

static void
size_one_slice (MotleyLayout *layout, const MotleyLayoutRequest *request)
{
  double fitting = find_fitting_size (layout, request, 1, 1);
  int legible = least_legible_size (request->n_digits);
  gboolean fits_one_grid =
      MAX (request->cut.n_columns, request->cut.n_rows) <= MOTLEY_MAX_GRID_SIDE;

  if (request->zoom > 0)
    set_cell_size (layout, request, MAX (request->zoom, fitting));
  else if (request->zoom < 0 && (fitting < legible || !fits_one_grid))
    set_cell_size (layout, request, motley_layout_get_readable_size (request->n_digits));
  else
    {
      set_cell_size (layout, request, fitting);
      layout->is_mosaic |= !fits_one_grid;
      layout->handle_size *= !layout->is_mosaic;
    }
}

static void
crop (
    const MotleyLayout *layout, double room, guint total, double centre, guint *first, guint *count)
{
  guint most = layout->is_mosaic ? total : MIN (total, MOTLEY_MAX_GRID_SIDE);

  *count = CLAMP ((guint) (room / layout->cell_size + 1e-3), 1, most);
  *first = CLAMP (floor (centre - *count / 2.0 + 0.5), 0, total - *count);
}

static void
place_panels (MotleyLayout *layout, const MotleyLayoutRequest *request, int across, int down)
{
  int frame = frame_width (layout);
  int width = ceil (layout->n_columns * layout->cell_size - 1e-3);
  int height = ceil (layout->n_rows * layout->cell_size - 1e-3);
  int step_x = width + 2 * frame + PANEL_SPACING;
  int step_y = height + 2 * frame + layout->title_height + PANEL_SPACING;
  int left = (request->width - across * step_x + PANEL_SPACING) / 2 + frame;
  int top = (request->height - down * step_y + PANEL_SPACING) / 2 + frame + layout->title_height;

  layout->first_slice = layout->n_panels > 1 ? 0 : request->slice;
  layout->n_panels_across = across;
  layout->first_panel = GRAPHENE_RECT_INIT (left, top, width, height);
  layout->panel_step = GRAPHENE_SIZE_INIT (step_x, step_y);
}

void
motley_layout_compute (MotleyLayout *layout, const MotleyLayoutRequest *request)
{
  int across = arrange_all_slices (layout, request), down = 1;
  graphene_size_t room;

  layout->cut = request->cut;
  layout->n_panels = across > 0 ? request->cut.n_slices : 1;
  if (across > 0)
    down = ((int) layout->n_panels + across - 1) / across;
  else
    size_one_slice (layout, request);
  across = MAX (across, 1);

  room = room_for_cells (layout, request, across, down);
  crop (layout, room.width, request->cut.n_columns, request->centre_column, &layout->first_column,
        &layout->n_columns);
  crop (layout, room.height, request->cut.n_rows, request->centre_row, &layout->first_row,
        &layout->n_rows);
  place_panels (layout, request, across, down);
}

graphene_size_t
motley_layout_compute_whole (MotleyLayout *layout,
                             const MotleyCut *cut,
                             int cell_size,
                             float aspect)
{
  /* The trimmings grow with a large slice, which will be seen from afar. */
  int unit = cell_size * MAX (MAX (cut->n_columns, cut->n_rows), 4) / 4;
  int padding = unit * 0.07, margin = unit * 0.09, title = cut->n_slices > 1 ? unit * 0.5 : 0;
  graphene_size_t cells = { cut->n_columns * cell_size, cut->n_rows * cell_size }, best = { 0 };
  double least = INFINITY;

  *layout = (MotleyLayout){
    .cut = *cut,
    .cell_size = cell_size,
    .n_columns = cut->n_columns,
    .n_rows = cut->n_rows,
    .tray_padding = padding,
    .title_height = title,
    .n_panels = cut->n_slices,
    .first_panel = { { margin + padding, margin + padding + title }, cells },
    .panel_step = { cells.width + 2 * (margin + padding),
                    cells.height + 2 * (margin + padding) + title },
  };
  for (guint across = cut->n_slices; across > 0; across--)
    {
      guint down = (cut->n_slices + across - 1) / across;
      graphene_size_t size = { across * layout->panel_step.width,
                               down * layout->panel_step.height };
      double needed =
          MAX (size.width / aspect, size.height) * (across * down == cut->n_slices ? 1 : 1.2);

      if (needed <= least)
        {
          least = needed;
          best = size;
          layout->n_panels_across = across;
        }
    }
  return best;
}

graphene_rect_t
motley_layout_get_panel_rect (const MotleyLayout *layout, guint panel)
{
  guint column = panel % layout->n_panels_across, row = panel / layout->n_panels_across;
  graphene_rect_t rect = layout->first_panel;

  rect.origin.x += column * layout->panel_step.width;
  rect.origin.y += row * layout->panel_step.height;
  return rect;
}

gboolean
motley_layout_is_cropped (const MotleyLayout *layout)
{
  return layout->n_columns < layout->cut.n_columns || layout->n_rows < layout->cut.n_rows;
}

gboolean
motley_layout_locate (const MotleyLayout *layout, guint cell, graphene_rect_t *rect)
{
  MotleyPlace place = motley_cut_get_place (&layout->cut, cell);
  guint panel = place.slice - layout->first_slice;
  float size = layout->cell_size;

  /* Anything before the first wraps round to a huge number. */
  if (panel >= layout->n_panels)
    return FALSE;
  *rect = motley_layout_get_panel_rect (layout, panel);
  *rect = GRAPHENE_RECT_INIT (rect->origin.x + (int) (place.column - layout->first_column) * size,
                              rect->origin.y + (int) (place.row - layout->first_row) * size, size,
                              size);
  return TRUE;
}

gboolean
motley_layout_get_cell_rect (const MotleyLayout *layout, guint cell, graphene_rect_t *rect)
{
  MotleyPlace place = motley_cut_get_place (&layout->cut, cell);

  return place.column - layout->first_column < layout->n_columns &&
         place.row - layout->first_row < layout->n_rows &&
         motley_layout_locate (layout, cell, rect);
}

guint
motley_layout_get_cell_at (const MotleyLayout *layout, double x, double y)
{
  for (guint panel = 0; panel < layout->n_panels; panel++)
    {
      graphene_point_t origin = motley_layout_get_panel_rect (layout, panel).origin;
      double column = (x - origin.x) / layout->cell_size;
      double row = (y - origin.y) / layout->cell_size;

      if (column >= 0 && column < layout->n_columns && row >= 0 && row < layout->n_rows)
        return motley_layout_get_panel_cell (layout, panel,
                                             (guint) row * layout->n_columns + (guint) column);
    }
  return MOTLEY_NO_CELL;
}

guint
motley_layout_get_panel_cell (const MotleyLayout *layout, guint panel, guint position)
{
  MotleyPlace place = {
    .column = layout->first_column + position % layout->n_columns,
    .row = layout->first_row + position / layout->n_columns,
    .slice = layout->first_slice + panel,
  };

  return motley_cut_get_cell (&layout->cut, place);
}

gboolean
motley_layout_get_line_rect (const MotleyLayout *layout,
                             gboolean is_column,
                             guint line,
                             graphene_rect_t *rect)
{
  guint position = line - (is_column ? layout->first_column : layout->first_row);

  *rect = layout->first_panel;
  if (is_column)
    {
      rect->origin.x += position * layout->cell_size;
      rect->size.width = layout->cell_size;
    }
  else
    {
      rect->origin.y += position * layout->cell_size;
      rect->size.height = layout->cell_size;
    }
  return position < (is_column ? layout->n_columns : layout->n_rows);
}
