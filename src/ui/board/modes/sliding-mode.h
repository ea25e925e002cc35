#pragma once

#include "ui/board/modes/mode.h"

/* Playing a sliding box: a click pushes the run of tiles up to the gap. */
#define MOTLEY_TYPE_SLIDING_MODE (motley_sliding_mode_get_type ())
G_DECLARE_FINAL_TYPE (MotleySlidingMode, motley_sliding_mode, MOTLEY, SLIDING_MODE, MotleyMode)
