#include "config.h"

#include "ui/log/wins.h"

#include <glib/gi18n.h>

#include "ui/actions.h"
#include "ui/bars/confetti.h"
#include "ui/log/replay.h"
#include "ui/log/win-card.h"

#define DATA_KEY "motley-wins"

typedef struct
{
  MotleySolveLog *log;
  GtkRevealer *revealer; /* these three are built at the first win */
  MotleyWinCard *card;
  MotleyConfetti *confetti;
  gboolean marked_seen; /* of the current game */

  /* The win on the card. */
  MotleyGame *game;
  gint64 id;           /* 0 until it is logged */
  MotleySolveJob *job; /* looks for the shortest way */
} Wins;

typedef struct
{
  GWeakRef window;
  MotleyGame *game;
} Logging;

static Wins *
get_wins (MotleyWindow *window)
{
  return g_object_get_data (G_OBJECT (window), DATA_KEY);
}

static void
forget_win (MotleyWindow *window)
{
  Wins *wins = get_wins (window);

  g_clear_object (&wins->game);
  g_clear_object (&wins->job);
  wins->id = 0;
}

static void
log_best_known (Wins *wins)
{
  const MotleySolution *best;
  guint64 length;

  if (wins->id == 0 || wins->job == NULL || motley_job_is_running (MOTLEY_JOB (wins->job)) ||
      (best = motley_solve_job_get_progress (wins->job)->best) == NULL)
    return;
  length = MIN (motley_solution_get_length (best), motley_game_count_moves (wins->game));
  motley_solve_log_set_best_known (wins->log, wins->id, length, length <= best->lower_bound);
}

static void
on_job_changed (MotleyWindow *window, MotleySolveJob *job)
{
  Wins *wins = get_wins (window);

  if (job != wins->job || motley_job_is_running (MOTLEY_JOB (job)))
    return;
  motley_win_card_show_distance (wins->card, motley_solve_job_get_progress (job)->best);
  log_best_known (wins);
}

static void
on_logged (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autofree Logging *logging = data;
  g_autoptr (MotleyWindow) window = g_weak_ref_get (&logging->window);
  g_autoptr (MotleyGame) game = logging->game;
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleySeries) series = motley_solve_log_finish (result, &error);
  Wins *wins = window != NULL ? get_wins (window) : NULL;

  g_weak_ref_clear (&logging->window);
  if (wins == NULL || !gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  if (series == NULL)
    motley_window_show_error (window, _ ("Could not log your solve yet"), error);
  else if (game == wins->game && series->entries->len > 0)
    {
      wins->id = motley_series_get (series, series->entries->len - 1)->id;
      motley_win_card_show_standing (wins->card, series);
      log_best_known (wins);
    }
}

/* It goes at once, so that the next board stands still for the first move. */
static gboolean
dismiss_card (MotleyWindow *window)
{
  Wins *wins = get_wins (window);

  if (wins->game == NULL)
    return FALSE;
  gtk_widget_set_visible (GTK_WIDGET (wins->revealer), FALSE);
  gtk_revealer_set_reveal_child (wins->revealer, FALSE);
  forget_win (window);
  return TRUE;
}

static void
build_card (MotleyWindow *window, Wins *wins)
{
  wins->card = g_object_new (MOTLEY_TYPE_WIN_CARD, NULL);
  wins->confetti = g_object_new (MOTLEY_TYPE_CONFETTI, NULL);
  motley_window_add_overlay (window, GTK_WIDGET (wins->confetti));
  wins->revealer = g_object_new (GTK_TYPE_REVEALER, "child", wins->card, "transition-type",
                                 GTK_REVEALER_TRANSITION_TYPE_SLIDE_DOWN, NULL);
  motley_window_add_bar (window, MOTLEY_PLACE_BELOW_BOARD, GTK_WIDGET (wins->revealer));
  g_signal_connect_object (wins->card, "dismissed", G_CALLBACK (dismiss_card), window,
                           G_CONNECT_SWAPPED);

  /* A small window has no room for both the card and a review. */
  g_signal_connect_object (g_action_map_lookup_action (G_ACTION_MAP (window), "review"), "activate",
                           G_CALLBACK (dismiss_card), window, G_CONNECT_SWAPPED);
}

static void
on_won (MotleyWindow *window, MotleyWorkspace *workspace)
{
  Wins *wins = get_wins (window);
  MotleyGame *game = motley_workspace_get_game (workspace);
  Logging *logging = g_new0 (Logging, 1);

  g_weak_ref_init (&logging->window, window);
  logging->game = g_object_ref (game);
  motley_solve_log_add_async (wins->log, motley_game_dup_saved (game), on_logged, logging);

  if (wins->card == NULL)
    build_card (window, wins);
  forget_win (window);
  wins->game = g_object_ref (game);
  motley_confetti_burst (wins->confetti);
  motley_win_card_show_game (wins->card, game);
  gtk_widget_set_visible (GTK_WIDGET (wins->revealer), TRUE);
  gtk_revealer_set_reveal_child (wins->revealer, TRUE);

  wins->job =
      motley_solve_job_new (motley_game_get_saved (game)->start, &(MotleyBudget){ 0 }, NULL);
  g_signal_connect_object (wins->job, "changed", G_CALLBACK (on_job_changed), window,
                           G_CONNECT_SWAPPED);
}

static gboolean
shows_won_game (MotleyWorkspace *workspace)
{
  MotleyGame *game = motley_workspace_get_game (workspace);

  return motley_workspace_get_board (workspace) == motley_game_get_board (game) &&
         motley_game_is_solved (game) && motley_game_can_undo (game);
}

static void
on_changed (MotleyWindow *window, MotleyWorkspace *workspace)
{
  Wins *wins = get_wins (window);
  const MotleySavedGame *saved = motley_game_get_saved (motley_workspace_get_game (workspace));
  gboolean won = shows_won_game (workspace);

  motley_window_enable (window, "replay", won);
  if (!won)
    dismiss_card (window);
  if (saved->assisted && !wins->marked_seen)
    motley_solve_log_mark_seen (wins->log, saved);
  wins->marked_seen = saved->assisted;
}

/* A game that arrives already won brings its answer with it. */
static void
on_replaced (MotleyWindow *window, MotleyWorkspace *workspace)
{
  const MotleySavedGame *saved = motley_game_get_saved (motley_workspace_get_game (workspace));

  get_wins (window)->marked_seen = FALSE;
  if (saved->finished)
    motley_solve_log_mark_seen (get_wins (window)->log, saved);
  dismiss_card (window);
}

static void
replay (MotleyWindow *window)
{
  MotleyGame *game = motley_workspace_get_game (motley_window_get_workspace (window));

  motley_replay_game (window, motley_game_dup_saved (game), _ ("Your solve, as you played it"));
}

static void
wins_free (gpointer data)
{
  Wins *wins = data;

  g_clear_object (&wins->game);
  g_clear_object (&wins->job);
  g_object_unref (wins->log);
  g_free (wins);
}

void
motley_wins_install (MotleyWindow *window, MotleySolveLog *log)
{
  static const MotleyAction actions[] = { { .name = "replay", .activate = replay } };
  MotleyWorkspace *workspace = motley_window_get_workspace (window);
  Wins *wins = g_new0 (Wins, 1);

  wins->log = g_object_ref (log);
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, wins, wins_free);
  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));

  g_signal_connect (window, "escape", G_CALLBACK (dismiss_card), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (forget_win), NULL);
  g_signal_connect_object (workspace, "won", G_CALLBACK (on_won), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), window,
                           G_CONNECT_SWAPPED);
  on_changed (window, workspace);
}
