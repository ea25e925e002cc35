board_env = test_env
board_env.set('LSAN_OPTIONS', window_env['LSAN_OPTIONS'])
foreach name : ['pictures', 'portrait', 'solid']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_args: games_link_args,
    link_whole: games_lib,
    dependencies: [ui_dep, support_dep],
  )
  test(
    name,
    program,
    suite: name == 'pictures' ? ['ui', 'threads'] : 'ui',
    kwargs: glib_test + {'env': board_env},
  )
endforeach
