#pragma once

#include "game/document.h"

/* The current document, with those that New Game, Open and the like have replaced, so that they
 * can be undone. The oldest are let go when there are many, or they are large. */
typedef struct
{
  GPtrArray *documents;
  GArray *left_at; /* of guint: the clicks played in each when it was replaced */
  guint current;
} MotleyShelf;

void motley_shelf_init (MotleyShelf *shelf, MotleyDocument *first);
void motley_shelf_clear (MotleyShelf *shelf);

MotleyDocument *motley_shelf_get_current (const MotleyShelf *shelf);
void motley_shelf_push (MotleyShelf *shelf, MotleyDocument *document);
void motley_shelf_forget_later (MotleyShelf *shelf);

gboolean motley_shelf_can_go_back (const MotleyShelf *shelf);

/* Only from the position at which the current document was replaced. */
gboolean motley_shelf_can_go_on (const MotleyShelf *shelf);
