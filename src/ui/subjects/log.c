#include "config.h"

#include "ui/subjects/subjects.h"

#include <glib/gi18n.h>

#include "game/records.h"
#include "ui/actions.h"
#include "ui/bars/confetti.h"
#include "ui/dialogs/records-dialog.h"
#include "ui/wording.h"

static MotleyConfetti *
ensure_confetti (MotleyWindow *self)
{
  GtkWidget *confetti = g_object_get_data (G_OBJECT (self), "motley-confetti");

  if (confetti == NULL)
    {
      confetti = g_object_new (MOTLEY_TYPE_CONFETTI, NULL);
      g_object_set_data (G_OBJECT (self), "motley-confetti", confetti);
      motley_window_add_overlay (self, confetti);
    }
  return MOTLEY_CONFETTI (confetti);
}

static const char *
describe_records (const MotleySavedGame *saved, MotleyRecordFlags records)
{
  if (saved->assisted)
    return _ ("With help, it sets no record.");
  if (records & MOTLEY_RECORD_FIRST)
    return _ ("Your first at this size!");
  if (records == (MOTLEY_RECORD_MOVES | MOTLEY_RECORD_TIME))
    return _ ("Your fewest moves and your best time!");
  if (records != MOTLEY_RECORD_NONE)
    return records == MOTLEY_RECORD_MOVES ? _ ("Your fewest moves yet!")
                                          : _ ("Your best time yet!");
  return "";
}

typedef struct
{
  GWeakRef window;
  MotleyGame *game;
  guint n_moves;
} Win;

static void
on_result_kept (GObject *source G_GNUC_UNUSED, GAsyncResult *kept, gpointer data)
{
  g_autofree Win *win = data;
  g_autoptr (MotleyWindow) self = g_weak_ref_get (&win->window);
  g_autoptr (MotleyGame) game = win->game;
  const MotleySavedGame *saved = motley_game_get_saved (game);
  g_autoptr (GError) error = NULL;
  MotleyRecordFlags records = motley_records_add_finish (kept, &error);
  g_autofree char *moves = motley_wording_moves (win->n_moves);
  g_autofree char *time = motley_wording_duration (saved->played_ms);
  /* Translators: as in “Well done: 42 moves in 1:05.” */
  g_autofree char *result = g_strdup_printf (_ ("Well done: %s in %s."), moves, time);
  const char *remark = describe_records (saved, records);
  /* Translators: two sentences in a row. */
  g_autofree char *text = g_strdup_printf (C_ ("sentences", "%s %s"), result, remark);

  g_weak_ref_clear (&win->window);
  if (self == NULL ||
      (error == NULL && game != motley_workspace_get_game (motley_window_get_workspace (self))))
    return;
  if (error != NULL)
    motley_window_show_error (self, _ ("Could not keep your result"), error);
  else
    motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_WIN, g_strchomp (text));
  motley_toast_add_button (motley_window_get_toast (self), _ ("Play Again"), "win.deal-again");
}

static void
on_won (MotleyWindow *self)
{
  Win *win = g_new0 (Win, 1);

  g_weak_ref_init (&win->window, self);
  win->game = g_object_ref (motley_workspace_get_game (motley_window_get_workspace (self)));
  win->n_moves = motley_game_count_moves (win->game);
  motley_confetti_burst (ensure_confetti (self));
  motley_records_add_async (motley_game_get_saved (win->game), on_result_kept, win);
}

static void
show_records (MotleyWindow *self)
{
  motley_show_records (GTK_WINDOW (self));
}

void
motley_log_install (MotleyWindow *window)
{
  static const MotleyAction actions[] = { { .name = "records", .activate = show_records } };

  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (motley_window_get_workspace (window), "won", G_CALLBACK (on_won), window,
                           G_CONNECT_SWAPPED);
}
