solve_sources += []
