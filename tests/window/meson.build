headless = find_program('headless.sh')

# The distribution's own Python is the one that has PyGObject.
python = find_program('/usr/bin/python3', 'python3')

window_env = {
  'GIO_MODULE_DIR': no_gio_modules,
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'MOTLEY': motley.full_path(),
  'MOTLEY_APP_ID': app_id,
  'MOTLEY_CLI': motley_cli.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'UBSAN_OPTIONS': 'halt_on_error=1 print_stacktrace=1',
}

# What every test() of a script that drives the window takes.
window_test = {
  'depends': [motley, motley_cli, compiled_schema],
  'env': window_env,
  'priority': 1,
  'protocol': 'tap',
  'suite': 'window',
  'timeout': 600,
}

foreach name : ['desktop', 'files', 'play', 'stress']
  script = files('test-@0@.py'.format(name))
  test(name, headless, args: [python.full_path(), script], kwargs: window_test)
endforeach

program = executable(
  'test-appearance',
  'test-appearance.c',
  link_args: games_link_args,
  link_whole: games_lib,
  dependencies: [ui_dep, support_dep],
)
schema_dir = 'GSETTINGS_SCHEMA_DIR=' + meson.project_build_root() / 'data'
test('appearance', headless, args: ['env', schema_dir, program, '--tap'], kwargs: window_test)

benchmark(
  'waits',
  headless,
  args: [python.full_path(), files('bench-waits.py')],
  depends: window_test['depends'],
  env: window_env,
  timeout: 600,
  verbose: true,
)

subdir('board')
subdir('coach')
subdir('log')
