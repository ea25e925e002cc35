foreach name, suite : {'coach': ['game', 'threads'], 'explanation': 'game', 'reviewer': ['game', 'threads']}
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    include_directories: '..',
    link_args: games_link_args,
    link_whole: games_lib,
    dependencies: [game_dep, support_dep],
  )
  test(name, program, suite: suite, kwargs: glib_test)
endforeach
