solve_sources += files(
  'drift.c',
  'lookahead.c',
  'pace.c',
  'pass.c',
  'path-beam.c',
  'sweep.c',
  'terrain.c',
)
