ui_sources += files('dialog.c', 'new-game-dialog.c')
