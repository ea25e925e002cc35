#pragma once

#include "ui/board/canvas.h"
#include "ui/solid/projection.h"

/* A box as a solid. Panning turns it, and the wheel spreads its layers. */
#define MOTLEY_TYPE_SOLID_CANVAS (motley_solid_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MotleySolidCanvas, motley_solid_canvas, MOTLEY, SOLID_CANVAS, MotleyCanvas)

MotleyPose motley_solid_canvas_get_pose (MotleySolidCanvas *self);
