test(
  'sliding-shorten',
  executable('test-sliding-shorten', 'test-shorten.c', dependencies: sliding_answers_dep),
  kwargs: glib_test,
)
