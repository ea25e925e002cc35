solve_sources += files('beam.c', 'brood.c', 'layout.c', 'patch.c', 'shorten.c')
