ui_sources += files('preferences.c')
