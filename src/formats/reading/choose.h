#pragma once

#include "formats/reading/cases.h"

/* What is to be read: a file of cases, or of one goal. */
typedef struct
{
  MotleyScanner *scanner;
  const MotleyReadOptions *options;
  const MotleyBoard *model;      /* nullable; see MotleyInput */
  const MotleyShape *goal_shape; /* NULL for cases */
} MotleyReadingTask;

/* Tries readings on the beginning of the text, and sets up @cases with the best, at the start. */
void motley_choose_reading (const MotleyReadingTask *task, MotleyCases *cases);
