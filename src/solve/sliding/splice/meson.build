solve_sources += files('braid.c', 'loops.c', 'outline.c', 'splice.c')
