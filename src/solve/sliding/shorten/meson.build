solve_sources += files('beam.c', 'patch.c', 'shorten.c')
