#pragma once

#include <gtk/gtk.h>

#include "ui/board/flat/layout.h"

/* Zooming and scrolling over slices. The view always starts on a whole cell, which keeps the grid,
 * the handles and the marks aligned; the camera's centre moves smoothly underneath.
 *
 * It emits ::changed when it needs to be laid out again. */
#define MOTLEY_TYPE_CAMERA (motley_camera_get_type ())
G_DECLARE_FINAL_TYPE (MotleyCamera, motley_camera, MOTLEY, CAMERA, GObject)

MotleyCamera *motley_camera_new (void);

/* What to look at. The zoom, the centre and the size in @subject are ignored. With @watching, a
 * board is shown whole unless the player has chosen a zoom. */
void motley_camera_aim (MotleyCamera *self, const MotleyLayoutRequest *subject, gboolean watching);

void motley_camera_lay_out (MotleyCamera *self, int width, int height);

/* It has no panels between aiming at another shape and the next laying out. */
const MotleyLayout *motley_camera_get_layout (MotleyCamera *self);

GtkAdjustment *motley_camera_get_adjustment (MotleyCamera *self, GtkOrientation orientation);
void motley_camera_set_adjustment (MotleyCamera *self,
                                   GtkOrientation orientation,
                                   GtkAdjustment *adjustment);

guint motley_camera_get_middle (MotleyCamera *self);
void motley_camera_centre_on (MotleyCamera *self, guint cell);
void motley_camera_reveal (MotleyCamera *self, guint cell);
void motley_camera_shift (MotleyCamera *self, double n_columns, double n_rows);

/* @anchor may be NULL. */
void motley_camera_zoom_to (MotleyCamera *self, double cell_size, const graphene_point_t *anchor);
void motley_camera_zoom_by (MotleyCamera *self, double factor, const graphene_point_t *anchor);
void motley_camera_fit (MotleyCamera *self);
