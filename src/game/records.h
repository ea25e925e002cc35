#pragma once

#include <gio/gio.h>

#include "formats/saved-game.h"

/* The best results for one size and kind of scramble. The two may come from different games. */
typedef struct
{
  MotleyShape shape;
  gboolean easy;
  guint64 fewest_moves;
  guint64 best_ms;
  guint64 n_wins;
} MotleyRecord;

typedef enum
{
  MOTLEY_RECORD_NONE = 0,
  MOTLEY_RECORD_FIRST = 1 << 0,
  MOTLEY_RECORD_MOVES = 1 << 1,
  MOTLEY_RECORD_TIME = 1 << 2,
} MotleyRecordFlags;

/* An array of MotleyRecord, smallest boards first. */
void motley_records_list_async (GAsyncReadyCallback callback, gpointer user_data);
GArray *motley_records_list_finish (GAsyncResult *result);

/* Counts a game that has just been won, and returns the records that it set. Only a game that was
 * dealt here and played without help counts. */
void motley_records_add_async (const MotleySavedGame *game,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
MotleyRecordFlags motley_records_add_finish (GAsyncResult *result, GError **error);
