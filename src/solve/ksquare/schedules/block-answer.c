/* Seen from another frame, a course that ends in frame 0 ends in that frame. So one guided course
 * prices a block from any frame to any other, and chaining the cheapest is a Viterbi search. */

#include "solve/ksquare/schedules/block-answer.h"

#include <string.h>

#define NO_LINK G_MAXUINT32

/* One column flip, in a line that is linked from its end. */
typedef struct
{
  guint32 previous;
  guint32 time; /* how many of the scheduled row flips come before it */
  MotleyMove move;
} Link;

struct MotleyBlockAnswer
{
  const MotleyOrbitGrid *grid;
  GArray *openings, *rows; /* of MotleyMove */
  GArray *links;
  guint32 ends[MOTLEY_MAX_SIDE / 2][MOTLEY_N_FRAMES];
};

typedef struct
{
  const MotleySchedule *schedule;
  const MotleyCourse *course;
  const MotleyAssignment *assignment;
  guint column;
} Leg;

/* One way through a block. */
typedef struct
{
  guint origin, from, to;
  guint cost;
  MotleyOrbit orbits[MOTLEY_MAX_SLOTS]; /* as seen from the frame it ends in */
} Passage;

MotleyBlockAnswer *
motley_block_answer_new (const MotleyOrbitGrid *grid)
{
  MotleyBlockAnswer *answer = g_new (MotleyBlockAnswer, 1);

  answer->grid = grid;
  answer->openings = g_array_new (FALSE, FALSE, sizeof (MotleyMove));
  answer->rows = g_array_new (FALSE, FALSE, sizeof (MotleyMove));
  answer->links = g_array_new (FALSE, FALSE, sizeof (Link));
  memset (answer->ends, 0xff, sizeof answer->ends);
  return answer;
}

void
motley_block_answer_free (MotleyBlockAnswer *answer)
{
  g_array_unref (answer->openings);
  g_array_unref (answer->rows);
  g_array_unref (answer->links);
  g_free (answer);
}

static Passage
find_passage (const MotleyOrbitGrid *grid, const Leg *leg, MotleyColumn start, guint to)
{
  Passage passage = { .origin = start.origin, .to = to, .cost = MOTLEY_COURSE_NEVER };

  if (leg->course->middle_column && to != 0 && to != MOTLEY_SIDE_BOTH)
    return passage;

  for (guint slot = 0; slot < leg->schedule->n_slots; slot++)
    passage.orbits[slot] = motley_orbit_reframe (
        grid->group,
        motley_role_get_orbit (leg->assignment->roles[slot], grid, leg->column, start.origin), to);
  for (guint from = 0; from < MOTLEY_N_FRAMES; from++)
    if (start.frames >> from & 1)
      {
        guint cost = motley_course_get_cost (leg->course, passage.orbits, from ^ to);

        if (cost < passage.cost)
          {
            passage.from = from;
            passage.cost = cost;
          }
      }
  return passage;
}

/* Fills in a passage to each frame below @n_ends, and returns the least cost. */
static guint
find_passages (const MotleyOrbitGrid *grid,
               const Leg *leg,
               MotleyColumn start,
               guint n_ends,
               Passage *passages)
{
  guint least = MOTLEY_COURSE_NEVER;

  for (guint to = 0; to < n_ends; to++)
    {
      passages[to] = find_passage (grid, leg, start, to);
      least = MIN (least, passages[to].cost);
    }
  return least;
}

static guint32
link_flips (MotleyBlockAnswer *answer, guint32 end, guint column, guint sides, guint time)
{
  if (motley_orbit_grid_is_middle (answer->grid, column))
    sides &= MOTLEY_SIDE_NEAR;
  for (guint far = 0; far < 2; far++)
    if (sides >> far & 1)
      {
        Link link = { end, time,
                      motley_orbit_grid_get_move (answer->grid, MOTLEY_COLUMNS, column, far) };

        end = answer->links->len;
        g_array_append_val (answer->links, link);
      }
  return end;
}

static guint32
link_passage (MotleyBlockAnswer *answer, const Leg *leg, const Passage *passage)
{
  guint32 end = answer->ends[leg->column][passage->from];
  MotleyTurn turns[MOTLEY_COURSE_NEVER];
  guint n_turns = motley_course_follow (leg->course, leg->schedule, passage->orbits,
                                        passage->from ^ passage->to, turns);

  for (guint i = 0; i < n_turns; i++)
    end = link_flips (answer, end, leg->column, turns[i].sides, answer->rows->len + turns[i].step);
  return end;
}

static gboolean
pass_column (MotleyBlockAnswer *answer, MotleyStanding *standing, const Leg *leg, guint n_ends)
{
  MotleyColumn *column = &standing->columns[leg->column];
  Passage passages[MOTLEY_N_FRAMES];
  guint32 ends[MOTLEY_N_FRAMES] = { 0 };
  guint least;

  if (standing->origins_open && !leg->course->middle_column)
    {
      guint origin = column->origin ^ MOTLEY_SIDE_BOTH;
      MotleyColumn traded = { origin, 1 << origin };

      if (find_passages (answer->grid, leg, traded, n_ends, passages) <
          find_passages (answer->grid, leg, *column, n_ends, passages))
        *column = traded;
    }

  least = find_passages (answer->grid, leg, *column, n_ends, passages);
  if (least == MOTLEY_COURSE_NEVER)
    return FALSE;

  column->frames = 0;
  for (guint to = 0; to < n_ends; to++)
    if (passages[to].cost == least)
      {
        ends[to] = link_passage (answer, leg, &passages[to]);
        column->frames |= 1 << to;
      }
  memcpy (answer->ends[leg->column], ends, sizeof ends);
  return TRUE;
}

static void
add_rows (MotleyBlockAnswer *answer,
          const MotleySchedule *schedule,
          const MotleyAssignment *assignment)
{
  for (guint slot = 0; slot < schedule->n_slots; slot++)
    if (assignment->roles[slot].opening != 0)
      {
        MotleyMove move =
            motley_orbit_grid_get_move (answer->grid, MOTLEY_ROWS, assignment->roles[slot].band,
                                        assignment->roles[slot].opening == MOTLEY_SIDE_FAR);

        g_array_append_val (answer->openings, move);
      }
  for (guint i = 0; i < schedule->n_steps; i++)
    {
      MotleyRole role = assignment->roles[schedule->steps[i].slot];
      MotleyMove move = motley_orbit_grid_get_move (answer->grid, MOTLEY_ROWS, role.band,
                                                    schedule->steps[i].far != role.mirrored);

      g_array_append_val (answer->rows, move);
    }
}

static void
dismiss (MotleyStanding *standing, guint band)
{
  for (guint i = 0; i < standing->n_waiting; i++)
    if (standing->waiting[i] == band)
      standing->waiting[i] = standing->waiting[--standing->n_waiting];
}

gboolean
motley_block_answer_add_block (MotleyBlockAnswer *answer,
                               MotleyStanding *standing,
                               const MotleySchedule *schedule,
                               MotleyCourse *const courses[2],
                               const MotleyAssignment *assignment,
                               gboolean last)
{
  for (guint column = 0; column < answer->grid->n_bands; column++)
    {
      Leg leg = { schedule, courses[motley_orbit_grid_is_middle (answer->grid, column)], assignment,
                  column };

      if (!pass_column (answer, standing, &leg, last ? 1 : MOTLEY_N_FRAMES))
        return FALSE;
    }
  add_rows (answer, schedule, assignment);

  standing->origins_open = FALSE;
  for (guint slot = 0; slot < schedule->n_slots; slot++)
    dismiss (standing, assignment->roles[slot].band);
  return TRUE;
}

/* Relinks the lines that end in frame 0 by time: the result has the first link for each. */
static guint32 *
sort_links (MotleyBlockAnswer *answer)
{
  guint32 *first = g_new (guint32, answer->rows->len + 1);

  memset (first, 0xff, (answer->rows->len + 1) * sizeof *first);
  for (guint column = 0; column < answer->grid->n_bands; column++)
    for (guint32 at = answer->ends[column][0]; at != NO_LINK;)
      {
        Link *link = &g_array_index (answer->links, Link, at);
        guint32 previous = link->previous;

        link->previous = first[link->time];
        first[link->time] = at;
        at = previous;
      }
  return first;
}

MotleyMoveList *
motley_block_answer_finish (MotleyBlockAnswer *answer, gboolean transposed)
{
  g_autofree guint32 *first = sort_links (answer);
  MotleyMoveList *moves = motley_move_list_new (&motley_ksquare_rules);
  MotleyMove swap = transposed ? motley_flip_row (0) ^ motley_flip_column (0) : 0;

  for (guint i = 0; i < answer->openings->len; i++)
    motley_move_list_push (moves, g_array_index (answer->openings, MotleyMove, i) ^ swap);
  for (guint time = 0; time <= answer->rows->len; time++)
    {
      for (guint32 at = first[time]; at != NO_LINK;)
        {
          const Link *link = &g_array_index (answer->links, Link, at);

          motley_move_list_push_reduced (moves, link->move ^ swap);
          at = link->previous;
        }
      if (time < answer->rows->len)
        motley_move_list_push_reduced (moves,
                                       g_array_index (answer->rows, MotleyMove, time) ^ swap);
    }
  return moves;
}
