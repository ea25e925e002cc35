#pragma once

#include <glib-object.h>

#include "ui/board/cut.h"

/* How the box is cut and which slice is chosen: what the board and the slice viewer share.
 * It emits ::changed. */
#define MOTLEY_TYPE_VIEWPOINT (motley_viewpoint_get_type ())
G_DECLARE_FINAL_TYPE (MotleyViewpoint, motley_viewpoint, MOTLEY, VIEWPOINT, GObject)

MotleyViewpoint *motley_viewpoint_new (void);

const MotleyCut *motley_viewpoint_get_cut (MotleyViewpoint *self);

/* Chooses the slice that holds @cell. */
void motley_viewpoint_set_cut (MotleyViewpoint *self,
                               const MotleyShape *shape,
                               MotleyAxis through,
                               guint cell);

guint motley_viewpoint_get_slice (MotleyViewpoint *self);

/* @slice is clamped to the box. */
void motley_viewpoint_set_slice (MotleyViewpoint *self, int slice);
void motley_viewpoint_step_slice (MotleyViewpoint *self, int step);
