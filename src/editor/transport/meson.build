editor_features += 'transport'
editor_sources += files(
  'play-actions.c',
  'speaker.c',
  'transport-bar.c',
  'transport-feature.c',
)
editor_resources += [
  'transport/rp-next-command-symbolic.svg',
  'transport/rp-next-picture-symbolic.svg',
  'transport/rp-next-tick-symbolic.svg',
  'transport/rp-previous-command-symbolic.svg',
  'transport/rp-previous-picture-symbolic.svg',
  'transport/rp-previous-tick-symbolic.svg',
  'transport/transport-bar.ui',
  'transport/transport.css',
]
