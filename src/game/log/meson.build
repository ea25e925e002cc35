game_sources += files('../move-times.c', '../task-queue.c')
