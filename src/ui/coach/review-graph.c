#include "config.h"

#include "ui/coach/review-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "game/coach/reviewer.h"
#include "game/params.h"
#include "ui/board/palette.h"
#include "ui/board/shapes.h"
#include "ui/widgets.h"

#define BADGE_RADIUS 9
#define MARGIN 6
#define BETTER_COLOR 0x26a269

struct _MotleyReviewGraph
{
  GtkWidget parent_instance;

  MotleyReviewer *reviewer;
  graphene_rect_t area; /* of the curve, as last drawn */
};

G_DEFINE_FINAL_TYPE (MotleyReviewGraph, motley_review_graph, GTK_TYPE_WIDGET)

typedef struct
{
  const MotleyReview *review;
  MotleyPalette palette;
  cairo_t *cr;
  PangoLayout *text;
  graphene_rect_t area;
  guint top; /* the figure at the area's upper edge */
} Plot;

static const MotleyReview *
get_review (MotleyReviewGraph *self)
{
  MotleyReviewJob *job = self->reviewer != NULL ? motley_reviewer_get_job (self->reviewer) : NULL;

  return job != NULL ? motley_review_job_get_review (job) : NULL;
}

static graphene_point_t
place (const Plot *plot, double position, double to_go)
{
  return motley_rect_at (&plot->area, position / MAX (plot->review->length, 1),
                         1 - to_go / plot->top);
}

static void
line_to (const Plot *plot, double position, double to_go)
{
  graphene_point_t point = place (plot, position, to_go);

  cairo_line_to (plot->cr, point.x, point.y);
}

/* @align is the share of the text's width that lies to the left of @at. */
static void
draw_number (const Plot *plot, gsize number, graphene_point_t at, float align, GdkRGBA color)
{
  g_autofree char *text = g_strdup_printf ("%'zu", number);
  int width, height;

  pango_layout_set_text (plot->text, text, -1);
  pango_layout_get_pixel_size (plot->text, &width, &height);
  cairo_move_to (plot->cr, roundf (at.x - align * width), roundf (at.y - height / 2.f));
  motley_set_color (plot->cr, color);
  pango_cairo_show_layout (plot->cr, plot->text);
  cairo_new_path (plot->cr);
}

/* The least of 1, 2, 5, 10, 20… that divides @range into at most five. */
static gsize
choose_tick (gsize range)
{
  gsize tick = 1;

  for (guint i = 0; 5 * tick < range; i++)
    tick = i % 3 == 1 ? tick * 5 / 2 : tick * 2;
  return tick;
}

static void
draw_axes (const Plot *plot)
{
  GdkRGBA ink = motley_color_fade (plot->palette.text, plot->palette.high_contrast ? 1 : 0.65f);
  gsize length = plot->review->length;

  for (gsize to_go = 0; to_go <= plot->top; to_go += choose_tick (plot->top))
    {
      graphene_point_t left = place (plot, 0, to_go);

      cairo_move_to (plot->cr, left.x, roundf (left.y) + 0.5);
      cairo_rel_line_to (plot->cr, plot->area.size.width, 0);
      motley_stroke (plot->cr, 1, motley_color_fade (ink, to_go == 0 ? 0.6f : 0.18f));
      draw_number (plot, to_go, GRAPHENE_POINT_INIT (left.x - MARGIN, left.y), 1, ink);
    }
  for (gsize position = 0; position <= length; position += choose_tick (length))
    {
      graphene_point_t foot = place (plot, position, 0);

      draw_number (plot, position, GRAPHENE_POINT_INIT (foot.x, foot.y + BADGE_RADIUS + 2),
                   (float) position / MAX (length, 1), ink);
    }
}

/* With no more points than there are pixels across. */
static void
trace_curve (const Plot *plot, gsize from, gsize to)
{
  const MotleyToGo *figures = plot->review->figures;
  gsize stride = 1 + plot->review->length / MAX (plot->area.size.width, 1), next = from;

  cairo_new_path (plot->cr);
  for (gsize position = from; position <= to; position++)
    if (position == to || (position >= next && motley_to_go_is_telling (&figures[position])))
      {
        line_to (plot, position, figures[position].upper);
        next = position + stride;
      }
}

static gboolean
is_exact (const MotleyReview *review, gsize position)
{
  return motley_to_go_is_exact (&review->figures[position]);
}

/* It is dashed as far as the last estimate. */
static void
draw_curve (const Plot *plot)
{
  gsize length = plot->review->length, exact_from = length;

  trace_curve (plot, 0, length);
  line_to (plot, length, 0);
  line_to (plot, 0, 0);
  motley_set_color (plot->cr, motley_color_fade (plot->palette.guide, 0.13f));
  cairo_fill (plot->cr);

  while (exact_from > 0 && is_exact (plot->review, exact_from) &&
         is_exact (plot->review, exact_from - 1))
    exact_from--;
  trace_curve (plot, exact_from, length);
  motley_stroke (plot->cr, 2, plot->palette.guide);
  trace_curve (plot, 0, exact_from);
  cairo_set_dash (plot->cr, (double[]){ 3, 4 }, 2, 0);
  motley_stroke (plot->cr, 2, plot->palette.guide);
  cairo_set_dash (plot->cr, NULL, 0, 0);
}

static void
draw_stretch (const Plot *plot, guint index)
{
  const MotleyStretch *stretch = &plot->review->stretches[index];
  graphene_point_t left = place (plot, stretch->from, plot->top);
  graphene_point_t right = place (plot, stretch->to, 0);
  graphene_point_t badge = { (left.x + right.x) / 2, left.y - BADGE_RADIUS - 1 };

  cairo_rectangle (plot->cr, left.x, left.y, right.x - left.x, right.y - left.y);
  motley_set_color (plot->cr, motley_color_fade (plot->palette.fault, 0.16f));
  cairo_fill (plot->cr);
  trace_curve (plot, stretch->from, stretch->to);
  motley_stroke (plot->cr, 3, plot->palette.fault);
  motley_fill_disc (plot->cr, badge, BADGE_RADIUS, plot->palette.fault);
  draw_number (plot, index + 1, badge, 0.5f, plot->palette.background);
}

/* Every move of a best line brings the goal one nearer. */
static void
draw_best_line (const Plot *plot, gsize from, gsize end, double width, GdkRGBA color)
{
  gsize to = MIN (end, plot->review->length);

  line_to (plot, from, end - from);
  line_to (plot, to, end - to);
  motley_stroke (plot->cr, width, color);
}

static void
draw_cursor (const Plot *plot, const MotleyReviewCursor *cursor)
{
  gboolean has_forked = cursor->position > cursor->fork;
  graphene_point_t point = place (plot, cursor->position,
                                  has_forked ? cursor->length - cursor->position
                                             : plot->review->figures[cursor->position].upper);

  if (cursor->fork < cursor->length)
    draw_best_line (plot, cursor->fork, cursor->length, 2.5, motley_color_from_hex (BETTER_COLOR));
  motley_fill_disc (plot->cr, point, 6, plot->palette.background);
  motley_fill_disc (plot->cr, point, 4, plot->palette.text);
}

static void
lay_out (Plot *plot, GtkWidget *widget)
{
  g_autofree char *widest = NULL;
  int width, height;

  plot->top = 1;
  for (gsize position = 0; position <= plot->review->length; position++)
    plot->top = MAX (plot->top, plot->review->figures[position].upper);
  widest = g_strdup_printf ("%'u", plot->top);
  pango_layout_set_text (plot->text, widest, -1);
  pango_layout_get_pixel_size (plot->text, &width, &height);
  plot->area =
      GRAPHENE_RECT_INIT (width + MARGIN, 2 * BADGE_RADIUS + 2,
                          gtk_widget_get_width (widget) - width - MARGIN - BADGE_RADIUS,
                          gtk_widget_get_height (widget) - height - 2 * BADGE_RADIUS - MARGIN);
}

static void
motley_review_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleyReviewGraph *self = MOTLEY_REVIEW_GRAPH (widget);
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (widget, NULL);
  Plot plot = { .review = get_review (self), motley_palette_for_widget (widget), .text = text };
  MotleyReviewCursor cursor;

  if (plot.review == NULL || plot.review->figures[0].upper == MOTLEY_REVIEW_UNKNOWN)
    return;
  lay_out (&plot, widget);
  self->area = plot.area;
  plot.cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  draw_axes (&plot);
  draw_best_line (&plot, 0, plot.review->figures[0].upper, 1,
                  motley_color_fade (plot.palette.text, 0.4f));
  draw_curve (&plot);
  for (guint i = plot.review->n_stretches; i-- > 0;)
    draw_stretch (&plot, i);
  if (motley_reviewer_get_cursor (self->reviewer, &cursor))
    draw_cursor (&plot, &cursor);
  cairo_destroy (plot.cr);
}

static gsize
find_position (MotleyReviewGraph *self, double x)
{
  double share = (x - self->area.origin.x) / MAX (self->area.size.width, 1);

  return llround (CLAMP (share, 0, 1) * get_review (self)->length);
}

static void
on_dragged (MotleyReviewGraph *self,
            double dx G_GNUC_UNUSED,
            double dy G_GNUC_UNUSED,
            GtkGesture *drag)
{
  double x;

  if (get_review (self) != NULL && gtk_gesture_get_bounding_box_center (drag, &x, &(double){ 0 }))
    motley_reviewer_show (self->reviewer, find_position (self, x));
}

static gboolean
motley_review_graph_query_tooltip (GtkWidget *widget,
                                   int x,
                                   int y G_GNUC_UNUSED,
                                   gboolean by_keyboard G_GNUC_UNUSED,
                                   GtkTooltip *tooltip)
{
  MotleyReviewGraph *self = MOTLEY_REVIEW_GRAPH (widget);
  const MotleyReview *review = get_review (self);
  g_autofree char *text = NULL;
  gsize position;

  if (review == NULL || review->figures[0].upper == MOTLEY_REVIEW_UNKNOWN)
    return FALSE;
  position = find_position (self, x);
  text = g_strdup_printf (is_exact (review, position)
                              /* Translators: the second number is the moves still needed. */
                              ? _ ("After move %'zu: %'u to go")
                              : _ ("After move %'zu: about %'u to go"),
                          position, review->figures[position].upper);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
motley_review_graph_set_property (GObject *object,
                                  guint id G_GNUC_UNUSED,
                                  const GValue *value,
                                  GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyReviewGraph *self = MOTLEY_REVIEW_GRAPH (object);

  motley_follow (self, &self->reviewer, g_value_get_object (value), "changed",
                 G_CALLBACK (gtk_widget_queue_draw));
}

static void
motley_review_graph_dispose (GObject *object)
{
  g_object_set (object, "reviewer", NULL, NULL);
  G_OBJECT_CLASS (motley_review_graph_parent_class)->dispose (object);
}

static void
motley_review_graph_class_init (MotleyReviewGraphClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = motley_review_graph_set_property;
  object_class->dispose = motley_review_graph_dispose;
  widget_class->snapshot = motley_review_graph_snapshot;
  widget_class->query_tooltip = motley_review_graph_query_tooltip;
  g_object_class_install_property (object_class, 1,
                                   motley_param_writable_object ("reviewer", MOTLEY_TYPE_REVIEWER));
  gtk_widget_class_set_css_name (widget_class, "reviewgraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
motley_review_graph_init (MotleyReviewGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  motley_widget_set_accessible_name (self, _ ("Graph of the moves still needed"));
}
