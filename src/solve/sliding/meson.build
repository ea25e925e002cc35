solve_sources += files('box.c', 'solver.c')

subdir('build')
subdir('drift')
subdir('exact')
subdir('learnt')
subdir('shorten')
