foreach name, suites : {'methods': [], 'solver': [], 'threads': ['threads']}
  test(
    'sliding-' + name,
    executable(
      'test-sliding-' + name,
      'test-@0@.c'.format(name),
      'answers.c',
      dependencies: [solve_dep, support_dep],
    ),
    suite: suites,
    kwargs: glib_test,
  )
endforeach

subdir('exact')
subdir('drift')
subdir('learnt')
subdir('shorten')
