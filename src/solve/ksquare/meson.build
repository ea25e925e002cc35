solve_sources += files('commutators.c', 'orbit-grid.c', 'orbit.c', 'solver.c')

subdir('beam')
subdir('exact')
subdir('retime')
subdir('schedules')
