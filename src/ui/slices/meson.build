ui_sources += files('plate.c', 'slice-viewer.c', 'stack.c')
