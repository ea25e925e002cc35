solve_sources += files(
  'beam.c',
  'box.c',
  'construct.c',
  'drift.c',
  'glance.c',
  'mend.c',
  'pace.c',
  'pass.c',
  'patch.c',
  'plan.c',
  'retrace.c',
  'shorten.c',
  'solver.c',
  'sweep.c',
  'terrain.c',
  'tree.c',
)

subdir('exact')
