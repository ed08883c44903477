describe_header = find_program('../../build-aux/describe-header.py')

# What riposte.h declares, for riposte.js.
declarations = custom_target(
  input: '../runtime/riposte.h',
  output: 'declarations.h',
  command: [describe_header, '@INPUT@'],
  capture: true,
)

# The web player needs a C compiler for WebAssembly. Without one, all else still builds and works.
wasm_cc = find_program('clang', required: false)
wasm_args = ['--target=wasm32-wasi', '-std=c11', '-I', meson.project_source_root() / 'src']
have_web_player = wasm_cc.found() and run_command(
  wasm_cc, wasm_args, '-mexec-model=reactor', files('../runtime/base/array.c'), '-o', meson.current_build_dir() / 'probe.wasm',
  check: false,
).returncode() == 0
tsc = find_program('tsc', required: false, disabler: true)
summary({'Web player': have_web_player, 'Its TypeScript types': have_web_player and not is_disabler(tsc)}, bool_yn: true)

web_sources = []
if have_web_player
  web_dir = get_option('datadir') / meson.project_name() / 'web'
  wasm_objects = []
  foreach source : runtime_sources + files('bridge.c')
    name = '@0@'.format(source).underscorify()
    wasm_objects += custom_target(
      input: source,
      output: name + '.o',
      depends: declarations,
      depfile: name + '.d',
      command: [
        wasm_cc, wasm_args, '-I', meson.project_build_root() / 'src', '-Os', '-fvisibility=hidden',
        '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@',
      ],
    )
  endforeach
  riposte_wasm = custom_target(
    input: wasm_objects,
    output: 'riposte.wasm',
    command: [
      wasm_cc, wasm_args, '-mexec-model=reactor',
      '-Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=1048576', '@INPUT@', '-o', '@OUTPUT@',
    ],
    install: true,
    install_dir: web_dir,
    install_tag: 'devel',
  )
  # That folder is the npm package.
  install_data(
    'README.md',
    'package.json',
    'painter.js',
    'phaser-types.d.ts',
    'phaser-view.js',
    'pixi-types.d.ts',
    'pixi-view.js',
    'riposte.js',
    '../../LICENSE',
    install_dir: web_dir,
    install_tag: 'devel',
  )
  install_subdir('examples', exclude_files: 'jsconfig.json', install_dir: web_dir, install_tag: 'devel')
  web_types = custom_target(
    input: ['painter.js', 'riposte.js'],
    output: ['painter.d.ts', 'riposte.d.ts'],
    command: [
      tsc, '--allowJs', '--declaration', '--emitDeclarationOnly', '--skipLibCheck', '--strict',
      '--target', 'es2022', '--outDir', '@OUTDIR@', '@INPUT@',
    ],
    install: true,
    install_dir: web_dir,
    install_tag: 'devel',
  )
  web_sources += gnome.compile_resources(
    'web-resources',
    'web.gresource.xml',
    c_name: 'rp_web',
    dependencies: riposte_wasm,
  )
endif
