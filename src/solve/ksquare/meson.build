solve_sources += files('commutators.c', 'grid.c', 'orbit.c', 'solver.c')
