bench_check = executable(
  'bench-check',
  'bench-check.c',
  c_args: '-DMOTLEY_CLI="@0@"'.format(motley_cli.full_path()),
  dependencies: [bench_dep, formats_dep],
)
benchmark('check', bench_check, depends: motley_cli, timeout: 300, verbose: true)
