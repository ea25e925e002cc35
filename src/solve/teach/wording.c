#include "config.h"

#include "solve/teach/wording.h"

#include <glib/gi18n-lib.h>

#include "core/ksquare.h"

typedef struct
{
  const char *name;
  const char *title;  /* NULL where it names tiles */
  const char *reason; /* NULL where each leg has its own */
} Words;

static const Words words_by_kind[MOTLEY_N_STEP_KINDS] = {
  [MOTLEY_STEP_TILE] = {
    /* Translators: this and the next names are kinds of step that can be practised. */
    .name = N_ ("One tile"),
    .reason = N_ ("A tile can only slide into the gap, so take the gap round to the side where the tile should go, slide it in, and repeat."),
  },
  [MOTLEY_STEP_ROW_END] = { .name = N_ ("The last two of a row") },
  [MOTLEY_STEP_COLUMN] = { .name = N_ ("A column of two") },
  [MOTLEY_STEP_FACE_END] = {
    /* Translators: a side of a box, such as its front layer. */
    .name = N_ ("The last two of a side"),
  },
  [MOTLEY_STEP_LAST_THREE] = {
    .name = N_ ("The last three"),
    .title = N_ ("Turn the last three round"),
    .reason = N_ ("These three can only circle their square, so keep sliding them the same way round until all are home."),
  },
  [MOTLEY_STEP_LINE] = {
    .name = N_ ("A line"),
    .title = N_ ("Push the line home"),
    .reason = N_ ("Tiles on a line cannot pass each other, so only the gap has to move."),
  },
  [MOTLEY_STEP_EVEN_ORBITS] = {
    .name = N_ ("Odd orbits"),
    .title = N_ ("Make every orbit even"),
    .reason = N_ ("An orbit is four cells that mirror each other, and it is odd if an odd number of swaps would sort it: keep flipping the line that crosses the most odd ones."),
  },
  [MOTLEY_STEP_MIDDLE_ORDER] = {
    .name = N_ ("The order of the middle lines"),
    .title = N_ ("Put the middle lines in order"),
    .reason = N_ ("Nothing but its own flip reverses a middle line, so flip the middle row or column if it runs backwards."),
  },
  [MOTLEY_STEP_MIDDLE_SIGNS] = {
    .name = N_ ("The faces of the middle lines"),
    .title = N_ ("Turn the middle tiles the right way up"),
    .reason = N_ ("A line that crosses a middle line turns over just one tile of it, so flip the line across each tile that shows the wrong face."),
  },
  [MOTLEY_STEP_ORBIT] = { .name = N_ ("One orbit") },
};

const char *
motley_step_kind_get_name (MotleyStepKind kind)
{
  return _ (words_by_kind[kind].name);
}

char *
motley_step_get_title (const MotleySyllabus *syllabus, guint index)
{
  const MotleySyllabusStep *step = motley_syllabus_get_step (syllabus, index);
  int first = ABS (syllabus->goal->cells[step->cells[0]]);
  int second = ABS (syllabus->goal->cells[step->cells[1]]);

  switch (step->kind)
    {
    case MOTLEY_STEP_TILE:
      return g_strdup_printf (_ ("Bring %d home"), first);
    case MOTLEY_STEP_ROW_END:
      return g_strdup_printf (_ ("%d and %d end the row together"), first, second);
    case MOTLEY_STEP_COLUMN:
      return g_strdup_printf (_ ("%d and %d fill the column together"), first, second);
    case MOTLEY_STEP_FACE_END:
      return g_strdup_printf (_ ("%d and %d go in together"), first, second);
    case MOTLEY_STEP_ORBIT:
      /* Translators: an orbit is four cells that are mirror images, named here after one tile. */
      return g_strdup_printf (_ ("Fix the orbit of %d"), first);
    default:
      return g_strdup (_ (words_by_kind[step->kind].title));
    }
}

static char *
describe_cycle (const MotleyLeg *leg)
{
  guint first = motley_flip_get_line (leg->flips[0]), second = motley_flip_get_line (leg->flips[1]);

  if (motley_flip_is_column (leg->flips[0]))
    return g_strdup_printf (_ ("Flip column %u and row %u, then both again"), first, second);
  return g_strdup_printf (_ ("Flip row %u and column %u, then both again"), first, second);
}

char *
motley_leg_get_aim (const MotleySyllabus *syllabus, guint step, const MotleyLeg *leg)
{
  switch (leg->aim)
    {
    case MOTLEY_AIM_PARK:
      return g_strdup_printf (_ ("Park %d in the home of %d"), leg->parked, leg->partner);
    case MOTLEY_AIM_UNTRAP:
      return g_strdup_printf (_ ("Get %d out of the way"), leg->partner);
    case MOTLEY_AIM_LINE_UP:
      return g_strdup_printf (_ ("Bring %d in behind %d"), leg->partner, leg->parked);
    case MOTLEY_AIM_TURN_IN:
      return g_strdup_printf (_ ("Turn %d and %d in"), leg->parked, leg->partner);
    case MOTLEY_AIM_CYCLE_ANY:
    case MOTLEY_AIM_CYCLE_HOME:
      return describe_cycle (leg);
    case MOTLEY_AIM_FLIP_BACK:
      return g_strdup (_ ("Close the cycle"));
    default:
      return motley_step_get_title (syllabus, step);
    }
}

char *
motley_leg_get_reason (const MotleySyllabus *syllabus, guint step, const MotleyLeg *leg)
{
  switch (leg->aim)
    {
    case MOTLEY_AIM_PARK:
      return g_strdup_printf (
          _ ("With %d at home there would be no room to steer %d in, so it waits one cell along."),
          leg->parked, leg->partner);
    case MOTLEY_AIM_UNTRAP:
      return g_strdup_printf (_ ("With %d parked, %d would be stuck in the dead end beside it, so "
                                 "first take that tile out to the marked cell."),
                              leg->parked, leg->partner);
    case MOTLEY_AIM_LINE_UP:
      return g_strdup_printf (_ ("Leave %d parked and bring %d to the marked cell, from where it "
                                 "can follow when that tile slides home."),
                              leg->parked, leg->partner);
    case MOTLEY_AIM_TURN_IN:
      return g_strdup_printf (_ ("Take the gap round both to the home of %d; then that tile slides "
                                 "in, and %d follows it."),
                              leg->parked, leg->partner);
    case MOTLEY_AIM_CYCLE_ANY:
      return g_strdup (
          _ ("Four such flips move three tiles of one orbit and nothing else; none of these is "
             "home yet, so any row and column of theirs will bring one home."));
    case MOTLEY_AIM_CYCLE_HOME:
      return g_strdup (_ ("Take the row and the column that miss the tile at home, and start with "
                          "the row if the tile where they cross belongs in that column."));
    case MOTLEY_AIM_FLIP_BACK:
      return g_strdup (_ ("Flip each line that you have flipped once more, and every other orbit "
                          "is back as it was."));
    default:
      return g_strdup (_ (words_by_kind[motley_syllabus_get_step (syllabus, step)->kind].reason));
    }
}
