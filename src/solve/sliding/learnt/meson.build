solve_sources += files('beams.c', 'pairs.c', 'score.c')
solve_sources += gnome.compile_resources(
  'weights',
  'weights.gresource.xml',
  source_dir: meson.project_source_root() / 'data' / 'weights',
  c_name: 'motley_weights',
)
