#pragma once

#include <glib.h>

/* Speeds are in moves a second. A negative speed is the seconds that the whole list takes. The
 * automatic one suits the list's length, or is that of the player who made the moves. */
#define MOTLEY_SPEED_AUTOMATIC 0.0

/* Up to this speed a person can copy the moves, so they are played a push at a time. */
#define MOTLEY_SPEED_BY_HAND 2.0

/* How fast a list of moves is played. */
typedef struct
{
  gsize length;
  double speed;
  gboolean chosen; /* for this list, and not left over from another */
  guint32 *times;  /* nullable: when each move was made, in milliseconds */
} MotleyTempo;

/* The speed in force: a left-over one gives way to the automatic unless it suits the list. */
double motley_tempo_get_speed (const MotleyTempo *tempo);

gboolean motley_tempo_is_as_played (const MotleyTempo *tempo);
double motley_tempo_get_moves_per_second (const MotleyTempo *tempo);

/* How long it takes to get from position @from to the later one @to. */
double motley_tempo_measure (const MotleyTempo *tempo, gsize from, gsize to);

/* The furthest position that is due @seconds after @from. */
gsize motley_tempo_reach (const MotleyTempo *tempo, gsize from, double seconds);
