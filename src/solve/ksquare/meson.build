solve_sources += files(
  'commutators.c',
  'exact.c',
  'grid.c',
  'kernel.c',
  'orbit.c',
  'partition.c',
  'pattern-index.c',
  'pattern.c',
  'solver.c',
)
