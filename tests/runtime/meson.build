unit_tests += ['runtime/test-conformance']

battles_dep = declare_dependency(
  link_with: static_library('battles', 'battles.c', 'easel.c', dependencies: support_dep),
  dependencies: support_dep,
)

foreach name : ['agreement', 'blocking', 'commands', 'delays', 'drawing', 'effects', 'expressions', 'fights', 'json', 'live', 'machines', 'music', 'particles', 'program', 'reading', 'saving', 'scene', 'settling', 'skeletons', 'skeleton-sprites', 'skins', 'stage', 'staging', 'statistics', 'statuses', 'steps', 'texts', 'triggers', 'turnover', 'turns', 'version', 'walking']
  test(
    f'runtime-@name@',
    executable(f'runtime-test-@name@', f'test-@name@.c', declarations, dependencies: battles_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

test(
  'runtime-needs-only-libc',
  find_program('test-libc-only.sh'),
  args: runtime_sources,
  suite: 'unit',
  timeout: 300,
)
