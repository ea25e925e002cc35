#pragma once

#include "game/log/series.h"

/* The bests that version 1.0 kept, in records.ini. The two may come from different games, and one
 * that is missing is -1. */
typedef struct
{
  MotleySeriesKey key;
  gint64 milliseconds;
  gint64 n_moves;
  gint64 n_wins;
} MotleyOldRecord;

/* An array of MotleyOldRecord, which is empty if the file cannot be read. It blocks. */
GArray *motley_old_records_read (void);
