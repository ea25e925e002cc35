solve_sources += files('box.c', 'construct.c', 'plan.c', 'solver.c')

subdir('exact')
