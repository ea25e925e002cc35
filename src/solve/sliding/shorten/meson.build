solve_sources += files('beam.c', 'brood.c', 'chart.c', 'patch.c', 'shorten.c')
