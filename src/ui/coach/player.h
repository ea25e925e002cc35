#pragma once

#include "ui/window.h"

/* Gives @window the playback's actions, and its bar as soon as there is a search or an answer. */
void motley_player_install (MotleyWindow *window);
