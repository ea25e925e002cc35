test(
  'sliding-drift',
  executable('test-sliding-drift', 'test-drift.c', dependencies: sliding_answers_dep),
  kwargs: glib_test,
)
