#pragma once

#include "ui/board/modes/mode.h"

/* Playing a k-Square: a handle, a drag along a line, or R and C at the cursor flip it. */
#define MOTLEY_TYPE_KSQUARE_MODE (motley_ksquare_mode_get_type ())
G_DECLARE_FINAL_TYPE (MotleyKsquareMode, motley_ksquare_mode, MOTLEY, KSQUARE_MODE, MotleyMode)
