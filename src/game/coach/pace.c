#include "game/coach/pace.h"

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
motley_pace_get_speed (const MotleyPace *pace)
{
  if (pace->chosen || (pace->times == NULL && suits (pace->speed, pace->length)))
    return pace->speed;
  return MOTLEY_SPEED_AUTOMATIC;
}

gboolean
motley_pace_is_as_played (const MotleyPace *pace)
{
  return pace->times != NULL && motley_pace_get_speed (pace) == MOTLEY_SPEED_AUTOMATIC;
}

static double
get_time (const MotleyPace *pace, gsize position)
{
  return position > 0 ? LEAD_IN_SECONDS + pace->times[position - 1] / 1000.0 : 0;
}

double
motley_pace_get_moves_per_second (const MotleyPace *pace)
{
  double speed = motley_pace_get_speed (pace), seconds = AUTOMATIC_SECONDS;

  if (speed > 0)
    return speed;
  if (speed < 0)
    return MAX (pace->length / -speed, LEAST_SPEED);
  if (pace->times != NULL)
    seconds = get_time (pace, pace->length);
  return MAX (pace->length / seconds, AUTOMATIC_LEAST_SPEED);
}

double
motley_pace_measure (const MotleyPace *pace, gsize from, gsize to)
{
  if (motley_pace_is_as_played (pace))
    return get_time (pace, to) - get_time (pace, from);
  return (to - from) / motley_pace_get_moves_per_second (pace);
}

gsize
motley_pace_reach (const MotleyPace *pace, gsize from, double seconds)
{
  gsize to = from;

  if (!motley_pace_is_as_played (pace))
    return from + (gsize) CLAMP (seconds * motley_pace_get_moves_per_second (pace), 0,
                                 pace->length - from);
  while (to < pace->length && motley_pace_measure (pace, from, to + 1) <= seconds)
    to++;
  return to;
}
