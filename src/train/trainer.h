#pragma once

#include "solve/sliding/learnt/score.h"

typedef struct
{
  MotleyScoreKind kind;
  guint n_axes;
  guint n_games;
  guint64 seed;
} MotleyTraining;

typedef void (*MotleyTrainingFunc) (const MotleyTraining *training, guint n_played);

/* The training that made the weights which ship with the program. */
MotleyTraining motley_training_get_usual (MotleyScoreKind kind, guint n_axes);

/* Returns weights for motley_score_new(), which depend on @training alone. @progress_func may be
 * NULL. */
GBytes *motley_train (const MotleyTraining *training, MotleyTrainingFunc progress_func);
