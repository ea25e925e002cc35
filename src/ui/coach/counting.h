#pragma once

#include "game/coach/explanation.h"
#include "ui/board/marks.h"

/* An explanation's two numbers, counted on the board one beat at a time. Beat 0 shows them whole.
 */
typedef struct
{
  GArray *marks;
  guint64 counts[2]; /* so far */
  char *words;       /* what this beat counts; NULL for beat 0 */
  guint focus;       /* the cell to bring into sight, or G_MAXUINT */
} MotleyBeat;

typedef struct
{
  const MotleyBoard *board;
  const MotleyExplanation *explanation;
  gboolean by_inversions;
} MotleyCounting;

/* The last beat; 0 if there is nothing to count. */
guint motley_counting_get_length (const MotleyCounting *counting);

MotleyBeat motley_counting_get_beat (const MotleyCounting *counting, guint number);
void motley_beat_clear (MotleyBeat *beat);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MotleyBeat, motley_beat_clear)
