#pragma once

#include "game/workspace.h"
#include "ui/board/marking.h"
#include "ui/board/viewpoint.h"

/* What a canvas is to show. The board view writes it; canvases and modes only read it. */
typedef struct
{
  MotleyWorkspace *workspace;
  MotleyViewpoint *viewpoint;
  MotleyPainter painter;
  gboolean has_handles;
  MotleyMarking marking;
} MotleyScene;

void motley_scene_init (MotleyScene *scene, PangoContext *context);
void motley_scene_clear (MotleyScene *scene);

/* Drops the marks, and suits the numerals to a board that has just been put on show. */
void motley_scene_reset (MotleyScene *scene);

const MotleyBoard *motley_scene_get_board (const MotleyScene *scene);

/* What @cell shows, which in the editor is what was typed there. */
gint32 motley_scene_get_tile (const MotleyScene *scene, guint cell);
MotleyLook motley_scene_get_look (const MotleyScene *scene, guint cell);

/* Whether the tiles make a finished picture. */
gboolean motley_scene_is_seamless (const MotleyScene *scene);

/* For screen readers: "Tile 7, row 2, column 3". */
char *motley_scene_describe (const MotleyScene *scene, guint cell);
