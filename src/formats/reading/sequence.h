#pragma once

#include "formats/reading/heading.h"

/* The boards of a stream as one reading has them, in order and with their labels. */
typedef struct
{
  MotleyInput input;
  MotleyHeading heading;
  gboolean has_heading; /* that is read, and above a board that is not */
  MotleyLabel columns;  /* the label that the latest boards had */

  guint64 n_announced; /* in a reading that is counted */
  guint64 count_line;
} MotleySequence;

void motley_sequence_init (MotleySequence *sequence,
                           MotleyScanner *scanner,
                           const MotleyReadOptions *options,
                           const MotleyReading *reading);
void motley_sequence_clear (MotleySequence *sequence);

/* Whether another board follows. Unless one was read already, the heading then tells of it. */
gboolean motley_sequence_look_ahead (MotleySequence *sequence);

/* After a look ahead: the role of that board. */
MotleyLabelRole motley_sequence_get_role (MotleySequence *sequence);

/* After a look ahead: that board, or NULL on an error. If it is a goal, @like is its start's shape,
 * and it need not repeat the start's header or layout. */
MotleyEntry *motley_sequence_take (MotleySequence *sequence, const MotleyShape *like);

/* Where no board follows: checks what stands after the last. */
gboolean motley_sequence_end (MotleySequence *sequence);
