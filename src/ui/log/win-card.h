#pragma once

#include <gtk/gtk.h>

#include "core/solution.h"
#include "game/game.h"
#include "game/log/series.h"

/* What a win came to, and where to go from it. It is filled in as the news arrives.
 *
 * ::dismissed: its close button was clicked. */
#define MOTLEY_TYPE_WIN_CARD (motley_win_card_get_type ())
G_DECLARE_FINAL_TYPE (MotleyWinCard, motley_win_card, MOTLEY, WIN_CARD, GtkBox)

void motley_win_card_show_game (MotleyWinCard *self, MotleyGame *game);

/* @series ends with the win. */
void motley_win_card_show_standing (MotleyWinCard *self, const MotleySeries *series);

/* The solver's answer to the same start, or NULL if it has none to give. */
void motley_win_card_show_distance (MotleyWinCard *self, const MotleySolution *best);
