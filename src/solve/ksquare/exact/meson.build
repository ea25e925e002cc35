solve_sources += files(
  'bound.c',
  'exact.c',
  'kernel.c',
  'partition.c',
  'pattern-index.c',
  'pattern.c',
)
