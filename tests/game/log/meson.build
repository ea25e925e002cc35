foreach name : ['series', 'solve-log', 'unfinished']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_args: games_link_args,
    link_whole: games_lib,
    dependencies: [game_dep, support_dep],
  )
  test(name, program, suite: name == 'series' ? 'game' : ['game', 'threads'], kwargs: glib_test)
endforeach
