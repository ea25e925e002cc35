#pragma once

#include "formats/reader.h"
#include "game/document.h"

/* The window holds every case of a file at once. */
#define MOTLEY_MAX_CASES 10000
#define MOTLEY_MAX_DOCUMENT_CELLS 20000000

/* Where a document comes from: a file, or text, or else a deal. */
typedef struct
{
  GFile *file;
  GBytes *text;
  MotleyReadOptions options;

  MotleyShape shape;
  guint64 seed;
  gint64 scramble_depth;
} MotleySource;

/* What came of loading one. Either @document or @error is set. */
typedef struct
{
  MotleySource source;
  MotleyDocument *document;
  char *note; /* nullable: something that the user should know about the reading */
  GError *error;
  MotleyShape *choices; /* what an ambiguous source could be */
  guint n_choices;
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

/* How many random moves make an easy scramble of @shape. */
guint motley_easy_depth (const MotleyShape *shape);

/* Short enough to read aloud. */
guint64 motley_fresh_seed (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyLoad, motley_load_free)
