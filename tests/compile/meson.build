test(
  'compile-problems',
  executable('compile-test-problems', 'test-problems.c', dependencies: battles_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)
