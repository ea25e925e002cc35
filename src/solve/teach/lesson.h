#pragma once

#include "core/move-list.h"

/* A step of the by-hand method that this board had need of. */
typedef struct
{
  char *title; /* translated */
  gsize end;   /* in the lesson's moves */
} MotleyLessonStage;

/* An answer that a person could have found. */
typedef struct
{
  MotleyMoveList *moves;
  GArray *stages; /* of MotleyLessonStage, none of them empty */

  /* For each cell, the first stage that ends with its tile at home, as every later one does. */
  guint *placed_by;
} MotleyLesson;

/* @board is solvable. Fails with MOTLEY_ERROR_LIMIT if it is too large. */
MotleyLesson *motley_lesson_new (const MotleyBoard *board, GError **error);
void motley_lesson_free (MotleyLesson *lesson);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyLesson, motley_lesson_free)
