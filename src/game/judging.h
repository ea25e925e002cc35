#pragma once

#include "game/loader.h"
#include "game/workspace.h"

/* Someone's answers are judged while they are loaded, on another thread. These say which of a
 * workspace's boards they may answer, and bring the verdicts back to it. */

/* Sets the boards of @source. They are valid until the workspace's next signal. */
void motley_judging_lend_boards (MotleyWorkspace *workspace, MotleySource *source);

/* Shows the answer in @load or, if it has one for each case, the first that is wrong. FALSE, and no
 * change, if the workspace has gone on to other boards since it lent them. */
gboolean motley_judging_submit (MotleyWorkspace *workspace, const MotleyLoad *load);
