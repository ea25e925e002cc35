game_sources += files('pace.c', 'push.c')
