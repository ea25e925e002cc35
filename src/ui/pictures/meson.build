ui_sources += files('picture.c')
