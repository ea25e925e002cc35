/* The actions that deal a new game, and its seed. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "core/scramble.h"
#include "game/deal.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/new-game-dialog.h"

static gint64
choose_depth (MotleyWindow *self, const MotleyShape *shape)
{
  return g_settings_get_boolean (self->settings, "easy") ? (gint64) motley_easy_depth (shape)
                                                         : MOTLEY_SCRAMBLE_UNIFORM;
}

static void
deal (MotleyWindow *self, const MotleyShape *shape)
{
  motley_window_load (self, &(MotleySource){ .shape = *shape,
                                             .seed = motley_fresh_seed (),
                                             .scramble_depth = choose_depth (self, shape) });
}

static void
new_game (MotleyWindow *self, const char *header)
{
  g_autoptr (GError) error = NULL;
  MotleyShape shape;

  if (motley_parse_header (header, &shape, &error))
    deal (self, &shape);
  else
    motley_window_show_error (self, _ ("Cannot start"), error);
}

static void
deal_again (MotleyWindow *self)
{
  deal (self, &motley_workspace_get_board (self->workspace)->shape);
}

static void
on_deal_chosen (MotleyWindow *self, const MotleySource *source)
{
  if (source->scramble_depth != 0)
    g_settings_set_boolean (self->settings, "easy", source->scramble_depth > 0);
  motley_window_load (self, source);
}

static void
new_custom (MotleyWindow *self)
{
  GtkWindow *dialog =
      motley_new_game_dialog_new (&motley_workspace_get_board (self->workspace)->shape,
                                  g_settings_get_boolean (self->settings, "easy"));

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_deal_chosen), self, G_CONNECT_SWAPPED);
  motley_dialog_present (dialog, GTK_WINDOW (self));
}

/* The deal of the game on show or, if it was not dealt, one like it. */
static MotleySource
get_current_deal (MotleyWindow *self)
{
  const MotleySavedGame *saved =
      motley_game_get_saved (motley_workspace_get_game (self->workspace));

  return (MotleySource){
    .shape = saved->start->shape,
    .seed = saved->seed,
    .scramble_depth =
        saved->has_seed ? saved->scramble_depth : choose_depth (self, &saved->start->shape),
    .board = saved->start,
  };
}

static void
copy_seed (MotleyWindow *self)
{
  MotleySource current = get_current_deal (self);
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, current.seed);

  motley_source_clear (&self->copied_deal);
  motley_source_copy (&self->copied_deal, &current);
  motley_window_copy (
      self, text,
      _ ("Seed copied. With the same size and scramble, it deals this board for anyone."));
}

void
motley_window_open_text (MotleyWindow *self, const char *text, MotleyIntent intent)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  MotleySource source = get_current_deal (self);
  guint64 seed;

  /* The clipboard holds only the number; the window remembers its size and scramble. */
  if (intent == MOTLEY_INTENT_ANY && self->copied_deal.board != NULL &&
      motley_parse_seed (text, strlen (text), &seed) && seed == self->copied_deal.seed)
    {
      motley_window_load (self, &self->copied_deal);
      return;
    }
  source.text = bytes;
  source.intent = intent;
  motley_window_load (self, &source);
}

static void
on_replaced (MotleyWindow *self)
{
  MotleyGame *game = motley_workspace_get_game (self->workspace);

  motley_window_enable (self, "copy-seed", motley_game_get_saved (game)->has_seed);
}

static const MotleyAction actions[] = {
  { .name = "new", .activate_with = new_game },
  { .name = "new-game", .activate_with = new_game }, /* older scripts call it so */
  { .name = "new-custom", .activate = new_custom },
  { .name = "deal-again", .activate = deal_again },
  { .name = "copy-seed", .activate = copy_seed },
};

void
motley_window_add_deal_actions (MotleyWindow *self)
{
  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (self->workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  on_replaced (self);
}
