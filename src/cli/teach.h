#pragma once

#include "cli/boards.h"

/* `solve --teach`: prints a by-hand answer to each of @boards. */
MotleyExit
motley_teach_all (MotleyBoards *boards, const MotleyOptions *options, GCancellable *cancellable);
