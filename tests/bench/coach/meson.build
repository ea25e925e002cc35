bench_coach = executable('bench-coach', 'bench-coach.c', dependencies: bench_dep)
benchmark('coach', bench_coach, timeout: 600, verbose: true)
