#pragma once

#include "core/verdict.h"

/* Groups of marked cells are lettered A, B, C and so on; later ones go unmarked. */
#define MOTLEY_EXPLANATION_MAX_GROUPS 26

/* A verdict spelt out for one board, with the cells that it speaks of. */
typedef struct
{
  char *rule;    /* what holds for every board of this kind */
  char *finding; /* what that means for this one */

  guint8 *groups; /* for each cell: 0, or its group counted from 1 */
  GArray *trail;  /* of guint: the cells on the gap's way home, in order */
  guint focus;    /* the cell to look at first, or G_MAXUINT */

  gboolean has_repair;
  guint repair[2]; /* two cells whose exchange makes the board solvable */
} MotleyExplanation;

MotleyExplanation *motley_explanation_new (const MotleyBoard *board, const MotleyVerdict *verdict);
void motley_explanation_free (MotleyExplanation *explanation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyExplanation, motley_explanation_free)
