#pragma once

#include "formats/reading/sequence.h"

/* Pairs the boards of a sequence with their goals. */
typedef struct
{
  MotleySequence sequence;
  guint64 n_cases;
  guint64 line; /* of the latest */
  gboolean has_ended;

  /* Nullable: the goal of the boards that have none of their own. */
  MotleyBoard *standing_goal;
  gboolean has_standing_name;
  MotleyGoal standing_name;
  gboolean goals_lead; /* each stands above its boards */

  MotleyBoard *latest_goal; /* nullable */
  guint64 n_goals;
  guint64 n_labelled;     /* of the starts */
  gboolean end_was_label; /* a bare "END" was taken for one, though no start was labelled */
  MotleyShape first_shapes[2];
} MotleyCases;

void motley_cases_init (MotleyCases *cases,
                        MotleyScanner *scanner,
                        const MotleyReadOptions *options,
                        const MotleyReading *reading);
void motley_cases_clear (MotleyCases *cases);

/* The next game, with the goal that the text or a name in the options gives it. NULL is the end, or
 * an error in the scanner. */
MotleySavedGame *motley_cases_next (MotleyCases *cases);

/* For a stream of one board: a solved board of @shape with that as its goal. NULL is an error. */
MotleyBoard *motley_cases_read_goal (MotleyCases *cases, const MotleyShape *shape);

/* After the end: the one goal that follows several labelled starts, and so is meant for all; or
 * NULL. */
MotleyBoard *motley_cases_dup_common_goal (const MotleyCases *cases);

/* Gives @game the goal of @model, which has its size. */
void motley_saved_game_replace_goal (MotleySavedGame *game, const MotleyBoard *model);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MotleyCases, motley_cases_clear)
