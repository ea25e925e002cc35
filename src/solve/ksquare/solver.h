#pragma once

#include "solve/search.h"

extern const MotleySolver motley_ksquare_solver;
