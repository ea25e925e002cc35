#include "core/random.h"

MotleyRandom
motley_random_from_seed (guint64 seed)
{
  return (MotleyRandom){ .state = seed };
}

guint64
motley_random_next (MotleyRandom *random)
{
  guint64 bits = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ bits >> 31;
}

guint
motley_random_below (MotleyRandom *random, guint limit)
{
  guint32 uneven_share = -limit % limit;
  guint64 scaled;

  do
    scaled = (motley_random_next (random) >> 32) * limit;
  while ((guint32) scaled < uneven_share);
  return scaled >> 32;
}
