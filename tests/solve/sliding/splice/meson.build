test(
  'sliding-splice',
  executable('test-sliding-splice', 'test-splice.c', dependencies: sliding_answers_dep),
  kwargs: glib_test,
)
