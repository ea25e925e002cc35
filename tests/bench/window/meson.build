bench_window = executable('bench-window', 'bench-window.c', dependencies: [bench_dep, ui_dep])
benchmark(
  'window',
  headless,
  args: ['env', '-u', 'G_SLICE', bench_window],
  timeout: 600,
  verbose: true,
)
