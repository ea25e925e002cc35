solve_sources += files('commutators.c', 'orbit-grid.c', 'orbit.c', 'retime.c', 'solver.c')

subdir('beam')
subdir('exact')
subdir('schedules')
