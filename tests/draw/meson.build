unit_tests += ['draw/test-painter']

benchmark('painting', executable('bench-painting', 'bench-painting.c', dependencies: support_dep, build_by_default: false), env: test_env)
