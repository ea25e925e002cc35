check_catalogues = find_program('check-catalogues.py')

foreach check : ['potfiles', 'template', 'linguas', 'complete', 'literals', 'mnemonics']
  test(check, check_catalogues, args: [check, xgettext_args], suite: 'po')
endforeach

test(
  'languages',
  executable(
    'test-languages',
    'test-languages.c',
    c_args: '-DCATALOGUES="@0@"'.format(build_locale_dir),
    link_with: shell_lib,
    dependencies: gio_dep,
  ),
  suite: 'po',
  depends: [motley_cli, catalogues],
  kwargs: glib_test,
)
