#include "config.h"

#include "ui/board/scene.h"

#include <glib/gi18n.h>

void
motley_scene_init (MotleyScene *scene, PangoContext *context)
{
  *scene = (MotleyScene){ 0 };
  motley_painter_init (&scene->painter, context);
}

void
motley_scene_clear (MotleyScene *scene)
{
  motley_marking_clear (&scene->marking);
  motley_painter_clear (&scene->painter);
  g_clear_object (&scene->viewpoint);
  g_clear_object (&scene->workspace);
}

void
motley_scene_reset (MotleyScene *scene)
{
  motley_marking_clear (&scene->marking);
  motley_painter_suit_board (&scene->painter, motley_scene_get_board (scene));
}

const MotleyBoard *
motley_scene_get_board (const MotleyScene *scene)
{
  return motley_workspace_get_board (scene->workspace);
}

gboolean
motley_scene_is_seamless (const MotleyScene *scene)
{
  return scene->painter.style.picture != NULL &&
         motley_workspace_get_draft (scene->workspace) == NULL &&
         motley_workspace_get_verdict (scene->workspace)->reason == MOTLEY_REASON_SOLVED;
}

MotleyLook
motley_scene_get_look (const MotleyScene *scene, guint cell)
{
  const MotleyBoard *board = motley_scene_get_board (scene);
  MotleyLook look = motley_painter_get_look (&scene->painter, board, board->cells[cell], cell);

  motley_marking_dress (&scene->marking, cell, &look);
  look.seamless = motley_scene_is_seamless (scene);
  return look;
}

char *
motley_describe_tile (const MotleyBoard *board, guint cell)
{
  g_autofree char *place = motley_board_describe_cell (board, cell);

  if (board->cells[cell] == 0)
    /* Translators: read out by screen readers. %s is a place, such as “row 2, column 3”. */
    return g_strdup_printf (_ ("Gap, %s"), place);
  /* Translators: read out by screen readers. %s is a place, such as “row 2, column 3”. */
  return g_strdup_printf (_ ("Tile %d, %s"), board->cells[cell], place);
}
