#pragma once

#include "solve/sliding/learnt/score.h"

#define MOTLEY_MAX_TERMS 96

/* The weights, by their numbers in a tier, that a move adds to the score and takes from it. */
typedef struct
{
  guint n_gained, n_lost;
  guint16 gained[MOTLEY_MAX_TERMS], lost[MOTLEY_MAX_TERMS];
} MotleyTermChange;

/* A path to be learnt, on a puzzle whose positions are plain bytes. */
typedef struct MotleyDrill MotleyDrill;
struct MotleyDrill
{
  gsize position_size;
  gconstpointer start;
  const guint8 *ways;
  guint length;

  /* Says what a step from @position would change, and gives the hash of where it leads. FALSE if
   * the step is not allowed. It leaves @position as it was. */
  gboolean (*look) (const MotleyDrill *drill,
                    gpointer position,
                    guint way,
                    MotleyTermChange *change,
                    guint64 *hash);
  void (*step) (const MotleyDrill *drill, gpointer position, guint way);

  /* For a score with several tiers. */
  guint (*choose_tier) (const MotleyDrill *drill, gconstpointer position);
};

/* A position's hash is the sum of these. */
static inline guint64
motley_hash_tile (guint tile, guint cell)
{
  guint64 hash = (tile << 16 | cell) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return hash * (hash >> 29 | 1);
}

/* Holds the weights while they are learnt. */
typedef struct MotleyStudent MotleyStudent;

/* All its weights are 0. */
MotleyStudent *motley_student_new (guint n_axes, guint n_tiers, guint n_own_terms);
void motley_student_free (MotleyStudent *student);

/* Sets the weight of one of a method's own terms, in every tier. */
void motley_student_preset (MotleyStudent *student, guint term, float weight);

/* Moves the weights towards those that would have found the path of @drill, in steps of @rate. */
void motley_student_study (MotleyStudent *student, const MotleyDrill *drill, float rate);

/* The weights, as motley_score_new() reads them. */
GBytes *motley_student_write (const MotleyStudent *student);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyStudent, motley_student_free)
