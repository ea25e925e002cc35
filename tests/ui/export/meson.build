program = executable(
  'test-export',
  'test-export.c',
  link_args: games_link_args,
  link_whole: games_lib,
  dependencies: [ui_dep, support_dep],
)
export_env = test_env
export_env.set('LSAN_OPTIONS', window_env['LSAN_OPTIONS'])
test('export', program, suite: 'ui', kwargs: glib_test + {'env': export_env})
