#pragma once

#include "game/document.h"

/* The current document, with those that New Game, Open and the like have replaced, so that they
 * can be undone. The oldest are let go when there are many, or they are large. */
typedef struct
{
  GPtrArray *documents;
  GArray *left_at; /* of guint: the clicks played in each when it was replaced */
  guint current;
} MotleyDocumentHistory;

void motley_document_history_init (MotleyDocumentHistory *history, MotleyDocument *first);
void motley_document_history_clear (MotleyDocumentHistory *history);

MotleyDocument *motley_document_history_get_current (const MotleyDocumentHistory *history);
void motley_document_history_push (MotleyDocumentHistory *history, MotleyDocument *document);

/* Puts @document before all the others, if there is room. */
void motley_document_history_prepend (MotleyDocumentHistory *history, MotleyDocument *document);

void motley_document_history_forget_later (MotleyDocumentHistory *history);

gboolean motley_document_history_can_go_back (const MotleyDocumentHistory *history);

/* Only from the position at which the current document was replaced. */
gboolean motley_document_history_can_go_on (const MotleyDocumentHistory *history);

/* @step is -1 to go back, or +1 to go on. */
void motley_document_history_step (MotleyDocumentHistory *history, int step);
