support_includes = include_directories('..')
support_lib = static_library(
  'test-support',
  'boards.c',
  include_directories: support_includes,
  dependencies: core_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: support_includes,
  dependencies: core_dep,
)
