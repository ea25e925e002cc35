subdir('core')
subdir('solve')
subdir('train')
subdir('formats')
subdir('cli')
subdir('game')
if gtk_dep.found()
  subdir('ui')
endif
