ui_sources += files(
  'counting.c',
  'lesson-marks.c',
  'player.c',
  'review-graph.c',
  'review-page.c',
  'step-list.c',
  'steps-page.c',
  'tallies.c',
  'why-page.c',
)
