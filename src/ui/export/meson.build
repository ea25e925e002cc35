ui_deps += [
  dependency('cairo-pdf', version: '>= 1.16'),
  dependency('cairo-svg'),
  dependency('cgif', version: '>= 0.3'),
]
ui_sources += files(
  'animation.c',
  'booklet.c',
  'color-table.c',
  'drawing.c',
  'export-actions.c',
  'export.c',
  'exporter.c',
  'range-dialog.c',
  'still.c',
  'walk.c',
)
