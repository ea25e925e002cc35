test(
  'sliding-haul',
  executable('test-sliding-haul', 'test-haul.c', dependencies: sliding_answers_dep),
  kwargs: glib_test,
)
