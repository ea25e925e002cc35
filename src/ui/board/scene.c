#include "config.h"

#include "ui/board/scene.h"

#include <glib/gi18n.h>

void
motley_scene_init (MotleyScene *scene, PangoLayout *text)
{
  *scene = (MotleyScene){ .painter.text = text, .overlays = motley_marks_new () };
}

static void
drop_marks (MotleyScene *scene)
{
  for (guint slot = 0; slot < MOTLEY_N_MARK_SLOTS; slot++)
    g_clear_pointer (&scene->marks[slot], g_array_unref);
  g_clear_pointer (&scene->groups, g_free);
  g_array_set_size (scene->overlays, 0);
}

void
motley_scene_clear (MotleyScene *scene)
{
  drop_marks (scene);
  g_array_unref (scene->overlays);
  g_clear_object (&scene->painter.text);
  g_clear_object (&scene->viewpoint);
  g_clear_object (&scene->workspace);
}

void
motley_scene_reset (MotleyScene *scene)
{
  const MotleyBoard *board = motley_scene_get_board (scene);
  char longest[16];

  drop_marks (scene);
  scene->painter.n_digits =
      g_snprintf (longest, sizeof longest, "%u", board->n_cells - 1 + board->rules->first_tile) +
      board->rules->has_backs;
}

const MotleyBoard *
motley_scene_get_board (const MotleyScene *scene)
{
  return motley_workspace_get_board (scene->workspace);
}

MotleyLook
motley_scene_get_look (const MotleyScene *scene, guint cell)
{
  const MotleyBoard *board = motley_scene_get_board (scene);
  MotleyLook look = motley_look_for_tile (board, board->cells[cell], cell);

  look.group = scene->groups != NULL ? scene->groups[cell] : 0;
  return look;
}

static void
sort_mark (MotleyScene *scene, const MotleyMark *mark)
{
  if (mark->kind != MOTLEY_MARK_GROUP)
    {
      motley_marks_add (scene->overlays, *mark);
      return;
    }
  if (scene->groups == NULL)
    scene->groups = g_new0 (guint8, motley_scene_get_board (scene)->n_cells);
  scene->groups[mark->cell] = mark->number;
}

void
motley_scene_set_marks (MotleyScene *scene, MotleyMarkSlot slot, GArray *marks)
{
  g_autoptr (GArray) old = scene->marks[slot];

  scene->marks[slot] = marks != NULL ? g_array_ref (marks) : NULL;
  g_clear_pointer (&scene->groups, g_free);
  g_array_set_size (scene->overlays, 0);
  for (guint each = 0; each < MOTLEY_N_MARK_SLOTS; each++)
    for (guint i = 0; scene->marks[each] != NULL && i < scene->marks[each]->len; i++)
      sort_mark (scene, &g_array_index (scene->marks[each], MotleyMark, i));
}

const MotleyMark *
motley_scene_find_mark (const MotleyScene *scene, MotleyMarkKind kind)
{
  for (guint i = 0; i < scene->overlays->len; i++)
    if (g_array_index (scene->overlays, MotleyMark, i).kind == kind)
      return &g_array_index (scene->overlays, MotleyMark, i);
  return NULL;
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
