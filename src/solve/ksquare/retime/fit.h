#pragma once

#include "solve/ksquare/retime/sequence.h"
#include "solve/search.h"

/* Working space for fitting one kind of band to the flips of the other. Each thread needs its own.
 */
typedef struct MotleyFitter MotleyFitter;

/* Borrows all three. NULL if there is no memory for it. */
MotleyFitter *
motley_fitter_new (const MotleyClassGrid *classes, MotleySearch *search, MotleyRandom *random);
void motley_fitter_free (MotleyFitter *self);

/* Leaves the flips across @lines as they are, and gives each joined class of @lines flips that cost
 * no more than those it had. A flip costs @price, and an orbit of the whole grid that ends amiss
 * costs one. Returns how many of those there are, or G_MAXUINT if the flips did not fit in the
 * sequence or the search should stop: the sequence is then unchanged. */
guint motley_fitter_fit (MotleyFitter *self,
                         MotleyFlipSequence *sequence,
                         MotleyLineSet lines,
                         double price);

/* Whether the last fit left an orbit of @class_id amiss. It is one of the lines that were fitted.
 */
gboolean motley_fitter_is_amiss (const MotleyFitter *self, guint class_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyFitter, motley_fitter_free)
