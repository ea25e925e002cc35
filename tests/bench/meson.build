bench_lib = static_library(
  'bench-harness',
  'harness.c',
  'process.c',
  c_args: '-DMOTLEY_CLI="@0@"'.format(motley_cli.full_path()),
  dependencies: [solve_dep, support_dep],
)
bench_dep = declare_dependency(link_with: bench_lib, dependencies: [solve_dep, support_dep])

bench_ksquare = executable(
  'bench-ksquare',
  'bench-ksquare.c',
  c_args: '-DKSQUARE_SHORTEST="@0@"'.format(
    meson.project_source_root() / 'tests/solve/ksquare/shortest.txt',
  ),
  dependencies: bench_dep,
)
benchmark('ksquare', bench_ksquare, depends: motley_cli, timeout: 600, verbose: true)

bench_exact = executable('bench-exact', 'bench-exact.c', dependencies: bench_dep)
benchmark('exact', bench_exact, depends: motley_cli, timeout: 600, verbose: true)

bench_cube_proofs = executable('bench-cube-proofs', 'bench-cube-proofs.c', dependencies: bench_dep)
benchmark('cube-proofs', bench_cube_proofs, suite: 'slow', timeout: 1500, verbose: true)

bench_check = executable(
  'bench-check',
  'bench-check.c',
  c_args: '-DMOTLEY_CLI="@0@"'.format(motley_cli.full_path()),
  dependencies: [bench_dep, formats_dep],
)
benchmark('check', bench_check, depends: motley_cli, timeout: 300, verbose: true)

bench_sliding = executable('bench-sliding', 'bench-sliding.c', dependencies: bench_dep)
benchmark('sliding', bench_sliding, depends: motley_cli, timeout: 600, verbose: true)

if gtk_dep.found()
  bench_window = executable('bench-window', 'bench-window.c', dependencies: [bench_dep, ui_dep])
  benchmark(
    'window',
    headless,
    args: ['env', '-u', 'G_SLICE', bench_window],
    timeout: 600,
    verbose: true,
  )
endif
