#pragma once

#include "formats/note.h"

/* @note as a sentence for the command line, with its choices as options to give. */
char *motley_note_to_advice (const MotleyNote *note);
