foreach name : ['board', 'goal', 'move-list', 'parity', 'reachability', 'scramble', 'verdict']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'core', kwargs: glib_test)
endforeach
