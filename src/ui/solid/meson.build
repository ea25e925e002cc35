ui_sources += files('backing.c', 'projection.c', 'solid-canvas.c', 'solid-painter.c', 'solid.c')
