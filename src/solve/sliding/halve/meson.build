solve_sources += files('divider.c', 'halve.c', 'terms.c')
