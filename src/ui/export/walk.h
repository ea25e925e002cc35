#pragma once

#include "ui/export/export.h"

/* Goes through the exported moves a push at a time. No push crosses the end of a stage. */
typedef struct
{
  const MotleyExport *export;
  MotleyBoard *board; /* before @push */
  gsize position;
  MotleyRun push; /* its count is 0 at the end */
  guint stage;    /* the index of the one that holds @push */
} MotleyWalk;

void motley_walk_init (MotleyWalk *walk, const MotleyExport *export);
void motley_walk_clear (MotleyWalk *walk);

/* Makes the push, and finds the next. */
void motley_walk_next (MotleyWalk *walk);

/* NULL at the end, and if the solution has no stages. */
const MotleyPlaybackStage *motley_walk_get_stage (const MotleyWalk *walk);

guint motley_walk_count_pushes (const MotleyExport *export);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MotleyWalk, motley_walk_clear)
