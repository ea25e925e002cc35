#include "ui/log/replay.h"

#define REPLAYED_KEY "motley-replayed"

static MotleyGame *
open_game (MotleyWindow *window, MotleySavedGame *saved)
{
  g_autoptr (MotleyDocument) document = motley_document_new_for_game (motley_game_new (saved));

  motley_workspace_replace (motley_window_get_workspace (window), document);
  return motley_document_get_game (document);
}

/* The game under a replay stands at its start and cannot be won again, so unless the player has
 * taken it up, closing the replay leaves it too. */
static gboolean
leave_if_closed (gpointer data)
{
  MotleyWorkspace *workspace = data;
  MotleyAssistant *assistant = motley_workspace_get_assistant (workspace);
  MotleyGame *game = motley_workspace_get_game (workspace);
  MotleyMove hint;

  if (motley_workspace_get_playback (workspace) == NULL &&
      g_object_steal_data (G_OBJECT (game), REPLAYED_KEY) != NULL && !motley_game_can_undo (game) &&
      motley_workspace_get_draft (workspace) == NULL &&
      motley_assistant_get_job (assistant) == NULL && !motley_assistant_get_hint (assistant, &hint))
    motley_workspace_go_back (workspace);
  return G_SOURCE_REMOVE;
}

/* Whoever closed the playback may be about to open another. */
static void
on_playback_changed (MotleyWorkspace *workspace)
{
  g_idle_add_full (G_PRIORITY_HIGH, leave_if_closed, g_object_ref (workspace), g_object_unref);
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

  g_object_set_data (G_OBJECT (game), REPLAYED_KEY, GINT_TO_POINTER (TRUE));
  g_signal_handlers_disconnect_by_func (workspace, on_playback_changed, NULL);
  g_signal_connect (workspace, "notify::playback", G_CALLBACK (on_playback_changed), NULL);
}

void
motley_review_game (MotleyWindow *window, MotleySavedGame *won)
{
  open_game (window, won);
  g_action_group_activate_action (G_ACTION_GROUP (window), "review", NULL);
}
