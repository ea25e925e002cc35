#pragma once

#include "solve/teach/syllabus.h"

/* A family's by-hand method. */
typedef struct
{
  void (*list_steps) (MotleySyllabus *syllabus);

  /* Nullable: whether @board meets what @step asks for besides filling its cells. */
  gboolean (*is_met) (const MotleySyllabusStep *step, const MotleyBoard *board);

  /* Nullable: a quicker way than moves to have the steps before @step done. It may leave @board
   * unsolvable. */
  void (*skip_to) (const MotleySyllabus *syllabus, guint step, MotleyBoard *board);

  /* Fills in @route, and may make its moves on @board. FALSE if earlier steps must come first. */
  gboolean (*plan) (const MotleySyllabus *syllabus, MotleyBoard *board, MotleyRoute *route);
} MotleyTeacher;

extern const MotleyTeacher motley_ksquare_teacher, motley_sliding_teacher;

/* Appends @step, which fills its own cells. */
void motley_syllabus_add_step (MotleySyllabus *syllabus, MotleySyllabusStep step);

/* Makes a legal move, and appends it. */
void motley_route_play (MotleyRoute *route, MotleyBoard *board, MotleyMove move);

/* Makes @leg of the moves since the last one, if there are any. */
void motley_route_end_leg (MotleyRoute *route, MotleyLeg leg);
