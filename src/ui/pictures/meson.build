ui_sources += files(
  'gallery.c',
  'image-file.c',
  'picture-actions.c',
  'picture-loader.c',
  'picture.c',
)
