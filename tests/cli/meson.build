shell_lib = static_library(
  'test-shell',
  'shell.c',
  c_args: '-DMOTLEY_CLI="@0@"'.format(motley_cli.full_path()),
  dependencies: gio_dep,
)

foreach name : ['commands', 'manuals', 'teaching']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_with: [shell_lib, reading_lib],
    dependencies: [formats_dep, support_dep],
  )
  test(name, program, suite: 'cli', depends: motley_cli, kwargs: glib_test)
endforeach
