#include "ui/board/flat/animator.h"

#include <math.h>

#include "core/ksquare.h"
#include "core/sliding.h"
#include "ui/board/motion.h"

#define SLIDE_SECONDS 0.15
#define CROSS_SECONDS 0.32
#define FLIP_SECONDS 0.36
#define NUDGE_SECONDS 0.25
#define HOP_SECONDS 0.45
#define WAVE_SECONDS 0.6
#define MAX_HOPPING_TILES 256

typedef enum
{
  KIND_SLIDE,
  KIND_CROSS, /* lifted over other tiles */
  KIND_HELD,  /* under the pointer */
  KIND_NUDGE,
  KIND_HOP,
  KIND_FLIP,
} Kind;

typedef struct
{
  Kind kind;
  guint cell;             /* where the tile now is */
  guint source;           /* where it was */
  graphene_point_t slack; /* how far from @source it was drawn when it set off */
  MotleyMove flip;
  double delay, duration, elapsed;
} Animation;

struct MotleyAnimator
{
  GArray *animations;
  gint64 last_frame_time; /* 0 before the first frame */
};

MotleyAnimator *
motley_animator_new (void)
{
  MotleyAnimator *animator = g_new0 (MotleyAnimator, 1);

  animator->animations = g_array_new (FALSE, FALSE, sizeof (Animation));
  return animator;
}

void
motley_animator_free (MotleyAnimator *animator)
{
  g_array_unref (animator->animations);
  g_free (animator);
}

static Animation *
animation_at (const MotleyAnimator *animator, guint index)
{
  return &g_array_index (animator->animations, Animation, index);
}

static double
progress_of (const Animation *animation)
{
  return CLAMP ((animation->elapsed - animation->delay) / animation->duration, 0, 1);
}

/* How far from its cell a tile is drawn. */
static graphene_point_t
offset_of (const Animation *animation, const MotleyLayout *layout)
{
  double progress = progress_of (animation), size = layout->cell_size, way_left;
  graphene_rect_t from, to;

  if (animation->kind == KIND_HELD)
    return animation->slack;
  if (animation->kind == KIND_NUDGE)
    return GRAPHENE_POINT_INIT (sin (progress * 4 * G_PI) * (1 - progress) * size * 0.07, 0);
  if (animation->kind == KIND_HOP)
    return GRAPHENE_POINT_INIT (0, -sin (progress * G_PI) * size * 0.2);
  if (!motley_layout_get_cell_rect (layout, animation->source, &from) ||
      !motley_layout_get_cell_rect (layout, animation->cell, &to))
    return GRAPHENE_POINT_INIT (0, 0);

  way_left = 1 - (animation->kind == KIND_CROSS ? motley_ease_in_out (progress)
                                                : motley_ease_out (progress));
  return GRAPHENE_POINT_INIT ((from.origin.x + animation->slack.x - to.origin.x) * way_left,
                              (from.origin.y + animation->slack.y - to.origin.y) * way_left);
}

/* Ends the animation of the tile that was at @cell, and returns where it had got to. */
static graphene_point_t
interrupt (MotleyAnimator *animator, const MotleyLayout *layout, guint cell)
{
  graphene_point_t offset = { 0, 0 };

  for (guint i = animator->animations->len; i-- > 0;)
    if (animation_at (animator, i)->cell == cell)
      {
        offset = offset_of (animation_at (animator, i), layout);
        g_array_remove_index (animator->animations, i);
      }
  return offset;
}

static void
start_slide (MotleyAnimator *animator,
             const MotleyBoard *board,
             const MotleyLayout *layout,
             MotleyRun run,
             double most_seconds)
{
  MotleyAxis axis = motley_slide_get_axis (run.move);
  int step =
      (int) motley_shape_stride (&board->shape, axis) * (motley_slide_raises (run.move) ? 1 : -1);
  gboolean crosses = axis == layout->cut.through;

  /* Farthest from the gap first, so that each finds its own earlier animation and no other's. */
  for (int i = run.count; i > 0; i--)
    {
      Animation animation = {
        .kind = crosses ? KIND_CROSS : KIND_SLIDE,
        .cell = board->gap + i * step,
        .source = board->gap + (i - 1) * step,
        .duration = MIN (crosses ? CROSS_SECONDS : SLIDE_SECONDS, most_seconds),
      };

      animation.slack = interrupt (animator, layout, animation.source);
      g_array_append_val (animator->animations, animation);
    }
}

static void
start_flip (MotleyAnimator *animator,
            const MotleyBoard *board G_GNUC_UNUSED,
            const MotleyLayout *layout G_GNUC_UNUSED,
            MotleyRun run,
            double most_seconds)
{
  Animation animation = {
    .kind = KIND_FLIP,
    .cell = MOTLEY_NO_CELL,
    .flip = run.move,
    .duration = MIN (FLIP_SECONDS, most_seconds),
  };

  /* Strips that cross cannot both turn, so the earlier one snaps into place. */
  motley_animator_stop (animator);
  if (run.count % 2 == 1)
    g_array_append_val (animator->animations, animation);
}

void
motley_animator_move (MotleyAnimator *animator,
                      const MotleyBoard *board,
                      const MotleyLayout *layout,
                      MotleyRun run,
                      double most_seconds)
{
  static __typeof__ (start_slide) *const starters[MOTLEY_N_FAMILIES] = {
    [MOTLEY_FAMILY_KSQUARE] = start_flip,
    [MOTLEY_FAMILY_SLIDING] = start_slide,
  };

  starters[board->shape.family](animator, board, layout, run, most_seconds);
}

void
motley_animator_swap (MotleyAnimator *animator, guint a, guint b)
{
  Animation both[] = {
    { .kind = KIND_CROSS, .cell = a, .source = b, .duration = CROSS_SECONDS },
    { .kind = KIND_CROSS, .cell = b, .source = a, .duration = CROSS_SECONDS },
  };

  g_array_append_vals (animator->animations, both, G_N_ELEMENTS (both));
}

static gboolean
is_animated (const MotleyAnimator *animator, guint cell)
{
  for (guint i = 0; i < animator->animations->len; i++)
    if (animation_at (animator, i)->cell == cell)
      return TRUE;
  return FALSE;
}

void
motley_animator_nudge (MotleyAnimator *animator, guint cell)
{
  Animation animation = { .kind = KIND_NUDGE, .cell = cell, .duration = NUDGE_SECONDS };

  if (!is_animated (animator, cell))
    g_array_append_val (animator->animations, animation);
}

void
motley_animator_cheer (MotleyAnimator *animator, const MotleyLayout *layout)
{
  guint per_panel = layout->n_columns * layout->n_rows, n_tiles = per_panel * layout->n_panels;

  for (guint i = 0; n_tiles <= MAX_HOPPING_TILES && i < n_tiles; i++)
    {
      Animation animation = {
        .kind = KIND_HOP,
        .cell = motley_layout_get_panel_cell (layout, i / per_panel, i % per_panel),
        .delay = FLIP_SECONDS + WAVE_SECONDS * i / n_tiles,
        .duration = HOP_SECONDS,
      };

      g_array_append_val (animator->animations, animation);
    }
}

void
motley_animator_hold (MotleyAnimator *animator,
                      const MotleyLayout *layout,
                      guint cell,
                      graphene_point_t offset)
{
  Animation animation = { KIND_HELD, cell, cell, offset, .duration = INFINITY };

  interrupt (animator, layout, cell);
  g_array_append_val (animator->animations, animation);
}

void
motley_animator_let_go (MotleyAnimator *animator)
{
  for (guint i = 0; i < animator->animations->len; i++)
    {
      Animation *held = animation_at (animator, i);

      if (held->kind == KIND_HELD)
        *held = (Animation){ KIND_SLIDE, held->cell, held->cell, held->slack,
                             .duration = SLIDE_SECONDS };
    }
}

void
motley_animator_seek (MotleyAnimator *animator, double progress)
{
  for (guint i = 0; i < animator->animations->len; i++)
    animation_at (animator, i)->elapsed = progress * animation_at (animator, i)->duration;
}

void
motley_animator_stop (MotleyAnimator *animator)
{
  g_array_set_size (animator->animations, 0);
  animator->last_frame_time = 0;
}

static gboolean
has_begun (const Animation *animation)
{
  return animation->elapsed >= animation->delay;
}

gboolean
motley_animator_advance (MotleyAnimator *animator, gint64 frame_time)
{
  double seconds =
      animator->last_frame_time > 0 ? (frame_time - animator->last_frame_time) / 1e6 : 1 / 60.0;
  gboolean cover_changed = FALSE;

  for (guint i = animator->animations->len; i-- > 0;)
    {
      Animation *animation = animation_at (animator, i);
      gboolean had_begun = has_begun (animation);

      animation->elapsed += seconds;
      cover_changed |= has_begun (animation) != had_begun || progress_of (animation) >= 1;
      if (progress_of (animation) >= 1)
        g_array_remove_index (animator->animations, i);
    }
  animator->last_frame_time = motley_animator_is_idle (animator) ? 0 : frame_time;
  return cover_changed;
}

gboolean
motley_animator_is_idle (const MotleyAnimator *animator)
{
  return animator->animations->len == 0;
}

gboolean
motley_animator_covers (const MotleyAnimator *animator, const MotleyBoard *board, guint cell)
{
  for (guint i = 0; i < animator->animations->len; i++)
    {
      const Animation *animation = animation_at (animator, i);
      MotleyAxis axis = motley_flip_is_column (animation->flip) ? MOTLEY_AXIS_X : MOTLEY_AXIS_Y;

      if (animation->kind == KIND_FLIP ? motley_shape_coordinate (&board->shape, cell, axis) ==
                                             motley_flip_get_line (animation->flip)
                                       : animation->cell == cell && has_begun (animation))
        return TRUE;
    }
  return FALSE;
}

static void
scale_about_centre (cairo_t *cr, const graphene_rect_t *rect, float scale_x, float scale_y)
{
  graphene_point_t centre = motley_rect_at (rect, 0.5f, 0.5f);

  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, scale_x, scale_y);
  cairo_translate (cr, -centre.x, -centre.y);
}

static void
paint_shadow (cairo_t *cr, const graphene_rect_t *cells, float lift, float cell_size)
{
  graphene_rect_t shadow = motley_tile_outline (cells);

  shadow.origin.y += lift * cell_size * 0.16f;
  motley_fill_rounded (cr, &shadow, motley_tile_radius (cells),
                       (GdkRGBA){ 0, 0, 0.05f, 0.25f * lift });
}

static void
paint_traveller (const Animation *animation, const MotleyFlatPainter *flat)
{
  const MotleyLayout *layout = flat->layout;
  gboolean travels = animation->kind == KIND_SLIDE || animation->kind == KIND_CROSS;
  MotleyLook look =
      motley_painter_get_look (flat->painter, flat->board, flat->board->cells[animation->cell],
                               travels ? MOTLEY_NO_CELL : animation->cell);
  graphene_point_t offset = offset_of (animation, layout);
  double progress = progress_of (animation), opacity = 1;
  double lift = animation->kind == KIND_CROSS ? sin (progress * G_PI) : 0;
  graphene_rect_t rect, source, bounds;
  gboolean source_shown =
      travels && motley_layout_get_cell_rect (layout, animation->source, &source);
  cairo_t *cr;

  /* With one end out of view, the tile rises away from the other or sinks into it. */
  if (motley_layout_get_cell_rect (layout, animation->cell, &rect))
    opacity = travels && !source_shown ? progress : 1;
  else if (source_shown)
    {
      rect = source;
      opacity = 1 - progress;
    }
  else
    return;
  if (look.empty)
    return;

  graphene_rect_offset (&rect, roundf (offset.x),
                        roundf (offset.y - lift * rect.size.height * 0.12));
  bounds = motley_rect_grow (&rect, lift * rect.size.width * 0.28f);
  cr = motley_paper_begin (&flat->paper, &bounds);
  if (opacity < 1)
    cairo_push_group (cr);
  if (lift > 0)
    {
      paint_shadow (cr, &rect, lift, layout->cell_size);
      scale_about_centre (cr, &rect, 1 + roundf (lift * 7) * 0.02, 1 + roundf (lift * 7) * 0.02);
    }
  motley_paint_tile (flat->painter, cr, &rect, &look);
  if (opacity < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, opacity);
    }
  motley_paper_end (&flat->paper, cr);
}

/* A turn in perspective needs a GPU, so the strip narrows to its edge and widens again. */
static void
paint_strip (const Animation *animation, const MotleyFlatPainter *flat)
{
  const MotleyBoard *board = flat->board;
  gboolean is_column = motley_flip_is_column (animation->flip);
  guint k = motley_ksquare_get_side (board), line = motley_flip_get_line (animation->flip);
  double angle = motley_ease_in_out (progress_of (animation)) * G_PI;
  float along = MAX (fabs (cos (angle)), 0.02), across = 1 + 0.16 * sin (angle);
  graphene_rect_t strip, rect;
  cairo_t *cr;

  if (!motley_layout_get_line_rect (flat->layout, is_column, line, &strip))
    return;

  rect = motley_rect_grow (&strip, flat->layout->cell_size * 0.28f);
  cr = motley_paper_begin (&flat->paper, &rect);
  scale_about_centre (cr, &strip, is_column ? across : along, is_column ? along : across);
  paint_shadow (cr, &strip, sin (angle), flat->layout->cell_size);
  for (guint i = 0; i < k; i++)
    {
      guint cell = motley_flip_get_cell (animation->flip, k, i);
      guint mirror = motley_flip_get_cell (animation->flip, k, k - 1 - i);
      MotleyLook look = motley_painter_get_look (
          flat->painter, board, angle < G_PI / 2 ? -board->cells[mirror] : board->cells[cell],
          cell);

      if (motley_layout_get_cell_rect (flat->layout, cell, &rect))
        motley_paint_tile (flat->painter, cr, &rect, &look);
    }
  motley_paper_end (&flat->paper, cr);
}

void
motley_animator_paint (const MotleyAnimator *animator, const MotleyFlatPainter *flat)
{
  for (guint i = 0; i < animator->animations->len; i++)
    {
      const Animation *animation = animation_at (animator, i);

      if (animation->kind == KIND_FLIP)
        paint_strip (animation, flat);
      else if (has_begun (animation))
        paint_traveller (animation, flat);
    }
}
