#pragma once

#include <graphene.h>

#include "ui/board/cut.h"

/* A GtkGridView lays out no more rows of square cells than this, and builds every column. */
#define MOTLEY_MAX_GRID_SIDE 30
#define MOTLEY_MAX_PANELS 32
#define MOTLEY_MAX_CELL_SIZE 240

/* A zoom is a cell's size in pixels, or one of these. */
#define MOTLEY_ZOOM_FIT 0.0
#define MOTLEY_ZOOM_READABLE (-1.0) /* fit, unless the numerals would be lost */

typedef struct
{
  MotleyCut cut;
  guint slice; /* the one to show if they do not all fit */
  int width, height;
  double zoom;
  double centre_column, centre_row; /* what to show if the slice does not fit */
  guint n_digits;
  gboolean has_handles;
} MotleyLayoutRequest;

/* Where everything on the board goes. A panel is one slice on the screen; all show the same columns
 * and rows. */
typedef struct
{
  MotleyCut cut;
  double cell_size;   /* whole, unless it is a mosaic */
  gboolean is_mosaic; /* too small for numerals: colours alone */
  guint first_column, first_row;
  guint n_columns, n_rows;
  int tray_padding;
  int handle_size;  /* 0 without handles */
  int title_height; /* 0 for a flat board */
  guint first_slice;
  guint n_panels, n_panels_across;
  graphene_rect_t first_panel; /* its cells */
  graphene_size_t panel_step;
} MotleyLayout;

void motley_layout_compute (MotleyLayout *layout, const MotleyLayoutRequest *request);

/* Every cell of every slice, however many, from the origin. Returns the room that they take, which
 * is about @aspect times as wide as high. */
graphene_size_t motley_layout_compute_whole (MotleyLayout *layout,
                                             const MotleyCut *cut,
                                             int cell_size,
                                             float aspect);

graphene_rect_t motley_layout_get_panel_rect (const MotleyLayout *layout, guint panel);

/* The cell size at which numerals of @n_digits are easy to read. */
int motley_layout_get_readable_size (guint n_digits);

/* Whether some of the slice is out of view. */
gboolean motley_layout_is_cropped (const MotleyLayout *layout);

/* FALSE if @cell is out of view. */
gboolean
motley_layout_get_cell_rect (const MotleyLayout *layout, guint cell, graphene_rect_t *rect);

/* Where @cell would be if nothing were cropped; FALSE if its slice has no panel. */
gboolean motley_layout_locate (const MotleyLayout *layout, guint cell, graphene_rect_t *rect);

/* MOTLEY_NO_CELL if there is none. */
guint motley_layout_get_cell_at (const MotleyLayout *layout, double x, double y);

/* The cell shown in a panel's @position, which counts in reading order. */
guint motley_layout_get_panel_cell (const MotleyLayout *layout, guint panel, guint position);

/* The visible part of a row or column of the first panel; FALSE if there is none. */
gboolean motley_layout_get_line_rect (const MotleyLayout *layout,
                                      gboolean is_column,
                                      guint line,
                                      graphene_rect_t *rect);
