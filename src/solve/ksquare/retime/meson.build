solve_sources += files('classes.c', 'fit.c', 'retime.c', 'sequence.c')
