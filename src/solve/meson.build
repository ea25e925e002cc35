solve_sources = files('attempts.c', 'deadline.c', 'machine.c', 'search.c', 'solve.c')
subdir('cache')
subdir('ksquare')
subdir('sliding')
subdir('teach')
subdir('review')

solve_deps = [core_dep, gio_dep, math_dep, dependency('threads')]
solve_lib = static_library('motley-solve', solve_sources, dependencies: solve_deps)
solve_dep = declare_dependency(link_with: solve_lib, dependencies: solve_deps)
