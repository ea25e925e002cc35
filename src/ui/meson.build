ui_deps = [game_dep, gtk_dep]
ui_sources = files(
  'actions.c',
  'answer-actions.c',
  'appearance.c',
  'application.c',
  'cases.c',
  'compat.c',
  'deal-actions.c',
  'focus.c',
  'loading.c',
  'open-actions.c',
  'panes.c',
  'play-actions.c',
  'save-actions.c',
  'shell-actions.c',
  'shortcuts.c',
  'side-pane.c',
  'view-actions.c',
  'widgets.c',
  'window.c',
  'wording.c',
)
subdir('bars')
subdir('board')
subdir('coach')
subdir('dialogs')
subdir('export')
subdir('log')
subdir('pictures')
subdir('preferences')
subdir('slices')
subdir('solid')
subdir('subjects')

ui_lib = static_library('motley-ui', ui_sources, dependencies: ui_deps)
ui_dep = declare_dependency(link_with: ui_lib, sources: resources, dependencies: ui_deps)

motley = executable('motley', 'main.c', dependencies: ui_dep, install: true)
