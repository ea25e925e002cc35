with_app_id = {'APP_ID': app_id}

resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'motley.gresource.xml.in',
    output: 'motley.gresource.xml',
    configuration: with_app_id,
  ),
  c_name: 'motley',
)
subdir('board')
subdir('coach')
subdir('log')

schema = configure_file(
  input: 'motley.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: with_app_id,
  install_dir: schema_dir,
)

# For running from the build tree.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: 'motley.desktop.in.in',
    output: 'motley.desktop.in',
    configuration: with_app_id,
  ),
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

mime_file = i18n.merge_file(
  input: configure_file(
    input: 'motley.mime.xml.in.in',
    output: 'motley.mime.xml.in',
    configuration: with_app_id,
  ),
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

# AppStream takes only web addresses, so these parts are left out until a publisher gives them.
homepage_url = get_option('homepage_url').replace('&', '&amp;')
screenshots_url = get_option('screenshots_url').replace('&', '&amp;')
with_links = with_app_id + {
  'HOMEPAGE': homepage_url == '' ? '' : f'<url type="homepage">@homepage_url@</url>',
  'SCREENSHOTS_URL': screenshots_url,
  'BEGIN_SCREENSHOTS': screenshots_url == '' ? '<!--' : '',
  'END_SCREENSHOTS': screenshots_url == '' ? '-->' : '',
}
metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'motley.metainfo.xml.in.in',
    output: 'motley.metainfo.xml.in',
    configuration: with_links,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

install_man('motley.1')

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('icons/app.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data(
  'icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic/apps',
)

# Motley runs without the other caches, so a missing tool must not stop an install.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
