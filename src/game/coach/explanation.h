#pragma once

#include "core/verdict.h"

/* Groups of marked cells are lettered A, B, C and so on; later ones go unmarked. */
#define MOTLEY_EXPLANATION_MAX_GROUPS 26

/* On larger boards nobody would count along. */
#define MOTLEY_EXPLANATION_MAX_COUNTED_CELLS 1024

/* One of two numbers whose parities agree on every solvable board, and stay so under any move. */
typedef struct
{
  const char *name; /* translated; NULL if the argument has no such number */
  guint64 count;
} MotleyTally;

/* What a lettered group holds. */
typedef struct
{
  char *tiles;
  guint n_swaps; /* that would sort it */
} MotleyGroup;

/* The tile at @from belongs at @to. */
typedef struct
{
  guint from, to;
  guint group;
  guint swap; /* the one that sends it there, counted from 1 */
} MotleyLink;

/* A verdict argued for one board, with the cells that it speaks of. */
typedef struct
{
  char *rule;    /* what holds for every board of this kind */
  char *finding; /* what that means for this one */
  MotleyTally tallies[2];

  guint8 *groups;   /* for each cell: 0, or its group counted from 1 */
  GArray *contents; /* of MotleyGroup, for the first so many groups */
  GArray *links;    /* of MotleyLink, cycle by cycle; only on boards that can be counted */
  GArray *trail;    /* of guint: the cells on the gap's way home, in order */
  guint focus;      /* the cell to look at first, or G_MAXUINT */

  gboolean has_repair;
  guint repair[2]; /* two cells whose exchange makes the board solvable */
} MotleyExplanation;

MotleyExplanation *motley_explanation_new (const MotleyBoard *board, const MotleyVerdict *verdict);

/* The argument of the textbooks, for the verdicts that have it. */
gboolean motley_verdict_has_inversions (const MotleyVerdict *verdict);
MotleyExplanation *motley_explanation_new_by_inversions (const MotleyBoard *board,
                                                         const MotleyVerdict *verdict);

/* Whether the tiles in cells @a and @b, in that order, are an inversion. */
gboolean motley_is_inversion (const MotleyBoard *board, guint a, guint b);

void motley_explanation_free (MotleyExplanation *explanation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyExplanation, motley_explanation_free)
