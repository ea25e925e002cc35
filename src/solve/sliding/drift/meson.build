solve_sources += files(
  'drift.c',
  'front.c',
  'lanes.c',
  'lookahead.c',
  'pace.c',
  'pass.c',
  'path-beam.c',
  'sweep.c',
  'terrain.c',
)
