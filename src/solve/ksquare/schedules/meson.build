solve_sources += files('assignment.c', 'block-answer.c', 'blocks.c', 'schedule.c')
