program = executable(
  'test-released',
  'test-released.c',
  link_args: games_link_args,
  link_whole: games_lib,
  dependencies: [game_dep, support_dep],
)
test('released', program, suite: 'game', kwargs: glib_test)
