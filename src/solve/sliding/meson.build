solve_sources += files('box.c', 'first-answer.c', 'solver.c')

subdir('build')
subdir('drift')
subdir('exact')
subdir('learnt')
subdir('shorten')
subdir('splice')
