unit_tests += ['analysis/test-balance', 'analysis/test-check', 'analysis/test-formula-story', 'analysis/test-rehearsal', 'analysis/test-retiming', 'analysis/test-studies', 'analysis/test-typos']
