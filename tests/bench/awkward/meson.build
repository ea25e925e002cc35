bench_awkward = executable('bench-awkward', 'bench-awkward.c', dependencies: bench_dep)
benchmark('awkward', bench_awkward, depends: motley_cli, timeout: 1800, verbose: true)
