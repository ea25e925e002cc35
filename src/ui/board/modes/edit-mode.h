#pragma once

#include "ui/board/modes/mode.h"

/* Editing either family, as in a spreadsheet. A typed number goes to the cursor, which then moves
 * on, so a puzzle on paper is entered by typing it in reading order. */
#define MOTLEY_TYPE_EDIT_MODE (motley_edit_mode_get_type ())
G_DECLARE_FINAL_TYPE (MotleyEditMode, motley_edit_mode, MOTLEY, EDIT_MODE, MotleyMode)

/* Takes a number that is still being typed as complete. FALSE if the board has no such tile. */
gboolean motley_edit_mode_commit (MotleyEditMode *self);

/* The tile under the cursor. */
void motley_edit_mode_turn_over (MotleyEditMode *self);

/* Types the numbers in @text from the cursor on, or from the top if they fill the board. FALSE, and
 * no change, if it holds anything but tiles that fit. */
gboolean motley_edit_mode_paste (MotleyEditMode *self, const char *text);

/* A translated sentence or two on how the draft stands, and whether that is a fault. */
char *motley_edit_mode_describe (MotleyEditMode *self, gboolean *is_fault);
