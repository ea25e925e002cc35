#include "ui/log/replay.h"

static MotleyGame *
open_game (MotleyWindow *window, MotleySavedGame *saved)
{
  g_autoptr (MotleyDocument) document = motley_document_new_for_game (motley_game_new (saved));

  motley_workspace_replace (motley_window_get_workspace (window), document);
  return motley_document_get_game (document);
}

void
motley_replay_game (MotleyWindow *window, MotleySavedGame *won, const char *title)
{
  MotleyWorkspace *workspace = motley_window_get_workspace (window);
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (won->start->rules);
  MotleyPlayback *playback;
  MotleyGame *game;

  motley_move_list_push_all (moves, (const MotleyMove *) won->moves->data,
                             motley_saved_game_count_moves (won, won->n_played));
  won->n_played = 0;
  game = open_game (window, won);
  motley_workspace_load_moves (workspace, moves);

  playback = motley_workspace_get_playback (workspace);
  motley_playback_set_title (playback, title);
  motley_playback_set_times (playback, motley_game_get_move_times (game));
  motley_playback_set_playing (playback, TRUE);
}

void
motley_review_game (MotleyWindow *window, MotleySavedGame *won)
{
  open_game (window, won);
  g_action_group_activate_action (G_ACTION_GROUP (window), "review", NULL);
}
