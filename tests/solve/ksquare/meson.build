foreach name, suites : {'distances': [], 'methods': ['threads'], 'solver': []}
  program = executable(
    'test-ksquare-' + name,
    'test-@0@.c'.format(name),
    'common.c',
    dependencies: [solve_dep, support_dep],
  )
  test('ksquare-' + name, program, suite: ['solve'] + suites, kwargs: glib_test)
endforeach
