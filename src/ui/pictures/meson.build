ui_sources += files('gallery.c', 'picture-actions.c', 'picture-loader.c', 'picture.c')
