#pragma once

#include "ui/board/scene.h"

/* One kind of view of the board: it draws a scene, says what lies under the pointer, and has a
 * camera. It takes no input, and changes nothing in the workspace. */
#define MOTLEY_TYPE_CANVAS (motley_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (MotleyCanvas, motley_canvas, MOTLEY, CANVAS, GtkWidget)

typedef enum
{
  MOTLEY_CHANGE_MARKS, /* only what lies over the tiles */
  MOTLEY_CHANGE_TILES,
  MOTLEY_CHANGE_STYLE,
  MOTLEY_CHANGE_BOARD, /* another board, perhaps of another shape */
} MotleyChange;

typedef enum
{
  MOTLEY_EFFECT_JUMP,  /* the board changed in a way that is not shown */
  MOTLEY_EFFECT_MOVE,  /* @run was made, and may take @most_seconds */
  MOTLEY_EFFECT_SWAP,  /* @cell and @other changed places */
  MOTLEY_EFFECT_NUDGE, /* the tile at @cell cannot do as it was asked */
  MOTLEY_EFFECT_CHEER,
} MotleyEffectKind;

/* Something to animate. The board has always changed already. */
typedef struct
{
  MotleyEffectKind kind;
  guint cell, other;
  MotleyRun run;
  double most_seconds;
} MotleyEffect;

struct _MotleyCanvasClass
{
  GtkWidgetClass parent_class;

  void (*update) (MotleyCanvas *self, MotleyChange change);
  void (*animate) (MotleyCanvas *self, const MotleyEffect *effect);
  guint (*pick) (MotleyCanvas *self, graphene_point_t point);
  guint (*get_middle) (MotleyCanvas *self);
  void (*reveal) (MotleyCanvas *self, guint cell);
  void (*close_in) (MotleyCanvas *self, guint cell, const graphene_point_t *point);
  gboolean (*can_pan) (MotleyCanvas *self);
  void (*pan) (MotleyCanvas *self, double dx, double dy);
  void (*pan_by_key) (MotleyCanvas *self, MotleyAxis axis, int step);
  void (*zoom) (MotleyCanvas *self, double factor, const graphene_point_t *anchor);
  void (*fit) (MotleyCanvas *self);
  void (*orient) (MotleyCanvas *self, MotleyAxis *axis, int *step);

  /* Nullable. */
  double (*pull) (MotleyCanvas *self, guint cell, double dx, double dy);
  gboolean (*scroll) (MotleyCanvas *self, double dx, double dy);
};

/* @scene outlives the canvas. */
MotleyCanvas *motley_canvas_new (GType type, const MotleyScene *scene);
const MotleyScene *motley_canvas_get_scene (MotleyCanvas *self);

void motley_canvas_update (MotleyCanvas *self, MotleyChange change);

/* Shows a jump instead where animations are turned off. */
void motley_canvas_animate (MotleyCanvas *self, MotleyEffect effect);

/* The cell that a click at @point would mean, or MOTLEY_NO_CELL. */
guint motley_canvas_pick (MotleyCanvas *self, graphene_point_t point);

/* The cell in the middle of the view. */
guint motley_canvas_get_middle (MotleyCanvas *self);

/* Moves the camera as little as brings @cell into sight. */
void motley_canvas_reveal (MotleyCanvas *self, guint cell);

/* Comes near enough to play: at @point if there is one, else at @cell. */
void motley_canvas_close_in (MotleyCanvas *self, guint cell, const graphene_point_t *point);

/* Whether panning would show anything new. */
gboolean motley_canvas_can_pan (MotleyCanvas *self);

/* The pointer has dragged the view by so many pixels since the last call. */
void motley_canvas_pan (MotleyCanvas *self, double dx, double dy);

/* @axis is the screen's: X is across, Y down and Z away. */
void motley_canvas_pan_by_key (MotleyCanvas *self, MotleyAxis axis, int step);

/* What lies at @anchor, which may be NULL, stays where it is. */
void motley_canvas_zoom (MotleyCanvas *self, double factor, const graphene_point_t *anchor);
void motley_canvas_fit (MotleyCanvas *self);

/* Turns a step along an axis of the screen into one along an axis of the board. */
void motley_canvas_orient (MotleyCanvas *self, MotleyAxis *axis, int *step);

/* Shows the run of tiles from @cell to the gap following a drag of so many pixels, and returns how
 * much of the way they have come. MOTLEY_NO_CELL lets them go. */
double motley_canvas_pull (MotleyCanvas *self, guint cell, double dx, double dy);

/* The wheel turned by so many notches. FALSE leaves it to the scroll bars. */
gboolean motley_canvas_scroll (MotleyCanvas *self, double dx, double dy);
