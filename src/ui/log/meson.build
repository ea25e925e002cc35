ui_sources += files(
  'figures.c',
  'pause.c',
  'plot.c',
  'replay.c',
  'series-list.c',
  'series-model.c',
  'statistics-dialog.c',
  'summary.c',
  'unfinished-dialog.c',
  'win-card.c',
  'wins.c',
)
