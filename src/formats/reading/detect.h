#pragma once

#include "formats/boards/layouts.h"

/* The layout that the next few lines suggest, of which there is at least one. */
MotleyTextLayout motley_text_layout_detect (MotleyScanner *scanner);

/* The usual layout of a format. */
MotleyTextLayout motley_text_layout_of_format (MotleyFormat format);

MotleyFormat motley_text_layout_get_format (MotleyTextLayout layout);
MotleyTextLayoutFunc motley_text_layout_get_func (MotleyTextLayout layout);
