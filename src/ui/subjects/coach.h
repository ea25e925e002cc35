#pragma once

#include "game/coach/coach.h"
#include "ui/window.h"

MotleyCoach *motley_window_get_coach (MotleyWindow *self);
