#include "ui/export/walk.h"

#include "game/coach/push.h"

const MotleyPlaybackStage *
motley_walk_get_stage (const MotleyWalk *walk)
{
  const GArray *stages = walk->export->stages;

  if (walk->stage == stages->len || walk->position == walk->export->to)
    return NULL;
  return &g_array_index (stages, MotleyPlaybackStage, walk->stage);
}

static void
find_push (MotleyWalk *walk)
{
  const MotleyExport *export = walk->export;
  const MotleyPlaybackStage *stage;

  while ((stage = motley_walk_get_stage (walk)) != NULL && stage->end <= walk->position)
    walk->stage++;
  walk->push = motley_push_find (export->start->rules, export->moves, walk->position,
                                 stage != NULL ? MIN (stage->end, export->to) : export->to);
}

/* The board on show is the nearer start for a range in the middle of a very long solution. */
void
motley_walk_init (MotleyWalk *walk, const MotleyExport *export)
{
  gboolean from_shown = export->from > export->position / 2;

  *walk = (MotleyWalk){
    .export = export,
    .board = motley_board_copy (from_shown ? export->board : export->start),
    .position = export->from,
  };
  motley_move_list_replay (export->moves, walk->board, from_shown ? export->position : 0,
                           export->from);
  find_push (walk);
}

void
motley_walk_clear (MotleyWalk *walk)
{
  g_clear_pointer (&walk->board, motley_board_free);
}

void
motley_walk_next (MotleyWalk *walk)
{
  walk->position = motley_move_list_replay (walk->export->moves, walk->board, walk->position,
                                            walk->position + walk->push.count);
  find_push (walk);
}

guint
motley_walk_count_pushes (const MotleyExport *export)
{
  MotleyWalk walk = { .export = export, .position = export->from };
  guint n_pushes = 0;

  for (find_push (&walk); walk.push.count > 0; find_push (&walk))
    {
      walk.position += walk.push.count;
      n_pushes++;
    }
  return n_pushes;
}
