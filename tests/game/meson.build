games_lib = static_library('test-games', 'games.c', dependencies: [game_dep, support_dep])

threaded = ['assistant', 'autosave', 'solve-job']
foreach name : threaded + ['draft', 'game', 'lesson', 'loader', 'playback', 'records', 'shelf', 'workspace']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_with: games_lib,
    dependencies: [game_dep, support_dep],
  )
  test(name, program, suite: name in threaded ? ['game', 'threads'] : 'game', kwargs: glib_test)
endforeach
