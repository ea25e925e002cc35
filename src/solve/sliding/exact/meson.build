solve_sources += files('prove.c')
