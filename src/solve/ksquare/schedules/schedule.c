/* Let a column flip change only its band's frame, and not the orbits. A row flip then swaps a left
 * corner with a right corner in each orbit of its band, and the frame picks which. Once the row
 * flips are fixed, the column bands have nothing to do with each other: each must find the cheapest
 * changes of frame that solve its own orbits. That is a shortest path through steps × frames ×
 * states, the same for every band, and one pass backwards finds it from every start at once. */

#include "solve/ksquare/schedules/schedule.h"

#include <string.h>

/* With as many steps, the frames can make any arrangement of a slot's orbit. */
#define MIN_STEPS 3
#define MIN_MIDDLE_STEPS 1

#define NANOSECONDS_PER_STEP 200
#define NANOSECONDS_PER_STEP_FOLLOWED 15

/* The middle row's pairs hold one bit each, where an orbit holds log₂ 12. */
#define MIDDLE_SHARE 0.3

/* While a course is made, a byte holds a cost × 4 and the turn that gives it. */
#define UNIT MOTLEY_N_FRAMES
#define NEVER (MOTLEY_COURSE_NEVER * UNIT)

static gboolean
is_middle_slot (const MotleySchedule *schedule, guint slot)
{
  return schedule->has_middle && slot == 0;
}

static guint
draw_count (const MotleySchedule *schedule, guint slot, double mean, MotleyRandom *random)
{
  guint odd = schedule->odd_slots >> slot & 1;
  guint least = is_middle_slot (schedule, slot) ? MIN_MIDDLE_STEPS : MIN_STEPS;
  double wanted = MIN (mean, (double) MOTLEY_MAX_STEPS / schedule->n_slots - 2);
  guint count;

  if (is_middle_slot (schedule, slot))
    wanted *= MIDDLE_SHARE;
  count = MAX (least, (guint) (wanted + motley_random_below (random, 256) / 256.0 - 0.5));
  return count + (count + odd) % 2;
}

void
motley_schedule_draw (MotleySchedule *schedule, double steps_per_slot, MotleyRandom *random)
{
  schedule->n_steps = 0;
  for (guint slot = 0; slot < schedule->n_slots; slot++)
    for (guint count = draw_count (schedule, slot, steps_per_slot, random); count > 0; count--)
      {
        guint place = motley_random_below (random, schedule->n_steps + 1);

        schedule->steps[schedule->n_steps++] = schedule->steps[place];
        schedule->steps[place] = (MotleyStep){ slot, motley_random_below (random, 2) };
      }
}

/* The middle column has only frames 0 and 3. */
static void
list_effects (MotleyCourse *course, guint slot, gboolean middle_row)
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();

  for (guint far = 0; far < 2; far++)
    for (guint frame = 0; frame < MOTLEY_N_FRAMES; frame++)
      {
        MotleySides sides = middle_row ? MOTLEY_SIDE_BOTH : MOTLEY_SIDE_NEAR << far;

        course->effects[slot][far][frame] =
            motley_orbit_reframe (group, group->flipped[MOTLEY_ROWS][sides][MOTLEY_ORBIT_SOLVED],
                                  course->middle_column && frame != MOTLEY_SIDE_BOTH ? 0 : frame);
      }
}

/* Numbers the arrangements that an even, and an odd, number of a slot's steps can make. */
static void
list_members (MotleyCourse *course, guint slot)
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();
  guint32 seen = 1 << MOTLEY_ORBIT_SOLVED;
  guint count[2] = { 1, 0 };

  for (guint i = 0; i < count[0]; i++)
    for (guint odd = 0; odd < 2; odd++)
      for (guint frame = 0; frame < MOTLEY_N_FRAMES && i < count[odd]; frame++)
        {
          MotleyOrbit effect = course->effects[slot][0][frame];
          MotleyOrbit next = group->product[course->members[slot][odd][i]][effect];

          if ((seen >> next & 1) == 0)
            {
              seen |= 1 << next;
              course->digit[slot][next] = count[!odd];
              course->members[slot][!odd][count[!odd]++] = next;
            }
        }
  course->radix[slot] = count[0];
}

/* Gives each state in @to the cost, in @from, of where its digit at @stride is @mapped to. */
static inline void
gather (guint8 *restrict to,
        const guint8 *restrict from,
        gsize n_states,
        gsize radix,
        gsize stride,
        const guint8 *mapped)
{
  for (gsize start = 0; start < n_states; start += radix * stride)
    for (gsize digit = 0; digit < radix; digit++)
      memcpy (&to[start + digit * stride], &from[start + mapped[digit] * stride], stride);
}

static void
step_back (const MotleyCourse *course,
           guint slot,
           guint odd,
           MotleyOrbit effect,
           guint8 *to,
           const guint8 *from)
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();
  guint radix = course->radix[slot], stride = course->stride[slot];
  guint8 mapped[MOTLEY_N_ORBITS / 2];

  for (guint digit = 0; digit < radix; digit++)
    mapped[digit] = course->digit[slot][group->product[course->members[slot][odd][digit]][effect]];

  /* Short runs need their length known to the compiler. */
  if (radix == 12 && stride == 1)
    gather (to, from, course->n_states, 12, 1, mapped);
  else if (radix == 12 && stride == 12)
    gather (to, from, course->n_states, 12, 12, mapped);
  else
    gather (to, from, course->n_states, radix, stride, mapped);
}

static inline guint8
least (guint8 a, guint8 b)
{
  return a < b ? a : b;
}

/* Lets each frame change to the best one for the step. A change of one line costs @one, and of
 * both @two. It is written so that compilers turn it into vector instructions. */
static void
change_frames (guint8 *restrict costs,
               guint8 *restrict guide,
               const guint8 *restrict stepped,
               gsize n,
               guint8 one,
               guint8 two)
{
  const guint8 near = one | MOTLEY_SIDE_NEAR, far = one | MOTLEY_SIDE_FAR,
               both = two | MOTLEY_SIDE_BOTH;

  for (gsize state = 0; state < n; state++)
    {
      guint8 in[MOTLEY_N_FRAMES], turns = 0;

      for (guint frame = 0; frame < MOTLEY_N_FRAMES; frame++)
        in[frame] = stepped[frame * n + state];
      for (guint frame = 0; frame < MOTLEY_N_FRAMES; frame++)
        {
          guint8 best = least (
              least (in[frame], in[frame ^ MOTLEY_SIDE_BOTH] + both),
              least (in[frame ^ MOTLEY_SIDE_NEAR] + near, in[frame ^ MOTLEY_SIDE_FAR] + far));

          costs[frame * n + state] = best & -UNIT;
          turns |= best % UNIT << 2 * frame;
        }
      guide[state] = turns;
    }
}

static gboolean
fill_costs (MotleyCourse *course,
            const MotleySchedule *schedule,
            gboolean guided,
            MotleySearch *search)
{
  gsize n = course->n_states;
  g_autofree guint8 *stepped = g_malloc (MOTLEY_N_FRAMES * n);
  guint8 one = course->middle_column ? NEVER : UNIT, two = course->middle_column ? UNIT : 2 * UNIT;
  guint8 to_frame_0[MOTLEY_N_FRAMES] = { 0, one, one, two };
  guint odd_slots = 0;

  memset (course->costs, NEVER, MOTLEY_N_FRAMES * n);
  for (guint frame = 0; frame < MOTLEY_N_FRAMES; frame++)
    course->costs[frame * n] = guided ? to_frame_0[frame] : 0;

  for (guint i = schedule->n_steps; i-- > 0;)
    {
      MotleyStep step = schedule->steps[i];

      if (motley_search_should_stop (search))
        return FALSE;
      odd_slots ^= 1 << step.slot;
      for (guint frame = 0; frame < MOTLEY_N_FRAMES; frame++)
        step_back (course, step.slot, odd_slots >> step.slot & 1,
                   course->effects[step.slot][step.far][frame], &stepped[frame * n],
                   &course->costs[frame * n]);
      change_frames (course->costs, &course->guide[guided ? i * n : 0], stepped, n, one, two);
      motley_work_count (NANOSECONDS_PER_STEP + n * MOTLEY_COURSE_NANOSECONDS);
    }

  for (guint8 *cost = course->costs, *end = cost + MOTLEY_N_FRAMES * n; cost < end; cost++)
    *cost /= UNIT;
  return TRUE;
}

MotleyCourse *
motley_course_new (const MotleySchedule *schedule,
                   gboolean middle_column,
                   gboolean guided,
                   MotleySearch *search)
{
  g_autoptr (MotleyCourse) course = g_new0 (MotleyCourse, 1);

  course->middle_column = middle_column;
  course->n_states = 1;
  for (guint slot = schedule->n_slots; slot-- > 0;)
    {
      list_effects (course, slot, is_middle_slot (schedule, slot));
      list_members (course, slot);
      course->stride[slot] = course->n_states;
      course->n_states *= course->radix[slot];
    }
  course->costs = g_malloc_n (MOTLEY_N_FRAMES, course->n_states);
  course->guide = g_malloc_n (guided ? schedule->n_steps : 1, course->n_states);
  return fill_costs (course, schedule, guided, search) ? g_steal_pointer (&course) : NULL;
}

void
motley_course_free (MotleyCourse *course)
{
  g_free (course->costs);
  g_free (course->guide);
  g_free (course);
}

static guint
get_state (const MotleyCourse *course, const MotleyOrbit *orbits)
{
  guint state = 0;

  for (guint slot = 0; slot < MOTLEY_MAX_SLOTS; slot++)
    state += course->digit[slot][orbits[slot]] * course->stride[slot];
  return state;
}

guint
motley_course_get_cost (const MotleyCourse *course, const MotleyOrbit *orbits, guint frame)
{
  return course->costs[frame * course->n_states + get_state (course, orbits)];
}

guint
motley_course_follow (const MotleyCourse *course,
                      const MotleySchedule *schedule,
                      const MotleyOrbit *orbits,
                      guint frame,
                      MotleyTurn turns[MOTLEY_COURSE_NEVER])
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();
  const guint8 *guide = course->guide;
  guint state = get_state (course, orbits), n_turns = 0;
  MotleyOrbit now[MOTLEY_MAX_SLOTS];

  memcpy (now, orbits, sizeof now);
  for (guint i = 0; i < schedule->n_steps; i++, guide += course->n_states)
    {
      MotleyStep step = schedule->steps[i];
      const guint8 *digit = course->digit[step.slot];
      MotleyOrbit before = now[step.slot];
      guint sides = guide[state] >> 2 * frame & 3;

      /* Turns are rare, so with a branch here the processor fetches many steps ahead. */
      if (sides != 0)
        {
          turns[n_turns++] = (MotleyTurn){ i, sides };
          frame ^= sides;
        }
      now[step.slot] = group->product[before][course->effects[step.slot][step.far][frame]];
      state += (digit[now[step.slot]] - digit[before]) * course->stride[step.slot];
    }
  turns[n_turns++] = (MotleyTurn){ schedule->n_steps, frame };
  motley_work_count (schedule->n_steps * NANOSECONDS_PER_STEP_FOLLOWED);
  return n_turns;
}
