ui_sources += files(
  'backing.c',
  'orbit.c',
  'projection.c',
  'solid-canvas.c',
  'solid-painter.c',
  'solid.c',
)
