#pragma once

#include "ui/board/flat/camera.h"
#include "ui/board/scene.h"

/* A whole slice, small, with the view and the gap on it. A click or a drag moves the camera. */
#define MOTLEY_TYPE_MAP (motley_map_get_type ())
G_DECLARE_FINAL_TYPE (MotleyMap, motley_map, MOTLEY, MAP, GtkWidget)

/* Both outlive it. */
MotleyMap *motley_map_new (const MotleyScene *scene, MotleyCamera *camera);

/* Takes a corner of its parent, and leaves that when the gap comes under it. */
void motley_map_allocate (MotleyMap *self, int width, int height);
gboolean motley_map_is_in_the_way (MotleyMap *self);

gboolean motley_map_covers (MotleyMap *self, graphene_point_t point);
