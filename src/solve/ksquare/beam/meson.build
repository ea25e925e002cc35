solve_sources += files('beam.c', 'disorder.c')
