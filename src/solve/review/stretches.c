/* A costly stretch is one whose moves lost more than was usual for this game. Each move is charged
 * the game's mean loss; the stretch that is left with the greatest surplus is taken out, and then
 * the next. */

#include "solve/review/review.h"

/* An estimate is off by a share of the room between its bounds. Between points that are closer
 * together than this share, a loss would be mostly noise. */
#define DOUBT_PER_MOVE 4

/* A stretch much longer than this share of the game would point at nothing. */
#define LONGEST_SHARE 5
#define LONGEST_IN_ANY_GAME 8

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

static double
get_surplus (const MotleyReview *review, gsize from, gsize to, double toll)
{
  return motley_review_count_lost (review, from, to) - toll * (to - from);
}

/* Its loss is 0 if there is none. @starts queues the points where a stretch might still begin, the
 * best one first. */
static MotleyStretch
find_worst (const MotleyReview *review, const gsize *points, guint n_points)
{
  gsize span = points[n_points - 1] - points[0];
  gsize longest = MAX (span / LONGEST_SHARE, LONGEST_IN_ANY_GAME);
  double toll = (double) motley_review_count_lost (review, points[0], points[n_points - 1]) / span;
  g_autofree gsize *starts = g_new (gsize, n_points);
  MotleyStretch worst = { 0 };
  guint head = 0, tail = 0;
  double most = 0;

  toll = MIN (toll, 1) * 0.99; /* so that an even loss still counts */
  for (guint i = 1; i < n_points; i++)
    {
      gsize last = points[i - 1], to = points[i];

      if (is_taken (review, last))
        {
          head = tail;
          continue;
        }
      while (tail > head && get_surplus (review, starts[tail - 1], last, toll) <= 0)
        tail--;
      starts[tail++] = last;
      while (head + 1 < tail && to - starts[head] > longest)
        head++;
      if (get_surplus (review, starts[head], to, toll) > most)
        {
          most = get_surplus (review, starts[head], to, toll);
          worst.from = starts[head];
          worst.to = to;
        }
    }
  worst.lost = motley_review_count_lost (review, worst.from, worst.to);
  worst.exact = motley_to_go_is_exact (&review->figures[worst.from]) &&
                motley_to_go_is_exact (&review->figures[worst.to]);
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
  while (points->len > 1 + (review->n_inexact > 0) &&
         review->n_stretches < MOTLEY_REVIEW_MAX_STRETCHES)
    {
      MotleyStretch worst = find_worst (review, (const gsize *) points->data, points->len);

      if (worst.lost == 0)
        break;
      review->stretches[review->n_stretches++] = worst;
    }
  qsort (review->stretches, review->n_stretches, sizeof (MotleyStretch), compare_stretches);
}
