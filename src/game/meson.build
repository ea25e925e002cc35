game_deps = [core_dep, formats_dep, solve_dep]
game_sources = files(
  'assistant.c',
  'autosave.c',
  'batch-job.c',
  'case-solver.c',
  'deal.c',
  'document-history.c',
  'document.c',
  'draft.c',
  'game.c',
  'hint-course.c',
  'job.c',
  'judging.c',
  'loader.c',
  'move-times.c',
  'pending-work.c',
  'playback.c',
  'results-file.c',
  'solve-job.c',
  'storage.c',
  'submission.c',
  'task-queue.c',
  'unfinished.c',
  'workspace.c',
)
subdir('coach')
subdir('log')

game_lib = static_library('motley-game', game_sources, dependencies: game_deps)
game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
