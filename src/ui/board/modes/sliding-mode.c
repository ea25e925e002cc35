#include "ui/board/modes/sliding-mode.h"

#include "core/sliding.h"

struct _MotleySlidingMode
{
  MotleyMode parent_instance;
};

G_DEFINE_FINAL_TYPE (MotleySlidingMode, motley_sliding_mode, MOTLEY_TYPE_MODE)

static void
click (MotleyMode *mode, guint cell)
{
  MotleyRun run = { 0 };

  run.count = motley_sliding_find_push (motley_mode_get_board (mode), cell, &run.move);
  if (!motley_mode_play (mode, run))
    motley_canvas_animate (motley_mode_get_canvas (mode),
                           (MotleyEffect){ MOTLEY_EFFECT_NUDGE, .cell = cell });
}

static void
step (MotleyMode *mode, MotleyAxis axis, int direction)
{
  motley_mode_play (mode, (MotleyRun){ motley_slide_along (axis, direction > 0), 1 });
}

/* Only within the gap's slice: the pointer crosses the others on its way to anywhere. Nor may a
 * stray pointer break into a playback or spoil a solved board. */
static void
hover (MotleyMode *mode, guint cell)
{
  const MotleyScene *scene = motley_canvas_get_scene (motley_mode_get_canvas (mode));
  MotleyRun run = { 0 };

  run.count = motley_sliding_find_push (motley_mode_get_board (mode), cell, &run.move);
  if (run.count > 0 &&
      motley_slide_get_axis (run.move) != motley_viewpoint_get_cut (scene->viewpoint)->through &&
      motley_workspace_get_playback (scene->workspace) == NULL &&
      !motley_workspace_is_solved (scene->workspace))
    motley_mode_play (mode, run);
}

static guint
locate (MotleyMode *mode, MotleyMove move, gboolean upcoming)
{
  const MotleyBoard *board = motley_mode_get_board (mode);

  return upcoming ? motley_sliding_find_source (board, move) : board->gap;
}

static void
mark_hovered_run (const MotleyBoard *board, guint cell, GArray *marks)
{
  MotleyMove move;

  while (cell != MOTLEY_NO_CELL && motley_sliding_find_push (board, cell, &move) > 0)
    {
      int stride = motley_shape_stride (&board->shape, motley_slide_get_axis (move));

      motley_marks_add (marks, (MotleyMark){ MOTLEY_MARK_HOVERED, .cell = cell });
      cell += motley_slide_raises (move) ? stride : -stride;
    }
}

static void
mark_crossers (const MotleyBoard *board, const MotleyCut *cut, GArray *marks)
{
  MotleyPlace place = motley_cut_get_place (cut, board->gap);

  for (place.slice = 0; place.slice < cut->n_slices; place.slice++)
    {
      MotleyMark mark = { MOTLEY_MARK_CROSSER, .cell = motley_cut_get_cell (cut, place) };

      if (mark.cell != board->gap)
        motley_marks_add (marks, mark);
    }
}

static void
add_marks (MotleyMode *mode, const MotleyPointer *pointer, GArray *marks)
{
  const MotleyScene *scene = motley_canvas_get_scene (motley_mode_get_canvas (mode));
  MotleyWorkspace *workspace = scene->workspace;
  const MotleyBoard *board = motley_mode_get_board (mode);
  MotleyPlayback *playback = motley_workspace_get_playback (workspace);

  if (motley_workspace_is_solved (workspace))
    return;
  motley_marks_add (marks, (MotleyMark){ MOTLEY_MARK_GAP, .cell = board->gap });
  if (playback != NULL && motley_playback_is_playing (playback))
    return;
  mark_hovered_run (board, pointer->hovered, marks);
  if (!motley_marking_is_guided (&scene->marking) && motley_mode_get_next (mode).count == 0)
    mark_crossers (board, motley_viewpoint_get_cut (scene->viewpoint), marks);
}

static void
motley_sliding_mode_class_init (MotleySlidingModeClass *klass)
{
  MotleyModeClass *mode_class = MOTLEY_MODE_CLASS (klass);

  mode_class->click = click;
  mode_class->hover = hover;
  mode_class->step = step;
  mode_class->locate = locate;
  mode_class->add_marks = add_marks;
}

static void
motley_sliding_mode_init (MotleySlidingMode *self G_GNUC_UNUSED)
{
}
