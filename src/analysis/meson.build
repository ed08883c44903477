analysis_sources = files(
  'balance.c',
  'bars.c',
  'census.c',
  'check.c',
  'command-kinds.c',
  'key-guesser.c',
  'machine-problems.c',
  'machine-survey.c',
  'move-problems.c',
  'move-uses.c',
  'narration.c',
  'playback.c',
  'rehearsal-guess.c',
  'rehearsal.c',
  'retiming.c',
  'run-problems.c',
  'schedule.c',
  'scorer.c',
  'sent-events.c',
  'starting-stats.c',
  'stat-story.c',
  'status-problems.c',
  'step-index.c',
  'sweep.c',
  'tally-text.c',
  'tally.c',
  'typo-problems.c',
  'unseen-effects.c',
)

analysis_deps = [compile_dep]
analysis_lib = static_library('analysis', analysis_sources, include_directories: src_includes, dependencies: analysis_deps)
analysis_dep = declare_dependency(link_with: analysis_lib, include_directories: src_includes, dependencies: analysis_deps)
