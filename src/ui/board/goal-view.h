#pragma once

#include <gtk/gtk.h>

#include "game/workspace.h"
#include "ui/board/viewpoint.h"

/* The goal of the board on show, small. */
#define MOTLEY_TYPE_GOAL_VIEW (motley_goal_view_get_type ())
G_DECLARE_FINAL_TYPE (MotleyGoalView, motley_goal_view, MOTLEY, GOAL_VIEW, GtkWidget)

GtkWidget *motley_goal_view_new (MotleyWorkspace *workspace, MotleyViewpoint *viewpoint);
