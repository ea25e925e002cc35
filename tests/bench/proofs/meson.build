bench_ksquare = executable(
  'bench-ksquare',
  'bench-ksquare.c',
  c_args: '-DKSQUARE_SHORTEST="@0@"'.format(
    meson.project_source_root() / 'tests/solve/ksquare/shortest.txt',
  ),
  dependencies: bench_dep,
)
benchmark('ksquare', bench_ksquare, depends: motley_cli, timeout: 600, verbose: true)

foreach name : ['budgets', 'exact', 'retiming']
  benchmark(
    name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: bench_dep),
    depends: motley_cli,
    timeout: 600,
    verbose: true,
  )
endforeach

bench_long_proofs = executable('bench-long-proofs', 'bench-long-proofs.c', dependencies: bench_dep)
foreach name, section : {'cube-proofs': 'cubes', 'eleven-proofs': 'eleven'}
  benchmark(
    name,
    bench_long_proofs,
    args: ['--only', section],
    depends: motley_cli,
    suite: 'slow',
    timeout: 1500,
    verbose: true,
  )
endforeach
