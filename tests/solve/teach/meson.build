test(
  'teach',
  executable('test-teach', 'test-teach.c', dependencies: [solve_dep, support_dep]),
  suite: 'solve',
  kwargs: glib_test,
)
