#pragma once

#include "solve/sliding/drift/terrain.h"

/* Drifts without a beam, for when there is no time for one: each of @n_moves is the first of the
 * best two, or of the best three on a flat board. It leaves @warmth on its path, and returns the
 * change in the Manhattan distance. */
int motley_look_ahead (MotleyBox *box, MotleyTerrain *terrain, guint n_moves, int warmth);
