test(
  'review',
  executable('test-review', 'test-review.c', dependencies: [solve_dep, support_dep]),
  suite: 'solve',
  kwargs: glib_test,
)
