ui_sources += files(
  'caption-layout.c',
  'case-list.c',
  'case-row.c',
  'confetti.c',
  'guide.c',
  'header.c',
  'move-strip.c',
  'playback-bar.c',
  'status-bar.c',
  'toast.c',
  'view-bar.c',
)
