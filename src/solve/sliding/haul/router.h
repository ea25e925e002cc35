#pragma once

#include "solve/sliding/box.h"

/* Finds the gap's best routes to every cell of a box, and back. */
typedef struct MotleyRouter MotleyRouter;

/* What a route gains, in all and without regard to the price of its moves. */
typedef struct
{
  double gain;
  guint n_moves;
} MotleyRouteWorth;

/* The gain of moving a tile that has one step more to go. */
#define MOTLEY_ROUTER_UNIT 32

/* Borrows @box, whose gap only the router may move from now on. NULL if there is no memory. */
MotleyRouter *motley_router_new (MotleyBox *box);
void motley_router_free (MotleyRouter *router);

/* Makes the routes slightly prefer one way round the box, or no longer. */
void motley_router_set_swirl (MotleyRouter *router, gboolean swirls);

/* Both look at the routes that never turn back along @axis, and charge @price for each move. */
void motley_router_survey_out (MotleyRouter *router, guint axis, int price);
void motley_router_survey_back (MotleyRouter *router, guint axis, int price);

/* Like an outward survey, but only close to a route that one with the same @axis gave. This costs
 * about as much as driving it. */
void
motley_router_survey_along (MotleyRouter *router, guint axis, int price, const GByteArray *ways);

/* After both surveys, the cell at least @least_steps away whose round trip is best at @price. */
guint motley_router_choose_turn (const MotleyRouter *router,
                                 double price,
                                 guint least_steps,
                                 MotleyRouteWorth *worth);

/* Sets @ways to the route to @cell that the last outward survey found. */
void motley_router_trace (const MotleyRouter *router, guint cell, GByteArray *ways);

/* Moves the gap along @ways, and returns the change in the Manhattan distance. */
gint64 motley_router_drive (MotleyRouter *router, const GByteArray *ways);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyRouter, motley_router_free)
