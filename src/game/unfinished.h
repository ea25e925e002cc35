#pragma once

#include "game/document.h"
#include "game/log/data-files.h"

#define MOTLEY_MAX_UNFINISHED 20

/* A game that was put aside before it was won. */
typedef struct
{
  MotleyGame *game;
  gint64 left_at; /* in microseconds since 1970; it names the file */
  gboolean on_disk;
} MotleyUnfinishedGame;

/* The latest of them, and what their folder still lacks to match. */
typedef struct
{
  GArray *games;    /* of MotleyUnfinishedGame, newest first */
  GArray *obsolete; /* of gint64: the files to delete */
} MotleyUnfinished;

MotleyUnfinished *motley_unfinished_new (void);
void motley_unfinished_free (MotleyUnfinished *unfinished);

/* Reads the folder, and blocks. A file that cannot be read is set aside, and @error tells of the
 * first such; the rest are still returned. */
MotleyUnfinished *motley_unfinished_read (GError **error);

/* Moves the games of @older behind those of @unfinished. */
void motley_unfinished_merge (MotleyUnfinished *unfinished, MotleyUnfinished *older);

/* Adds @game of @document, if anything would be lost with it. */
void
motley_unfinished_offer (MotleyUnfinished *unfinished, MotleyDocument *document, MotleyGame *game);
void motley_unfinished_remove (MotleyUnfinished *unfinished, MotleyGame *game);

/* The same work is planned again and again, until it is known to be done. */
void motley_unfinished_plan (const MotleyUnfinished *unfinished, MotleyDataBatch *batch);
void motley_unfinished_mark_done (MotleyUnfinished *unfinished);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyUnfinished, motley_unfinished_free)
