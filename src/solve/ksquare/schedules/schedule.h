#pragma once

#include "core/random.h"
#include "solve/ksquare/orbit.h"
#include "solve/search.h"

#define MOTLEY_MAX_SLOTS 6 /* five row bands and the middle row */
#define MOTLEY_MAX_STEPS 256

/* A column band's frame is the set of its two lines that stand flipped, as MotleySides or 0. */
#define MOTLEY_N_FRAMES 4

/* What making a course takes, for each state and step. */
#define MOTLEY_COURSE_NANOSECONDS 1.5

/* The cost of what cannot be done. */
#define MOTLEY_COURSE_NEVER 28

typedef struct
{
  guint8 slot, far;
} MotleyStep;

/* A sequence of row flips, with slots where a board would have row bands. */
typedef struct
{
  guint n_slots;
  gboolean has_middle; /* whether the first slot is for the middle row */
  guint odd_slots;     /* a bit for each slot that is flipped an odd number of times */
  guint n_steps;
  MotleyStep steps[MOTLEY_MAX_STEPS];
} MotleySchedule;

/* The fewest column flips that solve a column band's orbits in the slots while a schedule runs. */
typedef struct
{
  gboolean middle_column;
  guint n_states;
  guint radix[MOTLEY_MAX_SLOTS], stride[MOTLEY_MAX_SLOTS];

  /* [slot][parity of the steps to come][digit], and back from an orbit to its digit. */
  MotleyOrbit members[MOTLEY_MAX_SLOTS][2][MOTLEY_N_ORBITS / 2];
  guint8 digit[MOTLEY_MAX_SLOTS][MOTLEY_N_ORBITS];

  /* [slot][far][frame]: the permutation that a step makes. */
  MotleyOrbit effects[MOTLEY_MAX_SLOTS][2][MOTLEY_N_FRAMES];

  guint8 *costs; /* [first frame][state] */
  guint8 *guide; /* [step][state], two bits for each frame: the lines to flip before that step */
} MotleyCourse;

typedef struct
{
  guint step;  /* the one that it comes before */
  guint sides; /* the lines that it flips */
} MotleyTurn;

/* Draws about @steps_per_slot steps for each of @schedule's slots, whose parities are given. */
void motley_schedule_draw (MotleySchedule *schedule, double steps_per_slot, MotleyRandom *random);

/* With @guided the course ends in frame 0 and can be followed; without, it ends in any frame and
 * has only costs. NULL if the search should stop. */
MotleyCourse *motley_course_new (const MotleySchedule *schedule,
                                 gboolean middle_column,
                                 gboolean guided,
                                 MotleySearch *search);
void motley_course_free (MotleyCourse *course);

guint motley_course_get_cost (const MotleyCourse *course, const MotleyOrbit *orbits, guint frame);

/* Lists the changes of frame for @orbits that start in @frame at less than MOTLEY_COURSE_NEVER, and
 * returns their number. The last is at the schedule's end, and may flip nothing. */
guint motley_course_follow (const MotleyCourse *course,
                            const MotleySchedule *schedule,
                            const MotleyOrbit *orbits,
                            guint frame,
                            MotleyTurn turns[MOTLEY_COURSE_NEVER]);

/* What @orbit, as seen from frame 0, is from @frame. */
static inline MotleyOrbit
motley_orbit_reframe (const MotleyOrbitGroup *group, MotleyOrbit orbit, guint frame)
{
  const MotleyOrbit *flipped = group->flipped[MOTLEY_COLUMNS][frame];

  return group->product[flipped[MOTLEY_ORBIT_SOLVED]][flipped[orbit]];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyCourse, motley_course_free)
