solve_sources += files('table-cache.c', 'table-file.c')
