solve_sources += []

subdir('exact')
