subdir('core')
subdir('solve')
subdir('formats')
subdir('cli')
