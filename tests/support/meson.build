support_includes = include_directories('..')

support_lib = static_library(
  'test-support',
  'boards.c',
  'cache.c',
  tsan_sources,
  include_directories: support_includes,
  dependencies: core_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  link_args: tsan_link_args,
  include_directories: support_includes,
  dependencies: core_dep,
)
