#pragma once

#include "formats/saved-game.h"

/* When each move of a game was made: an array of guint32, the milliseconds on the game's clock,
 * which never fall. A saved game holds them under the key "times", each as the wait since the move
 * before, with commas between; "0*3" is three such waits. */

/* One for each of @game's moves. If the file does not say, they are spread evenly. */
GArray *motley_move_times_read (const MotleySavedGame *game);

void motley_move_times_write (MotleySavedGame *game, const GArray *times);
