#include "ui/bars/confetti.h"

#include <math.h>

#include "ui/appearance.h"
#include "ui/board/palette.h"

#define N_PIECES 90
#define SECONDS 2.4
#define GRAVITY 1.5 /* in heights of the widget, per second squared */

/* Speeds are in widths and heights of the widget per second. */
typedef struct
{
  float speed_x, speed_y;
  float spin;
  float size;
} Piece;

struct _MotleyConfetti
{
  GtkWidget parent_instance;

  Piece pieces[N_PIECES];
  gint64 started_at;
  double seconds;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (MotleyConfetti, motley_confetti, GTK_TYPE_WIDGET)

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED)
{
  MotleyConfetti *self = MOTLEY_CONFETTI (widget);

  self->seconds = (gdk_frame_clock_get_frame_time (clock) - self->started_at) / 1e6;
  gtk_widget_queue_draw (widget);
  if (self->seconds < SECONDS)
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

void
motley_confetti_burst (MotleyConfetti *self)
{
  if (!motley_wants_animation (GTK_WIDGET (self)))
    return;

  for (guint i = 0; i < N_PIECES; i++)
    self->pieces[i] = (Piece){
      .speed_x = g_random_double_range (0.05, 0.6),
      .speed_y = g_random_double_range (0.9, 1.7),
      .spin = g_random_double_range (-9, 9),
      .size = g_random_double_range (7, 14),
    };
  self->started_at = g_get_monotonic_time ();
  self->seconds = 0;
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

/* Half of the pieces are thrown from each bottom corner. */
static void
motley_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleyConfetti *self = MOTLEY_CONFETTI (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  float time = self->seconds;

  for (guint i = 0; self->tick_id != 0 && i < N_PIECES; i++)
    {
      const Piece *piece = &self->pieces[i];
      float across = piece->speed_x * time, up = piece->speed_y * time - GRAVITY / 2 * time * time;
      float thickness = piece->size * (0.2f + 0.8f * fabsf (cosf (piece->spin * time)));
      GdkRGBA color =
          motley_color_mix (motley_palette_ramp (i % 5, 5), (GdkRGBA){ 0, 0, 0, 1 }, 0.1f);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (width * (i % 2 ? across : 1 - across),
                                                              height * (1 - up)));
      gtk_snapshot_rotate (snapshot, piece->spin * time * 40);
      gtk_snapshot_append_color (
          snapshot, &color,
          &GRAPHENE_RECT_INIT (-piece->size / 2, -thickness / 2, piece->size, thickness));
      gtk_snapshot_restore (snapshot);
    }
}

static void
motley_confetti_class_init (MotleyConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = motley_confetti_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
motley_confetti_init (MotleyConfetti *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
