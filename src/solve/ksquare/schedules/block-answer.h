#pragma once

#include "solve/ksquare/schedules/assignment.h"

/* An answer being written block by block. For each column band it keeps a line of flips to every
 * frame that ties for cheapest, and so lets the next block pick the frame to start from. */
typedef struct MotleyBlockAnswer MotleyBlockAnswer;

MotleyBlockAnswer *motley_block_answer_new (const MotleyOrbitGrid *grid);
void motley_block_answer_free (MotleyBlockAnswer *answer);

/* Appends a block, and moves @standing past it. @courses are guided. With @last every band ends in
 * frame 0. FALSE if a band cannot get through. */
gboolean motley_block_answer_add_block (MotleyBlockAnswer *answer,
                                        MotleyStanding *standing,
                                        const MotleySchedule *schedule,
                                        MotleyCourse *const courses[2],
                                        const MotleyAssignment *assignment,
                                        gboolean last);

/* The moves; call it once, after the last block. With @transposed, rows and columns trade names. */
MotleyMoveList *motley_block_answer_finish (MotleyBlockAnswer *answer, gboolean transposed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyBlockAnswer, motley_block_answer_free)
