games_sources = files('games.c')
games_link_args = []
if get_option('b_sanitize') == 'thread'
  games_sources += files('tsan-tasks.c')
  foreach function : [
    'g_task_get_task_data',
    'g_task_propagate_pointer',
    'g_task_return_pointer',
    'g_task_run_in_thread',
    'g_thread_pool_push',
  ]
    games_link_args += '-Wl,--wrap=' + function
  endforeach
endif
games_lib = static_library('test-games', games_sources, dependencies: [game_dep, support_dep])

threaded = ['assistant', 'autosave', 'case-solver', 'judging', 'openings', 'solve-job']
others = ['draft', 'game', 'loader', 'playback', 'document-history', 'workspace']
foreach name : threaded + others
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_args: games_link_args + (name == 'openings' ? ['-Wl,--wrap=motley_solve'] : []),
    link_whole: games_lib,
    dependencies: [game_dep, support_dep],
  )
  test(name, program, suite: name in threaded ? ['game', 'threads'] : 'game', kwargs: glib_test)
endforeach

subdir('coach')
subdir('log')
