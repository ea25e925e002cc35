#pragma once

#include <glib.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). People share seeds, so the sequence must be the same
 * on every machine and in every release; GRand's depends on an environment variable. */
typedef struct
{
  guint64 state;
} MotleyRandom;

MotleyRandom motley_random_from_seed (guint64 seed);
guint64 motley_random_next (MotleyRandom *random);

/* Uniform in [0, @limit), without bias. */
guint motley_random_below (MotleyRandom *random, guint limit);
