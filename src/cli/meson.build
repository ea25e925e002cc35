motley_cli = executable(
  'motley-cli',
  'answer-file.c',
  'answers.c',
  'batch.c',
  'boards.c',
  'check.c',
  'convert.c',
  'interrupt.c',
  'main.c',
  'notes.c',
  'options.c',
  'output.c',
  'progress.c',
  'review.c',
  'scramble.c',
  'solve.c',
  'teach.c',
  'verify.c',
  tsan_sources,
  link_args: tsan_link_args,
  dependencies: [formats_dep, solve_dep, dependency('gio-unix-2.0')],
  install: true,
)

install_man(meson.project_source_root() / 'data/motley-cli.1')
install_data(
  meson.project_source_root() / 'data/motley-cli.bash',
  rename: 'motley-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
