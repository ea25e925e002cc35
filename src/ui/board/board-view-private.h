#pragma once

#include "ui/board/board-view.h"
#include "ui/board/grids.h"
#include "ui/board/handles.h"
#include "ui/board/motion.h"

/* What the pointer and the keys do, and what is marked for them. There is one for playing each
 * family, and one for editing. The cells passed in are real ones; a hook may be NULL. */
typedef struct
{
  gboolean has_handles;
  gboolean drags_tiles; /* so the primary button cannot pan */

  void (*click) (MotleyBoardView *self, guint cell);

  /* The pointer, pressed on @from, has reached @to. TRUE uses up the gesture. */
  gboolean (*drag) (MotleyBoardView *self, guint from, guint to, gboolean released);

  /* An arrow or Page key: @step is 1 or -1 along @axis. */
  void (*step) (MotleyBoardView *self, MotleyAxis axis, int step);
  gboolean (*key) (MotleyBoardView *self, guint keyval);

  /* The cell to keep in view for @move, which has just been made or, if @upcoming, is hinted. */
  guint (*locate) (MotleyBoardView *self, MotleyMove move, gboolean upcoming);
  void (*animate) (MotleyMotion *motion,
                   const MotleyBoard *board,
                   const MotleyLayout *layout,
                   MotleyRun run,
                   double most_seconds);
  void (*paint_marks) (MotleyBoardView *self, GtkSnapshot *snapshot);
} MotleyBoardMode;

extern const MotleyBoardMode motley_sliding_mode;
extern const MotleyBoardMode motley_ksquare_mode;
extern const MotleyBoardMode motley_edit_mode;

struct _MotleyBoardView
{
  GtkWidget parent_instance;

  MotleyWorkspace *workspace;
  MotleyViewpoint *viewpoint;
  const MotleyBoardMode *mode;
  MotleyExplanation *explanation;

  MotleyPainter painter;
  MotleyLayout layout;
  MotleyGrids *grids;
  MotleyHandles *handles;
  MotleyMotion *motion;
  GdkTexture *picture; /* NULL when out of date */
  guint tick_id;
  guint naming_source;

  /* The camera. */
  double zoom;
  double centre[2]; /* in cells, by GtkOrientation */
  GtkAdjustment *adjustments[2];
  gboolean updating_adjustments;
  gboolean has_playback;

  /* The pointer. */
  gboolean pointer_inside;
  graphene_point_t pointer;
  guint pressed_cell;
  gboolean panning;
  double centre_at_press[2];
  double zoom_at_pinch;

  guint cursor;
  gboolean cursor_shown;
  gboolean hint_shown;

  /* The editor. */
  guint picked_cell;
  char typed[10];
};

const MotleyBoard *motley_board_view_get_board (MotleyBoardView *self);
gboolean motley_board_view_get_hint (MotleyBoardView *self, MotleyMove *move);
guint motley_board_view_get_hovered_cell (MotleyBoardView *self);

/* Whether to animate at all. If so, the caller starts a motion and calls refresh(). */
gboolean motley_board_view_can_animate (MotleyBoardView *self);

/* Brings the picture up to date with the board and the motion. */
void motley_board_view_refresh (MotleyBoardView *self);

void motley_board_view_set_cursor (MotleyBoardView *self, guint cell);
void motley_board_view_step_cursor (MotleyBoardView *self, MotleyAxis axis, int step);
void motley_board_view_nudge (MotleyBoardView *self, guint cell);

/* In board-camera.c. */
void motley_board_view_compute_layout (MotleyBoardView *self, int width, int height);
void motley_board_view_set_adjustment (MotleyBoardView *self,
                                       GtkOrientation orientation,
                                       GtkAdjustment *adjustment);

/* What the next layout will make it, as input can come faster than layouts. */
double motley_board_view_get_cell_size (MotleyBoardView *self);

void motley_board_view_centre_on (MotleyBoardView *self, guint cell);
void motley_board_view_reveal (MotleyBoardView *self, guint cell);
void
motley_board_view_zoom_at (MotleyBoardView *self, double cell_size, const graphene_point_t *anchor);

/* In board-input.c. */
void motley_board_view_add_controllers (MotleyBoardView *self);

/* In board-scene.c. */
void motley_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

/* Outlines @cell if it is in view. */
void motley_board_view_paint_ring (
    MotleyBoardView *self, GtkSnapshot *snapshot, guint cell, float weight, GdkRGBA color);
