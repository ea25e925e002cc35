solve_sources += files('review.c', 'stretches.c', 'survey.c')
