subdir('exact')
subdir('sliding')
