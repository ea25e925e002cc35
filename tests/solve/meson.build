subdir('cache')
subdir('ksquare')
subdir('sliding')
subdir('teach')
subdir('review')

test(
  'deadline',
  executable('test-deadline', 'test-deadline.c', dependencies: [solve_dep, support_dep]),
  suite: ['solve', 'threads'],
  kwargs: glib_test,
)
