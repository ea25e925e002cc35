shell_lib = static_library(
  'test-shell',
  'shell.c',
  c_args: '-DMOTLEY_CLI="@0@"'.format(motley_cli.full_path()),
  dependencies: gio_dep,
)

foreach name : ['batch', 'commands', 'manuals', 'teaching']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_with: [shell_lib, reading_lib],
    dependencies: [formats_dep, support_dep],
  )
  suites = name == 'batch' ? ['cli', 'threads'] : ['cli']
  test(name, program, suite: suites, depends: motley_cli, kwargs: glib_test)
endforeach
