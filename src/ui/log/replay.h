#pragma once

#include "ui/window.h"

/* Both take @won, a game that stands on its goal. It replaces the current game, which Undo brings
 * back. */

/* Plays it from its start, at the pace at which it was played. */
void motley_replay_game (MotleyWindow *window, MotleySavedGame *won, const char *title);

void motley_review_game (MotleyWindow *window, MotleySavedGame *won);
