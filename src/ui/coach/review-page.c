#include "config.h"

#include "ui/coach/review-page.h"

#include <glib/gi18n.h>

#include "game/coach/reviewer.h"
#include "game/params.h"
#include "ui/coach/review-graph.h"
#include "ui/widgets.h"
#include "ui/window.h"
#include "ui/wording.h"

typedef struct
{
  MotleyReviewPage *page;
  GtkWidget *box;
  GtkLabel *title;
  GtkLabel *loss;
  gsize from;
} Card;

struct _MotleyReviewPage
{
  GtkBox parent_instance;

  GtkLabel *played;
  GtkLabel *needed;
  GtkLabel *lost;
  GtkWidget *graph;
  GtkProgressBar *progress;
  GtkLabel *remaining;
  GtkLabel *status;
  GtkWidget *stop_button;
  GtkWidget *longer_button;
  GtkBox *card_box;

  Card cards[MOTLEY_REVIEW_MAX_STRETCHES];
  MotleyReviewer *reviewer;
};

G_DEFINE_FINAL_TYPE (MotleyReviewPage, motley_review_page, GTK_TYPE_BOX)

static void
show_figure (GtkLabel *label, gsize figure, gboolean exact)
{
  g_autofree char *text = g_strdup_printf (exact ? "%'zu" : "≈%'zu", figure);

  motley_label_update (label, text);
}

static void
show_totals (MotleyReviewPage *self, const MotleyReview *review)
{
  const MotleyToGo *first = &review->figures[0], *last = &review->figures[review->length];

  show_figure (self->played, review->length, TRUE);
  motley_widget_set_class (GTK_WIDGET (self), "long-figures",
                           review->length >= 1000 ||
                               (review->length >= 100 && review->n_inexact > 0));
  if (!motley_to_go_is_telling (first))
    {
      motley_label_update (self->needed, "…");
      motley_label_update (self->lost, "…");
      return;
    }
  show_figure (self->needed, first->upper, motley_to_go_is_exact (first));
  show_figure (self->lost, motley_review_count_lost (review, 0, review->length),
               motley_to_go_is_exact (first) && motley_to_go_is_exact (last));
}

static void
show_remaining (MotleyReviewPage *self, const MotleyToGo *last)
{
  g_autofree char *text =
      g_strdup_printf (motley_to_go_is_exact (last)
                           ? ngettext ("Unfinished, with %'u move to go.",
                                       "Unfinished, with %'u moves to go.", last->upper)
                           : ngettext ("Unfinished, with about %'u move to go.",
                                       "Unfinished, with about %'u moves to go.", last->upper),
                       last->upper);

  motley_label_offer (self->remaining,
                      last->upper > 0 && motley_to_go_is_telling (last) ? text : NULL);
}

static void
show_stretch (Card *card, const MotleyStretch *stretch)
{
  g_autofree char *title =
      stretch->from + 1 == stretch->to
          ? g_strdup_printf (_ ("Move %'zu"), stretch->to)
          : g_strdup_printf (_ ("Moves %'zu–%'zu"), stretch->from + 1, stretch->to);
  g_autofree char *loss =
      g_strdup_printf (stretch->exact ? /* Translators: moves. */
                           ngettext ("%'zu lost", "%'zu lost", stretch->lost)
                                      : ngettext ("≈%'zu lost", "≈%'zu lost", stretch->lost),
                       stretch->lost);

  card->from = stretch->from;
  motley_label_update (card->title, title);
  motley_label_update (card->loss, loss);
}

static char *
describe_status (MotleyReviewJob *job)
{
  const MotleyReview *review = motley_review_job_get_review (job);

  if (motley_job_get_error (MOTLEY_JOB (job)) != NULL)
    return motley_wording_sentence (motley_job_get_error (MOTLEY_JOB (job))->message);
  if (motley_job_is_running (MOTLEY_JOB (job)))
    return g_strdup (_ ("Reviewing…"));
  if (review->n_inexact > 0)
    return g_strdup (_ ("Where the line is dashed, the figures are estimates."));
  if (motley_review_count_lost (review, 0, review->length) == 0)
    return g_strdup (_ ("Perfect play: every move brought the goal nearer."));
  return g_strdup (_ ("Every figure is exact. Where the line climbs, a move cost two."));
}

static void
update (MotleyReviewPage *self)
{
  MotleyReviewJob *job = motley_reviewer_get_job (self->reviewer);
  g_autofree char *status = NULL;
  const MotleyReview *review;
  gboolean running;

  if (job == NULL)
    return;
  review = motley_review_job_get_review (job);
  running = motley_job_is_running (MOTLEY_JOB (job));
  status = describe_status (job);

  show_totals (self, review);
  show_remaining (self, &review->figures[review->length]);
  motley_label_update (self->status, status);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), running);
  gtk_progress_bar_set_fraction (self->progress, motley_review_job_get_fraction (job));
  gtk_widget_set_visible (self->stop_button, running);
  gtk_widget_set_visible (self->longer_button, !running && review->n_inexact > 0);
  for (guint i = 0; i < MOTLEY_REVIEW_MAX_STRETCHES; i++)
    {
      gtk_widget_set_visible (self->cards[i].box, i < review->n_stretches);
      if (i < review->n_stretches)
        show_stretch (&self->cards[i], &review->stretches[i]);
    }
}

static MotleyWindow *
get_window (const Card *card)
{
  return MOTLEY_WINDOW (gtk_widget_get_root (card->box));
}

static void
on_better_clicked (Card *card)
{
  motley_reviewer_show_better (card->page->reviewer, card->from);
  motley_side_pane_fold (motley_window_get_side_pane (get_window (card)));
}

static void
on_again_clicked (Card *card)
{
  MotleyReviewer *reviewer = card->page->reviewer;
  guint to_go =
      motley_review_job_get_review (motley_reviewer_get_job (reviewer))->figures[card->from].upper;
  g_autofree char *challenge =
      g_strdup_printf (ngettext ("Your turn. From here it can be done in %'u move.",
                                 "Your turn. From here it can be done in %'u moves.", to_go),
                       to_go);

  motley_reviewer_try_again (reviewer, card->from);
  motley_side_pane_fold (motley_window_get_side_pane (get_window (card)));
  motley_toast_show (motley_window_get_toast (get_window (card)), MOTLEY_TOAST_BRIEF, challenge);
}

static void
on_stop_clicked (MotleyReviewPage *self)
{
  motley_job_stop (MOTLEY_JOB (motley_reviewer_get_job (self->reviewer)));
}

static void
on_longer_clicked (MotleyReviewPage *self)
{
  motley_reviewer_search_longer (self->reviewer);
}

static void
on_close_clicked (MotleyReviewPage *self)
{
  motley_reviewer_end (self->reviewer);
}

static void
motley_review_page_set_property (GObject *object,
                                 guint id G_GNUC_UNUSED,
                                 const GValue *value,
                                 GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyReviewPage *self = MOTLEY_REVIEW_PAGE (object);

  if (!motley_follow (self, &self->reviewer, g_value_get_object (value), "changed",
                      G_CALLBACK (update)))
    return;
  g_object_set (self->graph, "reviewer", self->reviewer, NULL);
  update (self);
}

static void
motley_review_page_dispose (GObject *object)
{
  g_object_set (object, "reviewer", NULL, NULL);
  G_OBJECT_CLASS (motley_review_page_parent_class)->dispose (object);
}

static void
motley_review_page_class_init (MotleyReviewPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = motley_review_page_set_property;
  object_class->dispose = motley_review_page_dispose;
  g_object_class_install_property (object_class, 1,
                                   motley_param_writable_object ("reviewer", MOTLEY_TYPE_REVIEWER));

  g_type_ensure (MOTLEY_TYPE_REVIEW_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/coach/review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, played);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, needed);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, lost);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, remaining);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, status);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, stop_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, longer_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyReviewPage, card_box);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_longer_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_close_clicked);
}

static void
add_card (MotleyReviewPage *self, guint index)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/motley/coach/stretch.ui");
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  Card *card = &self->cards[index];

  card->page = self;
  card->box = GTK_WIDGET (gtk_builder_get_object (builder, "card"));
  card->title = GTK_LABEL (gtk_builder_get_object (builder, "title"));
  card->loss = GTK_LABEL (gtk_builder_get_object (builder, "loss"));
  g_object_set (gtk_builder_get_object (builder, "number"), "label", number, NULL);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "better"), "clicked",
                            G_CALLBACK (on_better_clicked), card);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "again"), "clicked",
                            G_CALLBACK (on_again_clicked), card);
  gtk_box_append (self->card_box, card->box);
}

static void
motley_review_page_init (MotleyReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < MOTLEY_REVIEW_MAX_STRETCHES; i++)
    add_card (self, i);
  motley_widget_name_buttons (GTK_WIDGET (self));
}
