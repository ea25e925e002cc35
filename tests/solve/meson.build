subdir('exact')
