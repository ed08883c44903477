fuzz_dep = declare_dependency(
  compile_args: '-DRP_FUZZ_PROJECTS="@0@"'.format(meson.current_source_dir() / 'samples/project'),
  dependencies: support_dep,
  sources: ['saved-run.c', 'targets.c'],
)

test(
  'fuzz-samples',
  executable('fuzz-samples', 'test-samples.c', dependencies: fuzz_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)

# The script `run` builds this.
if cc.get_id() == 'clang'
  executable(
    'fuzzer',
    'fuzzer.c',
    build_by_default: false,
    dependencies: fuzz_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif
