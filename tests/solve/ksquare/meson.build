ksquare_tests = {
  'distances': ['exact/test-distances.c'],
  'methods': [
    'beam/test-beam.c',
    'exact/test-exact.c',
    'retime/test-retime.c',
    'schedules/test-blocks.c',
    'test-methods.c',
    'trial.c',
  ],
  'solver': ['test-solver.c'],
}

foreach name, sources : ksquare_tests
  test(
    'ksquare-' + name,
    executable('test-ksquare-' + name, sources, 'common.c', dependencies: [solve_dep, support_dep]),
    suite: name == 'methods' ? ['solve', 'threads'] : ['solve'],
    kwargs: glib_test,
  )
endforeach
