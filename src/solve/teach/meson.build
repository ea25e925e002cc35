solve_sources += files(
  'errand-build.c',
  'errand-search.c',
  'ksquare.c',
  'lesson.c',
  'sliding.c',
  'syllabus.c',
  'wording.c',
)
