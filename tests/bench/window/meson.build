foreach name : ['launch', 'window']
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: [bench_dep, ui_dep])
  benchmark(
    name,
    headless,
    args: ['env', '-u', 'G_SLICE', program],
    depends: compiled_schema,
    env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
    timeout: 600,
    verbose: true,
  )
endforeach
