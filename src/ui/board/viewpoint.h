#pragma once

#include "ui/board/cut.h"
#include "ui/board/painter.h"

/* How the player looks at the board: what all its views share. It emits ::changed after any change.
 *
 * :coloring (a name), :picture and :numbers make up the tiles' style.
 * :solid asks for a box as a solid cube, whose layers stand apart by :spread, from 0 to 1.
 * :concealed hides the tiles and stops all moves, until a click or a key on the board unsets it. */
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

const MotleyTileStyle *motley_viewpoint_get_style (MotleyViewpoint *self);
gboolean motley_viewpoint_is_concealed (MotleyViewpoint *self);

gboolean motley_viewpoint_shows_solid (MotleyViewpoint *self);
double motley_viewpoint_get_spread (MotleyViewpoint *self);
