#pragma once

#include "ui/board/modes/mode.h"

/* Reads the pointer and the keys. Zooming and panning go to a canvas, and the rest to a mode. */
typedef struct MotleyInput MotleyInput;

/* Adds controllers to @widget, which holds the canvas and the focus, and outlives the result. */
MotleyInput *motley_input_new (GtkWidget *widget);
void motley_input_free (MotleyInput *input);

/* Forgets any gesture that is under way. */
void motley_input_set_mode (MotleyInput *input, MotleyMode *mode);
void motley_input_cancel (MotleyInput *input);

MotleyPointer motley_input_get_pointer (MotleyInput *input);
