ui_sources += files('board.c', 'coach.c', 'log.c')
