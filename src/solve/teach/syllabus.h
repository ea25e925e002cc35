#pragma once

#include "core/move-list.h"

/* The by-hand method for one size and goal, as a list of steps. It is the same for every position:
 * a position only decides which step comes next, and the route that carries it out. */

#define MOTLEY_SYLLABUS_MAX_CELLS 1024

typedef enum
{
  MOTLEY_STEP_TILE,
  MOTLEY_STEP_ROW_END,
  MOTLEY_STEP_COLUMN,
  MOTLEY_STEP_FACE_END,
  MOTLEY_STEP_LAST_THREE,
  MOTLEY_STEP_LINE,

  MOTLEY_STEP_EVEN_ORBITS,
  MOTLEY_STEP_MIDDLE_ORDER,
  MOTLEY_STEP_MIDDLE_SIGNS,
  MOTLEY_STEP_ORBIT,
  MOTLEY_N_STEP_KINDS
} MotleyStepKind;

typedef struct
{
  MotleyStepKind kind;
  guint cells[4]; /* the homes of the tiles that it is named after */
  guint n_cells;
  int behind; /* sliding: from those cells to their neighbours in the unsolved part */
} MotleySyllabusStep;

typedef struct
{
  MotleyBoard *goal;
  GArray *steps; /* of MotleySyllabusStep */
  guint *ranks;  /* for each cell, the step that fills it for good; G_MAXUINT for the gap's home */
} MotleySyllabus;

typedef enum
{
  MOTLEY_AIM_STEP, /* the step's own, where it has only one */
  MOTLEY_AIM_PARK,
  MOTLEY_AIM_UNTRAP,
  MOTLEY_AIM_LINE_UP,
  MOTLEY_AIM_TURN_IN,
  MOTLEY_AIM_CYCLE_ANY,
  MOTLEY_AIM_CYCLE_HOME,
  MOTLEY_AIM_FLIP_BACK,
  MOTLEY_N_AIMS
} MotleyAim;

/* Moves with one aim. */
typedef struct
{
  MotleyAim aim;
  gsize end; /* in the route's moves */

  /* Of a pair: the tile that is parked in the other's home, and the other. */
  gint32 parked, partner;
  guint aside; /* the cell to which the partner is led out of the way */

  /* Of four flips: the two lines, in the order in which they take turns. */
  MotleyMove flips[2];
} MotleyLeg;

/* One step, carried out from one position. */
typedef struct
{
  guint step;
  MotleyMoveList *moves;
  GArray *legs; /* of MotleyLeg, none of them empty */
} MotleyRoute;

/* For the size and goal of @board. Fails with MOTLEY_ERROR_LIMIT if it is too large. */
MotleySyllabus *motley_syllabus_new (const MotleyBoard *board, GError **error);
void motley_syllabus_free (MotleySyllabus *syllabus);

static inline const MotleySyllabusStep *
motley_syllabus_get_step (const MotleySyllabus *syllabus, guint step)
{
  return &g_array_index (syllabus->steps, MotleySyllabusStep, step);
}

/* Every board below is solvable, and has the syllabus's size and goal. */

/* The first step that is not done; on a solved board, the number of steps. */
guint motley_syllabus_find_step (const MotleySyllabus *syllabus, const MotleyBoard *board);

/* A route after which @step and all before it are done. The step that comes next always has one.
 * Any later one gives NULL, unless the board is only in the middle of that step's own moves. */
MotleyRoute *
motley_syllabus_plan (const MotleySyllabus *syllabus, guint step, const MotleyBoard *board);

/* A random board whose next step is of @kind, or NULL if the syllabus has none. */
MotleyBoard *
motley_syllabus_deal (const MotleySyllabus *syllabus, MotleyStepKind kind, MotleyRandom *random);

/* The leg of the move that follows @position, which is short of the route's end. */
const MotleyLeg *motley_route_find_leg (const MotleyRoute *route, gsize position);
void motley_route_free (MotleyRoute *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleySyllabus, motley_syllabus_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyRoute, motley_route_free)
