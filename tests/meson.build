test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'RIPOSTE_DATA_DIR': meson.project_source_root() / 'data',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

foreach folder : [
  'support', 'runtime', 'model', 'compile', 'art', 'draw', 'analysis', 'import', 'export', 'web', 'cli',
  'examples', 'editor', 'fuzz', 'benchmarks',
]
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
