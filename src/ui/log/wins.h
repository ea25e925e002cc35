#pragma once

#include "game/log/solve-log.h"
#include "ui/window.h"

/* Logs and celebrates each win in @window, and notes each deal whose answer is shown there. It adds
 * the action win.replay. */
void motley_wins_install (MotleyWindow *window, MotleySolveLog *log);
