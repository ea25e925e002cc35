solve_sources += files('beams.c')
