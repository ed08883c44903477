unit_tests += ['art/test-aseprite', 'art/test-formats', 'art/test-import', 'art/test-library', 'art/test-pages']
unit_tests += ['art/test-dragonbones', 'art/test-spine']
