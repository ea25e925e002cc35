solve_sources += files(
  'automaton.c',
  'expander.c',
  'grid.c',
  'numbering.c',
  'partition.c',
  'pattern-table.c',
  'plain-search.c',
  'proof.c',
  'prove.c',
  'table-search.c',
  'tables.c',
  'trail.c',
)
