test(
  'table-cache',
  executable('test-table-cache', 'test-table-cache.c', dependencies: [solve_dep, support_dep]),
  suite: ['solve', 'threads'],
  kwargs: glib_test,
)
