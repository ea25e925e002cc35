game_deps += dependency('sqlite3', version: '>= 3.32')
game_sources += files(
  'data-files.c',
  'database.c',
  'old-records.c',
  'queries.c',
  'series.c',
  'solve-log.c',
  'win.c',
)
