unit_tests += [
  'model/test-document',
  'model/test-edits',
  'model/test-format',
  'model/test-git',
  'model/test-json',
  'model/test-merge',
  'model/test-migration',
  'model/test-name',
  'model/test-random-edits',
  'model/test-random-merges',
  'model/test-references',
  'model/test-saving',
]
