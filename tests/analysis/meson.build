unit_tests += ['analysis/test-balance', 'analysis/test-check', 'analysis/test-rehearsal', 'analysis/test-typos']
