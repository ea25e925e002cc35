bench_sliding = executable('bench-sliding', 'bench-sliding.c', dependencies: bench_dep)
benchmark('sliding', bench_sliding, depends: motley_cli, timeout: 600, verbose: true)
