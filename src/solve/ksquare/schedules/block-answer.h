#pragma once

#include "solve/ksquare/schedules/assignment.h"

/* An answer being written block by block. For each column band it keeps a line of flips to every
 * frame that ties for cheapest, and so lets the next block pick the frame to start from. */
typedef struct MotleyTranscript MotleyTranscript;

MotleyTranscript *motley_transcript_new (const MotleyOrbitGrid *grid);
void motley_transcript_free (MotleyTranscript *transcript);

/* Appends a block, and moves @standing past it. @courses are guided. With @last every band ends in
 * frame 0. FALSE if a band cannot get through. */
gboolean motley_transcript_add_block (MotleyTranscript *transcript,
                                      MotleyStanding *standing,
                                      const MotleySchedule *schedule,
                                      MotleyCourse *const courses[2],
                                      const MotleyCast *cast,
                                      gboolean last);

/* The moves; call it once, after the last block. With @transposed, rows and columns trade names. */
MotleyMoveList *motley_transcript_finish (MotleyTranscript *transcript, gboolean transposed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyTranscript, motley_transcript_free)
