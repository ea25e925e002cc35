core_lib = static_library(
  'motley-core',
  'board.c',
  'error.c',
  'goal.c',
  'homes.c',
  'ksquare-rules.c',
  'ksquare-verdict.c',
  'language.c',
  'move-list.c',
  'random.c',
  'rules.c',
  'scramble.c',
  'shape.c',
  'sliding-rules.c',
  'sliding-verdict.c',
  'solution.c',
  'verdict.c',
  include_directories: source_includes,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: source_includes,
  dependencies: glib_dep,
)
