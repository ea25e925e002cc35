test(
  'sliding-learnt',
  executable(
    'test-sliding-learnt',
    'test-learnt.c',
    dependencies: [sliding_answers_dep, train_dep],
  ),
  kwargs: glib_test,
)
