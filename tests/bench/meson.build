bench_lib = static_library(
  'bench-harness',
  'harness.c',
  'process.c',
  c_args: '-DMOTLEY_CLI="@0@"'.format(motley_cli.full_path()),
  dependencies: [solve_dep, support_dep],
)
bench_dep = declare_dependency(
  link_with: bench_lib,
  include_directories: include_directories('.'),
  dependencies: [solve_dep, support_dep],
)

subdir('awkward')
subdir('check')
subdir('coach')
subdir('log')
subdir('proofs')
subdir('sliding')
if gtk_dep.found()
  subdir('window')
endif
