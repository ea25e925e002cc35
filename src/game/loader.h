#pragma once

#include "formats/reader.h"
#include "game/document.h"

/* The window holds every case of a file at once. */
#define MOTLEY_MAX_CASES 10000
#define MOTLEY_MAX_DOCUMENT_CELLS 20000000

/* What a file or text is taken for. */
typedef enum
{
  MOTLEY_INTENT_ANY, /* boards, an answer or a seed, as its content says */
  MOTLEY_INTENT_ANSWER,
  MOTLEY_INTENT_GAP_MOVES, /* an answer whose letters are the gap's moves */
  MOTLEY_INTENT_SCRAMBLE,
} MotleyIntent;

/* What to load: a file, or text, or else a deal. */
typedef struct
{
  GFile *file;
  GBytes *text;
  MotleyReadOptions options;
  MotleyIntent intent;

  /* The deal; or, for text that turns out to be a seed, all of it but the seed. */
  MotleyShape shape;
  guint64 seed;
  gint64 scramble_depth;

  /* What the window holds, if there is one. Moves answer @board or @start or, if there are several
   * lists, the starts of @games. A deal whose goal is a given one has that of @board. */
  MotleyBoard *board;
  MotleyBoard *start; /* NULL if it is the same as @board */
  GPtrArray *games;
} MotleySource;

/* What came of it. One of the first four is set. */
typedef struct
{
  MotleyDocument *document;
  MotleySubmission *submission;
  GPtrArray *submissions; /* one for each of the source's games */
  GError *error;

  MotleySource source;
  gboolean answers_start; /* whether the submission is to the source's start */
  gboolean is_seed;       /* whether the source's text was one, from which the document was dealt */
  GPtrArray *notes;       /* of MotleyNote: what was assumed, or what would settle the error */
} MotleyLoad;

/* Blocks. Failure is reported in the result. */
MotleyLoad *motley_load (const MotleySource *source);
void motley_load_free (MotleyLoad *load);

void motley_load_async (const MotleySource *source,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/* NULL if it was cancelled. */
MotleyLoad *motley_load_finish (GAsyncResult *result);

void motley_source_copy (MotleySource *to, const MotleySource *from);
void motley_source_clear (MotleySource *source);

/* A link to a puzzle holds the whole puzzle: it is read as text, and nothing is fetched. */
gboolean motley_is_link (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyLoad, motley_load_free)
