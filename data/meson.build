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

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('icons/app.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data(
  'icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic/apps',
)

gnome.post_install(glib_compile_schemas: true)
