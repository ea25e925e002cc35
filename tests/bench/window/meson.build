bench_window = executable('bench-window', 'bench-window.c', dependencies: [bench_dep, ui_dep])
benchmark(
  'window',
  headless,
  args: ['env', '-u', 'G_SLICE', bench_window],
  depends: compiled_schema,
  env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
  timeout: 600,
  verbose: true,
)
