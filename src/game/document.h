#pragma once

#include <gio/gio.h>

#include "core/solution.h"
#include "game/game.h"
#include "game/submission.h"

/* The games that came from one file, paste or deal, as a GListModel of MotleyGame, with the one
 * being played and the files that they are tied to.
 *
 * ::results-changed: more is known of the cases' solutions or submissions. */
#define MOTLEY_TYPE_DOCUMENT (motley_document_get_type ())
G_DECLARE_FINAL_TYPE (MotleyDocument, motley_document, MOTLEY, DOCUMENT, GObject)

/* Takes @games, which holds at least one. */
MotleyDocument *motley_document_new (GPtrArray *games);

/* Both take @game. The second is a copy of @self with @game in place of the current one. */
MotleyDocument *motley_document_new_for_game (MotleyGame *game);
MotleyDocument *motley_document_derive (MotleyDocument *self, MotleyGame *game);

/* Takes @games, which stand in for those of @self, one for one. */
MotleyDocument *motley_document_derive_all (MotleyDocument *self, GPtrArray *games);

/* The array never changes, and nor do the games' starts, so other threads may read those. */
GPtrArray *motley_document_get_games (MotleyDocument *self);

/* Whether there is more than one. */
gboolean motley_document_has_cases (MotleyDocument *self);

MotleyGame *motley_document_get_game (MotleyDocument *self);
guint motley_document_get_case (MotleyDocument *self);
void motley_document_set_case (MotleyDocument *self, guint index);

/* The file that was read, if Save must leave it alone: it is in another format or holds several
 * games. NULL otherwise. */
GFile *motley_document_get_import (MotleyDocument *self);
void motley_document_set_import (MotleyDocument *self, GFile *file);

/* Where Save writes the current game; NULL if it must ask. */
GFile *motley_document_get_save_file (MotleyDocument *self);
void motley_document_set_save_file (MotleyDocument *self, MotleyGame *game, GFile *file);

/* A file name fit to show, or NULL. */
char *motley_document_dup_name (MotleyDocument *self);

gsize motley_document_count_cells (MotleyDocument *self);

/* The best solution known for the start of a case, and the user's own answer to it; or NULL. An
 * offer returns whether it was kept. Whoever changes some then calls results_changed(). */
MotleySolution *motley_document_get_solution (MotleyDocument *self, guint index);
gboolean
motley_document_offer_solution (MotleyDocument *self, guint index, MotleySolution *solution);
MotleySubmission *motley_document_get_submission (MotleyDocument *self, guint index);
void
motley_document_set_submission (MotleyDocument *self, guint index, MotleySubmission *submission);
void motley_document_results_changed (MotleyDocument *self);
