solve_sources += files('builder.c', 'mend.c', 'plan.c')
