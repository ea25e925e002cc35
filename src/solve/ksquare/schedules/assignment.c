/* A course prices any column in one look-up, and any row bands may fill a schedule's slots, in any
 * order and either way up. The totals scatter like sums of dice, so the best of a million
 * assignments is some five standard deviations below the mean. */

#include "solve/ksquare/schedules/assignment.h"

#include <string.h>

#define MAX_CANDIDATES 20 /* bands, which allow more assignments than there is time for */
#define MAX_ROLES (4 * MAX_CANDIDATES)
#define LOOK_UPS_PER_CHECK 65536
#define NANOSECONDS_PER_ASSIGNMENT 8
#define NANOSECONDS_PER_LOOK_UP 1
#define NANOSECONDS_PER_OFFSET 4
#define PRICES_PER_NANOSECOND 16

/* A track is a column band with one of its possible origins. */
typedef struct
{
  const MotleyStanding *standing;
  const MotleySchedule *schedule;
  MotleySearch *search;
  const MotleyDeadline *deadline;
  guint n_candidates;
  guint tracks_per_column, n_tracks;

  MotleyRole roles[MOTLEY_MAX_SLOTS][MAX_ROLES];
  guint8 candidates[MOTLEY_MAX_SLOTS][MAX_ROLES];
  guint n_roles[MOTLEY_MAX_SLOTS];
  guint32 *offsets; /* [slot][role][track]: what the role adds to the track's state */

  guint8 *prices;  /* for each kind of column and set of frames, the cost of every state */
  guint32 *places; /* [slots filled][track]: where the track has got to in the prices */

  MotleyAssignment assignment, best;
  guint look_ups;
  gboolean halted;
} Assigner;

MotleyOrbit
motley_role_get_orbit (MotleyRole role, const MotleyOrbitGrid *grid, guint column, guint origin)
{
  const MotleyOrbitGroup *group = grid->group;
  MotleyOrbit orbit = motley_orbit_grid_get (grid, MOTLEY_ROWS, role.band, column);

  orbit = group->flipped[MOTLEY_COLUMNS][origin][group->flipped[MOTLEY_ROWS][role.opening][orbit]];
  return role.mirrored ? group->mirrored[MOTLEY_ROWS][orbit] : orbit;
}

static guint
get_origin (const Assigner *assigner, guint track)
{
  guint column = track / assigner->tracks_per_column;
  gboolean traded = track % assigner->tracks_per_column == 1 &&
                    !motley_orbit_grid_is_middle (assigner->standing->grid, column);

  return assigner->standing->columns[column].origin ^ (traded ? MOTLEY_SIDE_BOTH : 0);
}

static void
add_role (Assigner *assigner,
          MotleyCourse *const courses[2],
          guint slot,
          guint candidate,
          MotleyRole role)
{
  const MotleyOrbitGrid *grid = assigner->standing->grid;
  guint number = assigner->n_roles[slot]++;
  guint32 *offsets = &assigner->offsets[(slot * MAX_ROLES + number) * assigner->n_tracks];

  assigner->roles[slot][number] = role;
  assigner->candidates[slot][number] = candidate;
  for (guint track = 0; track < assigner->n_tracks; track++)
    {
      guint column = track / assigner->tracks_per_column;
      const MotleyCourse *course = courses[motley_orbit_grid_is_middle (grid, column)];
      MotleyOrbit orbit = motley_role_get_orbit (role, grid, column, get_origin (assigner, track));

      offsets[track] = course->digit[slot][orbit] * course->stride[slot];
    }
  motley_work_count (assigner->n_tracks * NANOSECONDS_PER_OFFSET);
}

/* Those that need no opening come first. */
static void
list_roles (Assigner *assigner, MotleyCourse *const courses[2], guint slot)
{
  const MotleyStanding *standing = assigner->standing;
  gboolean odd = assigner->schedule->odd_slots >> slot & 1;

  if (slot == 0 && assigner->schedule->has_middle)
    {
      add_role (assigner, courses, slot, MAX_CANDIDATES,
                (MotleyRole){ .band = standing->grid->k / 2 });
      return;
    }
  for (guint opening = 0; opening <= MOTLEY_SIDE_FAR; opening++)
    for (guint i = 0; i < assigner->n_candidates; i++)
      {
        guint band = standing->waiting[standing->n_waiting - 1 - i];

        if ((standing->odd_rows[band] != odd) == (opening != 0))
          for (guint mirrored = 0; mirrored < 2; mirrored++)
            add_role (assigner, courses, slot, i, (MotleyRole){ band, mirrored, opening });
      }
}

static void
fill_prices (guint8 *restrict prices, const MotleyCourse *course, guint frames)
{
  gsize n_states = course->n_states;

  memset (prices, MOTLEY_COURSE_NEVER, n_states);
  for (guint frame = 0; frame < MOTLEY_N_FRAMES; frame++)
    if (frames >> frame & 1)
      {
        const guint8 *restrict costs = &course->costs[frame * n_states];

        for (gsize state = 0; state < n_states; state++)
          prices[state] = MIN (prices[state], costs[state]);
        motley_work_count (n_states / PRICES_PER_NANOSECOND);
      }
}

static void
list_prices (Assigner *assigner, MotleyCourse *const courses[2])
{
  const MotleyStanding *standing = assigner->standing;
  guint size = courses[0]->n_states, filled = 0;

  /* No band has an empty set of frames, so that place is the middle column's. */
  assigner->prices = g_malloc_n (1 << MOTLEY_N_FRAMES, size);
  for (guint track = 0; track < assigner->n_tracks; track++)
    {
      guint column = track / assigner->tracks_per_column;
      gboolean middle = motley_orbit_grid_is_middle (standing->grid, column);
      guint frames = standing->origins_open ? 1 << get_origin (assigner, track)
                                            : standing->columns[column].frames;
      guint place = middle ? 0 : frames;

      if ((filled >> place & 1) == 0)
        fill_prices (&assigner->prices[place * size], courses[middle], frames);
      filled |= 1 << place;
      assigner->places[track] = place * size;
    }
}

static guint
price_columns (const Assigner *assigner, const guint32 *places, const guint32 *offsets)
{
  const guint8 *prices = assigner->prices;
  guint total = 0;

  if (assigner->tracks_per_column == 1)
    for (guint i = 0; i < assigner->n_tracks; i++)
      total += prices[places[i] + offsets[i]];
  else
    for (guint i = 0; i < assigner->n_tracks; i += 2)
      total += MIN (prices[places[i] + offsets[i]], prices[places[i + 1] + offsets[i + 1]]);
  return total;
}

static void
judge_assignment (Assigner *assigner, guint cost)
{
  if (cost < assigner->best.cost)
    {
      assigner->best = assigner->assignment;
      assigner->best.cost = cost;
    }

  motley_work_count (NANOSECONDS_PER_ASSIGNMENT + assigner->n_tracks * NANOSECONDS_PER_LOOK_UP);
  assigner->look_ups += assigner->n_tracks;
  if (assigner->look_ups >= LOOK_UPS_PER_CHECK)
    {
      assigner->look_ups = 0;
      assigner->halted = motley_deadline_has_passed (assigner->deadline) ||
                         motley_search_should_stop (assigner->search);
    }
}

static void
fill_slot (Assigner *assigner, guint slot, guint32 busy, guint cost)
{
  guint n_tracks = assigner->n_tracks;
  guint32 *places = &assigner->places[slot * n_tracks];

  for (guint i = 0; i < assigner->n_roles[slot] && !assigner->halted; i++)
    {
      const guint32 *offsets = &assigner->offsets[(slot * MAX_ROLES + i) * n_tracks];
      guint32 candidate = 1 << assigner->candidates[slot][i];
      guint with_opening = cost + (assigner->roles[slot][i].opening != 0);

      if (busy & candidate)
        continue;
      assigner->assignment.roles[slot] = assigner->roles[slot][i];
      if (slot + 1 == assigner->schedule->n_slots)
        judge_assignment (assigner, with_opening + price_columns (assigner, places, offsets));
      else
        {
          for (guint track = 0; track < n_tracks; track++)
            places[n_tracks + track] = places[track] + offsets[track];
          fill_slot (assigner, slot + 1, busy | candidate, with_opening);
        }
    }
}

MotleyAssignment
motley_assignment_choose (const MotleyStanding *standing,
                          const MotleySchedule *schedule,
                          MotleyCourse *const courses[2],
                          const MotleyDeadline *deadline,
                          MotleySearch *search)
{
  Assigner assigner = {
    .standing = standing,
    .schedule = schedule,
    .search = search,
    .deadline = deadline,
    .tracks_per_column = standing->origins_open ? 2 : 1,
    .best.cost = G_MAXUINT,
    .look_ups = LOOK_UPS_PER_CHECK, /* so that a deadline already past gets one assignment */
  };

  assigner.n_candidates =
      MIN (standing->n_waiting,
           motley_deadline_has_passed (deadline) ? schedule->n_slots : MAX_CANDIDATES);
  assigner.n_tracks = assigner.tracks_per_column * standing->grid->n_bands;
  assigner.offsets = g_new (guint32, MOTLEY_MAX_SLOTS * MAX_ROLES * assigner.n_tracks);
  assigner.places = g_new0 (guint32, MOTLEY_MAX_SLOTS * assigner.n_tracks);
  for (guint slot = 0; slot < schedule->n_slots; slot++)
    list_roles (&assigner, courses, slot);
  list_prices (&assigner, courses);

  fill_slot (&assigner, 0, 0, schedule->n_steps);
  g_free (assigner.offsets);
  g_free (assigner.places);
  g_free (assigner.prices);
  return assigner.best;
}
