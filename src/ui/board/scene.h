#pragma once

#include "game/workspace.h"
#include "ui/board/marks.h"
#include "ui/board/painter.h"
#include "ui/board/viewpoint.h"

/* What a canvas is to show. The board view writes it; canvases and modes only read it. */
typedef struct
{
  MotleyWorkspace *workspace;
  MotleyViewpoint *viewpoint;
  MotleyPainter painter;
  gboolean has_handles;

  GArray *marks[MOTLEY_N_MARK_SLOTS]; /* each may be NULL */
  guint8 *groups;                     /* the GROUP marks by cell, or NULL */
  GArray *overlays;                   /* all the other marks, from the bottom up */
} MotleyScene;

void motley_scene_init (MotleyScene *scene, PangoLayout *text);
void motley_scene_clear (MotleyScene *scene);

/* Drops the marks, and suits the numerals to a board that has just been put on show. */
void motley_scene_reset (MotleyScene *scene);

const MotleyBoard *motley_scene_get_board (const MotleyScene *scene);
MotleyLook motley_scene_get_look (const MotleyScene *scene, guint cell);

/* Keeps a reference to @marks, which may be NULL. */
void motley_scene_set_marks (MotleyScene *scene, MotleyMarkSlot slot, GArray *marks);

/* The first overlay of @kind, or NULL. */
const MotleyMark *motley_scene_find_mark (const MotleyScene *scene, MotleyMarkKind kind);

/* For screen readers: "Tile 7, row 2, column 3". */
char *motley_describe_tile (const MotleyBoard *board, guint cell);
