#pragma once

#include "ui/board/modes/mode.h"

/* Editing either family. A typed number goes to the cursor, which then moves on, so a puzzle on
 * paper is entered by typing it in reading order. */
#define MOTLEY_TYPE_EDIT_MODE (motley_edit_mode_get_type ())
G_DECLARE_FINAL_TYPE (MotleyEditMode, motley_edit_mode, MOTLEY, EDIT_MODE, MotleyMode)

/* Takes a number that is still being typed as complete. */
void motley_edit_mode_commit (MotleyEditMode *self);

/* The tile under the cursor. */
void motley_edit_mode_turn_over (MotleyEditMode *self);
