/* A costly stretch is one whose moves lost clearly more than the game's usual rate. Each move is
 * charged a toll, halfway between that rate and making no headway at all; the stretch that is left
 * with the greatest loss is taken out, and then the next. */

#include "solve/review/review.h"

/* An estimate is off by a share of the room between its bounds. Between points that are closer
 * together than this share, a loss would be mostly noise. */
#define DOUBT_PER_MOVE 4

/* The positions between which losses are measured. */
static GArray *
list_points (const MotleyReview *review)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (gsize));
  gsize last = 0;

  for (gsize position = 0; position <= review->length; position++)
    {
      const MotleyToGo *figure = &review->figures[position];

      if (motley_to_go_is_telling (figure) &&
          (position == 0 || position == review->length ||
           position - last >= (figure->upper - figure->lower) / DOUBT_PER_MOVE))
        {
          g_array_append_val (points, position);
          last = position;
        }
    }
  return points;
}

static gboolean
is_taken (const MotleyReview *review, gsize move)
{
  for (guint i = 0; i < review->n_stretches; i++)
    if (review->stretches[i].from <= move && move < review->stretches[i].to)
      return TRUE;
  return FALSE;
}

/* Its loss is 0 if there is none. */
static MotleyStretch
find_worst (const MotleyReview *review, const gsize *points, guint n_points)
{
  gsize first = points[0], last = points[n_points - 1], from = first;
  double rate = (double) motley_review_count_lost (review, first, last) / (last - first);
  double toll = (MIN (rate, 1) + 1) / 2, most = 0;
  MotleyStretch worst = { 0 };

  for (guint i = 1; i < n_points; i++)
    {
      gsize to = points[i], lost = motley_review_count_lost (review, from, to);
      double surplus = lost - toll * (to - from);

      if (surplus <= 0 || is_taken (review, points[i - 1]))
        from = to;
      else if (surplus > most)
        {
          most = surplus;
          worst = (MotleyStretch){ from, to, lost,
                                   motley_to_go_is_exact (&review->figures[from]) &&
                                       motley_to_go_is_exact (&review->figures[to]) };
        }
    }
  return worst;
}

static int
compare_stretches (const void *first, const void *second)
{
  const MotleyStretch *a = first, *b = second;

  return (a->lost != b->lost ? a->lost < b->lost : a->from > b->from) ? 1 : -1;
}

void
motley_review_find_stretches (MotleyReview *review)
{
  g_autoptr (GArray) points = list_points (review);

  review->n_stretches = 0;
  while (points->len > 1 && review->n_stretches < MOTLEY_REVIEW_MAX_STRETCHES)
    {
      MotleyStretch worst = find_worst (review, (const gsize *) points->data, points->len);

      if (worst.lost == 0)
        break;
      review->stretches[review->n_stretches++] = worst;
    }
  qsort (review->stretches, review->n_stretches, sizeof (MotleyStretch), compare_stretches);
}
