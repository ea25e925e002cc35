#pragma once

#include "ui/board/modes/mode.h"

/* Reads the pointer and the keys. Zooming and panning go to a canvas, and the rest to a mode. */
typedef struct MotleyBoardInput MotleyBoardInput;

/* Adds controllers to @widget, which holds the canvas and the focus, and outlives the result. */
MotleyBoardInput *motley_board_input_new (GtkWidget *widget);
void motley_board_input_free (MotleyBoardInput *input);

/* Both forget any gesture that is under way. */
void motley_board_input_set_mode (MotleyBoardInput *input, MotleyMode *mode);
void motley_board_input_cancel (MotleyBoardInput *input);

/* Whether pointing at a tile moves it. */
void motley_board_input_set_hover_moves (MotleyBoardInput *input, gboolean hover_moves);

MotleyPointer motley_board_input_get_pointer (MotleyBoardInput *input);
