data_env = {
  'MOTLEY_APP_ID': app_id,
  'MOTLEY_CLI': motley_cli.full_path(),
  'MOTLEY_DATA_BUILD': meson.project_build_root() / 'data',
  'MOTLEY_SOURCE': meson.project_source_root(),
  'MOTLEY_VERSION': meson.project_version(),
}

test(
  'metadata',
  find_program('python3'),
  args: files('test-metadata.py'),
  depends: [desktop_file, metainfo_file, mime_file, motley_cli],
  env: data_env,
  protocol: 'tap',
  suite: 'data',
  timeout: 300,
)
