if gtk_dep.found()
  bench_log = executable('bench-log', 'bench-log.c', dependencies: [bench_dep, ui_dep])
  benchmark(
    'log',
    headless,
    args: ['env', '-u', 'G_SLICE', bench_log],
    env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
    timeout: 300,
    verbose: true,
  )
endif
