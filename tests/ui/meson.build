subdir('board')
subdir('export')
