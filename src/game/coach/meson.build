game_sources += files(
  'coach.c',
  'explain-ksquare.c',
  'explain-sliding.c',
  'explanation.c',
  'push.c',
  'review-job.c',
  'reviewer.c',
  'tempo.c',
)
