#pragma once

#include "solve/sliding/exact/trail.h"

/* Working space for a lower bound on a board of any size. Each thread needs its own. */
typedef struct MotleyMoats MotleyMoats;

/* Borrows @box. */
MotleyMoats *motley_moats_new (const MotleyBox *box);
void motley_moats_free (MotleyMoats *moats);

/* TRUE only if no answer from @trail's position has at most @n_moves. The time that it takes grows
 * with the number of stray tiles, not with the board. */
gboolean motley_moats_rule_out (MotleyMoats *moats, const MotleyTrail *trail, guint n_moves);

/* How many cells the last call handled. */
guint motley_moats_get_effort (const MotleyMoats *moats);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyMoats, motley_moats_free)
