support_includes = include_directories('..')
support_sources = files('boards.c', 'cache.c')
support_link_args = []
if get_option('b_sanitize') == 'thread'
  support_sources += files('tsan-locks.c')
  support_link_args += '-Wl,--wrap=g_mutex_lock,--wrap=g_mutex_unlock,--wrap=g_cond_wait'
endif

support_lib = static_library(
  'test-support',
  support_sources,
  include_directories: support_includes,
  dependencies: core_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  link_args: support_link_args,
  include_directories: support_includes,
  dependencies: core_dep,
)
