#include "game/coach/tempo.h"

#define AUTOMATIC_SECONDS 15.0
#define AUTOMATIC_LEAST_SPEED 3.5
#define LEAST_SPEED 0.5

/* A left-over speed is dropped if the list would crawl for longer, or flash by sooner, than this.
 */
#define LONGEST_SECONDS 900.0
#define SHORTEST_SECONDS 0.25
#define FASTEST_VISIBLE_SPEED 100.0

/* A player's clock starts with the first move, which a viewer should see coming. */
#define LEAD_IN_SECONDS 0.5

static gboolean
suits (double speed, gsize length)
{
  return speed <= 0 || (length <= speed * LONGEST_SECONDS &&
                        (speed <= FASTEST_VISIBLE_SPEED || length >= speed * SHORTEST_SECONDS));
}

double
motley_tempo_get_speed (const MotleyTempo *tempo)
{
  if (tempo->chosen || (tempo->times == NULL && suits (tempo->speed, tempo->length)))
    return tempo->speed;
  return MOTLEY_SPEED_AUTOMATIC;
}

gboolean
motley_tempo_is_as_played (const MotleyTempo *tempo)
{
  return tempo->times != NULL && motley_tempo_get_speed (tempo) == MOTLEY_SPEED_AUTOMATIC;
}

static double
get_time (const MotleyTempo *tempo, gsize position)
{
  return position > 0 ? LEAD_IN_SECONDS + tempo->times[position - 1] / 1000.0 : 0;
}

double
motley_tempo_get_moves_per_second (const MotleyTempo *tempo)
{
  double speed = motley_tempo_get_speed (tempo), seconds = AUTOMATIC_SECONDS;

  if (speed > 0)
    return speed;
  if (speed < 0)
    return MAX (tempo->length / -speed, LEAST_SPEED);
  if (tempo->times != NULL)
    seconds = get_time (tempo, tempo->length);
  return MAX (tempo->length / seconds, AUTOMATIC_LEAST_SPEED);
}

double
motley_tempo_measure (const MotleyTempo *tempo, gsize from, gsize to)
{
  if (motley_tempo_is_as_played (tempo))
    return get_time (tempo, to) - get_time (tempo, from);
  return (to - from) / motley_tempo_get_moves_per_second (tempo);
}

gsize
motley_tempo_reach (const MotleyTempo *tempo, gsize from, double seconds)
{
  gsize to = from;

  if (!motley_tempo_is_as_played (tempo))
    return from + (gsize) CLAMP (seconds * motley_tempo_get_moves_per_second (tempo), 0,
                                 tempo->length - from);
  while (to < tempo->length && motley_tempo_measure (tempo, from, to + 1) <= seconds)
    to++;
  return to;
}
