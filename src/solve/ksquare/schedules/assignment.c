/* A course prices any column in one look-up, and any row bands may fill a schedule's slots, in any
 * order and either way up. The totals scatter like sums of dice, so the best of a million casts is
 * some five standard deviations below the mean. */

#include "solve/ksquare/schedules/assignment.h"

#include <string.h>

#include "solve/ksquare/clock.h"

#define MAX_AUDITIONS 20 /* bands, which allow more casts than there is time for */
#define MAX_ROLES (4 * MAX_AUDITIONS)
#define LOOK_UPS_PER_CHECK 65536

/* A track is a column band with one of its possible origins. */
typedef struct
{
  const MotleyStanding *standing;
  const MotleySchedule *schedule;
  MotleySearch *search;
  double deadline;
  guint n_auditions;
  guint tracks_per_column, n_tracks;

  MotleyRole roles[MOTLEY_MAX_SLOTS][MAX_ROLES];
  guint8 auditions[MOTLEY_MAX_SLOTS][MAX_ROLES];
  guint n_roles[MOTLEY_MAX_SLOTS];
  guint32 *offsets; /* [slot][role][track]: what the role adds to the track's state */

  guint8 *prices;  /* for each kind of column and set of frames, the cost of every state */
  guint32 *places; /* [slots filled][track]: where the track has got to in the prices */

  MotleyCast cast, best;
  guint look_ups;
  gboolean halted;
} Casting;

MotleyOrbit
motley_role_get_orbit (MotleyRole role, const MotleyOrbitGrid *grid, guint column, guint origin)
{
  const MotleyOrbitGroup *group = grid->group;
  MotleyOrbit orbit = motley_orbit_grid_get (grid, MOTLEY_ROWS, role.band, column);

  orbit = group->flipped[MOTLEY_COLUMNS][origin][group->flipped[MOTLEY_ROWS][role.opening][orbit]];
  return role.mirrored ? group->mirrored[MOTLEY_ROWS][orbit] : orbit;
}

static guint
get_origin (const Casting *casting, guint track)
{
  guint column = track / casting->tracks_per_column;
  gboolean traded = track % casting->tracks_per_column == 1 &&
                    !motley_orbit_grid_is_middle (casting->standing->grid, column);

  return casting->standing->columns[column].origin ^ (traded ? MOTLEY_SIDE_BOTH : 0);
}

static void
add_role (
    Casting *casting, MotleyCourse *const courses[2], guint slot, guint audition, MotleyRole role)
{
  const MotleyOrbitGrid *grid = casting->standing->grid;
  guint number = casting->n_roles[slot]++;
  guint32 *offsets = &casting->offsets[(slot * MAX_ROLES + number) * casting->n_tracks];

  casting->roles[slot][number] = role;
  casting->auditions[slot][number] = audition;
  for (guint track = 0; track < casting->n_tracks; track++)
    {
      guint column = track / casting->tracks_per_column;
      const MotleyCourse *course = courses[motley_orbit_grid_is_middle (grid, column)];
      MotleyOrbit orbit = motley_role_get_orbit (role, grid, column, get_origin (casting, track));

      offsets[track] = course->digit[slot][orbit] * course->stride[slot];
    }
}

/* Those that need no opening come first. */
static void
list_roles (Casting *casting, MotleyCourse *const courses[2], guint slot)
{
  const MotleyStanding *standing = casting->standing;
  gboolean odd = casting->schedule->odd_slots >> slot & 1;

  if (slot == 0 && casting->schedule->has_middle)
    {
      add_role (casting, courses, slot, MAX_AUDITIONS,
                (MotleyRole){ .band = standing->grid->k / 2 });
      return;
    }
  for (guint opening = 0; opening <= MOTLEY_SIDE_FAR; opening++)
    for (guint i = 0; i < casting->n_auditions; i++)
      {
        guint band = standing->waiting[standing->n_waiting - 1 - i];

        if ((standing->odd_rows[band] != odd) == (opening != 0))
          for (guint mirrored = 0; mirrored < 2; mirrored++)
            add_role (casting, courses, slot, i, (MotleyRole){ band, mirrored, opening });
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
      }
}

static void
list_prices (Casting *casting, MotleyCourse *const courses[2])
{
  const MotleyStanding *standing = casting->standing;
  guint size = courses[0]->n_states, filled = 0;

  /* No band has an empty set of frames, so that place is the middle column's. */
  casting->prices = g_malloc_n (1 << MOTLEY_N_FRAMES, size);
  for (guint track = 0; track < casting->n_tracks; track++)
    {
      guint column = track / casting->tracks_per_column;
      gboolean middle = motley_orbit_grid_is_middle (standing->grid, column);
      guint frames = standing->origins_open ? 1 << get_origin (casting, track)
                                            : standing->columns[column].frames;
      guint place = middle ? 0 : frames;

      if ((filled >> place & 1) == 0)
        fill_prices (&casting->prices[place * size], courses[middle], frames);
      filled |= 1 << place;
      casting->places[track] = place * size;
    }
}

static guint
price_columns (const Casting *casting, const guint32 *places, const guint32 *offsets)
{
  const guint8 *prices = casting->prices;
  guint total = 0;

  if (casting->tracks_per_column == 1)
    for (guint i = 0; i < casting->n_tracks; i++)
      total += prices[places[i] + offsets[i]];
  else
    for (guint i = 0; i < casting->n_tracks; i += 2)
      total += MIN (prices[places[i] + offsets[i]], prices[places[i + 1] + offsets[i + 1]]);
  return total;
}

static void
judge_cast (Casting *casting, guint cost)
{
  if (cost < casting->best.cost)
    {
      casting->best = casting->cast;
      casting->best.cost = cost;
    }

  casting->look_ups += casting->n_tracks;
  if (casting->look_ups >= LOOK_UPS_PER_CHECK)
    {
      casting->look_ups = 0;
      casting->halted =
          motley_clock_now () > casting->deadline || motley_search_should_stop (casting->search);
    }
}

static void
fill_slot (Casting *casting, guint slot, guint32 busy, guint cost)
{
  guint n_tracks = casting->n_tracks;
  guint32 *places = &casting->places[slot * n_tracks];

  for (guint i = 0; i < casting->n_roles[slot] && !casting->halted; i++)
    {
      const guint32 *offsets = &casting->offsets[(slot * MAX_ROLES + i) * n_tracks];
      guint32 audition = 1 << casting->auditions[slot][i];
      guint with_opening = cost + (casting->roles[slot][i].opening != 0);

      if (busy & audition)
        continue;
      casting->cast.roles[slot] = casting->roles[slot][i];
      if (slot + 1 == casting->schedule->n_slots)
        judge_cast (casting, with_opening + price_columns (casting, places, offsets));
      else
        {
          for (guint track = 0; track < n_tracks; track++)
            places[n_tracks + track] = places[track] + offsets[track];
          fill_slot (casting, slot + 1, busy | audition, with_opening);
        }
    }
}

MotleyCast
motley_cast_choose (const MotleyStanding *standing,
                    const MotleySchedule *schedule,
                    MotleyCourse *const courses[2],
                    double deadline,
                    MotleySearch *search)
{
  Casting casting = {
    .standing = standing,
    .schedule = schedule,
    .search = search,
    .deadline = deadline,
    .tracks_per_column = standing->origins_open ? 2 : 1,
    .best.cost = G_MAXUINT,
    .look_ups = LOOK_UPS_PER_CHECK, /* so that a deadline already past gets one cast */
  };

  casting.n_auditions =
      MIN (standing->n_waiting, motley_clock_now () < deadline ? MAX_AUDITIONS : schedule->n_slots);
  casting.n_tracks = casting.tracks_per_column * standing->grid->n_bands;
  casting.offsets = g_new (guint32, MOTLEY_MAX_SLOTS * MAX_ROLES * casting.n_tracks);
  casting.places = g_new0 (guint32, MOTLEY_MAX_SLOTS * casting.n_tracks);
  for (guint slot = 0; slot < schedule->n_slots; slot++)
    list_roles (&casting, courses, slot);
  list_prices (&casting, courses);

  fill_slot (&casting, 0, 0, schedule->n_steps);
  g_free (casting.offsets);
  g_free (casting.places);
  g_free (casting.prices);
  return casting.best;
}
