solve_sources += files('haul.c', 'router.c')
