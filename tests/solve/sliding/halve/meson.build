test(
  'sliding-halve',
  executable('test-sliding-halve', 'test-halve.c', dependencies: sliding_answers_dep),
  kwargs: glib_test,
)
