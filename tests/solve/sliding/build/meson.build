test(
  'sliding-build',
  executable('test-sliding-build', 'test-build.c', dependencies: sliding_answers_dep),
  kwargs: glib_test,
)
