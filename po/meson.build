# Line numbers would change the template and every catalogue with each edit of a source.
xgettext_args = [
  '--add-comments=Translators:',
  '--add-location=file',
  '--copyright-holder=The Motley developers',
]

# Without it, i18n.gettext() would return nothing, with only a warning.
find_program('msgfmt')
catalogues = i18n.gettext(meson.project_name(), preset: 'glib', args: xgettext_args)[0]

# For running from the build tree.
build_locale_dir = meson.current_build_dir()
meson.add_devenv({'MOTLEY_LOCALEDIR': build_locale_dir})
