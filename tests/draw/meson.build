unit_tests += ['draw/test-painter', 'draw/test-rasterizer']
