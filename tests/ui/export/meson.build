program = executable(
  'test-export',
  'test-export.c',
  link_args: games_link_args,
  link_whole: games_lib,
  dependencies: [ui_dep, support_dep],
)
test('export', program, suite: 'ui', kwargs: glib_test)
