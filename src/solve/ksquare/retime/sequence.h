#pragma once

#include "core/random.h"
#include "solve/ksquare/retime/classes.h"

/* Of each kind. A longer sequence has lost the scramble. */
#define MOTLEY_SEQUENCE_MAX_FLIPS 4096

typedef struct
{
  guint16 class_id;
  guint16 time; /* how many flips of the other kind come before it */
  guint8 sides; /* MotleySides: both for a middle line, and else one */
} MotleyTimedFlip;

/* The flips of rows, or those of columns, in order. */
typedef struct
{
  /* The classes in the order in which they join. The others are not part of the puzzle yet. */
  guint16 classes[MOTLEY_MAX_BANDS];
  guint n_joined;

  guint n_flips;
  MotleyTimedFlip flips[MOTLEY_SEQUENCE_MAX_FLIPS];
} MotleyTimeline;

/* Flips of some classes of a grid, which give each its parity but need not solve it. */
typedef struct
{
  gboolean opposite;           /* every band has the other parity, which only even k allows */
  MotleyTimeline timelines[2]; /* by MotleyLineSet */
} MotleyFlipSequence;

/* Sets the order in which classes join: the most regular first, once each one's regularity has been
 * raised by up to @noise. */
void motley_flip_sequence_order_classes (MotleyFlipSequence *sequence,
                                         const MotleyClassGrid *classes,
                                         double noise,
                                         MotleyRandom *random);

/* No class has joined, and there are no flips. */
void motley_flip_sequence_empty (MotleyFlipSequence *sequence, gboolean opposite);

/* Lets classes of @lines join until there are @count, or all. Each odd one gets a flip at any time.
 */
void motley_flip_sequence_join (MotleyFlipSequence *sequence,
                                const MotleyClassGrid *classes,
                                MotleyLineSet lines,
                                guint count,
                                MotleyRandom *random);

/* The bands of the classes that have joined. */
guint motley_flip_sequence_count_bands (const MotleyFlipSequence *sequence,
                                        const MotleyClassGrid *classes,
                                        MotleyLineSet lines);

/* Sorts the flips of @lines, whose times have changed, and brings the others' times up to date.
 * Flips with the same time are shuffled. */
void
motley_flip_sequence_sort (MotleyFlipSequence *sequence, MotleyLineSet lines, MotleyRandom *random);

/* Adds a flip of either side at any time, if there is room for it. Sort the sequence afterwards.
 */
void motley_flip_sequence_add_any (MotleyFlipSequence *sequence,
                                   const MotleyClassGrid *classes,
                                   MotleyLineSet lines,
                                   guint class_id,
                                   MotleyRandom *random);

guint motley_flip_sequence_count_moves (const MotleyFlipSequence *sequence,
                                        const MotleyClassGrid *classes);

/* The flips of the whole board, as MotleyMove. */
GArray *motley_flip_sequence_expand (const MotleyFlipSequence *sequence,
                                     const MotleyClassGrid *classes);
