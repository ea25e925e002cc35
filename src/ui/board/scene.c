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
         motley_workspace_is_solved (scene->workspace);
}

gint32
motley_scene_get_tile (const MotleyScene *scene, guint cell)
{
  const MotleyDraft *draft = motley_workspace_get_draft (scene->workspace);

  return draft != NULL ? motley_draft_get_tile (draft, cell)
                       : motley_scene_get_board (scene)->cells[cell];
}

MotleyLook
motley_scene_get_look (const MotleyScene *scene, guint cell)
{
  const MotleyBoard *board = motley_scene_get_board (scene);
  const MotleyDraft *draft = motley_workspace_get_draft (scene->workspace);
  MotleyLook look =
      motley_painter_get_look (&scene->painter, board, motley_scene_get_tile (scene, cell), cell);

  look.pencilled =
      draft != NULL && motley_draft_count_typed (draft) > 0 && !motley_draft_is_typed (draft, cell);
  motley_marking_dress (&scene->marking, cell, &look);
  look.seamless = motley_scene_is_seamless (scene);
  return look;
}

char *
motley_scene_describe (const MotleyScene *scene, guint cell)
{
  g_autofree char *place = motley_board_describe_cell (motley_scene_get_board (scene), cell);
  gint32 tile = motley_scene_get_tile (scene, cell);

  if (tile == 0)
    /* Translators: read out by screen readers. %s is a place, such as “row 2, column 3”. */
    return g_strdup_printf (_ ("Gap, %s"), place);
  /* Translators: read out by screen readers. %s is a place, such as “row 2, column 3”. */
  return g_strdup_printf (_ ("Tile %d, %s"), tile, place);
}
