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
