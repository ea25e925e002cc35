project(
  'motley',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=release', 'c_std=gnu11', 'warning_level=2'],
)

app_id = 'io.github.motley_puzzles.Motley'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gtk_dep = dependency('gtk4', version: '>= 4.8', required: get_option('window'))
math_dep = cc.find_library('m', required: false)

schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('SCHEMADIR', get_option('prefix') / schema_dir)
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Motley"',
  cc.get_supported_arguments('-Wmissing-prototypes', '-Wshadow', '-Wstrict-prototypes', '-Wvla'),
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# ThreadSanitizer must be shown GLib's locks, in the command line as in the tests.
tsan_sources = []
tsan_link_args = []
if get_option('b_sanitize') == 'thread'
  tsan_sources = files('tests/support/tsan-locks.c')
  foreach function : [
    'g_cond_wait',
    'g_cond_wait_until',
    'g_mutex_lock',
    'g_mutex_unlock',
    'g_once_impl',
    'g_once_init_enter',
    'g_once_init_leave',
  ]
    tsan_link_args += '-Wl,--wrap=' + function
  endforeach
endif

source_includes = include_directories('.', 'src')

if gtk_dep.found()
  subdir('data')
endif
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
