subdir('core')
subdir('solve')
subdir('formats')
subdir('cli')
subdir('game')
if gtk_dep.found()
  subdir('ui')
endif
