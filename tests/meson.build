# GIO leaks when it scans some of the modules that a desktop has, and no test needs one.
no_gio_modules = meson.current_build_dir() / 'no-modules'

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_MODULE_DIR': no_gio_modules,
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'TSAN_OPTIONS': 'halt_on_error=1 ignore_noninstrumented_modules=1',
  'UBSAN_OPTIONS': 'halt_on_error=1 print_stacktrace=1',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
})

# What every test() of a GLib test program takes.
glib_test = {'env': test_env, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 300}
if get_option('slow_tests')
  glib_test += {'args': ['--tap', '-m', 'slow'], 'timeout': 3600}
endif

subdir('support')
subdir('core')
subdir('solve')
subdir('formats')
subdir('fuzz')
subdir('cli')
subdir('po')
subdir('game')
subdir('released')
if gtk_dep.found()
  subdir('data')
  subdir('window')
  subdir('ui')
endif
subdir('bench')

test(
  'layers',
  find_program('test-layers.sh'),
  args: [meson.project_source_root() / 'src', motley_cli],
  protocol: 'tap',
)
