# Each folder lists its test programs in `unit_tests` or `window_tests`, by path without ".c".
# A test that needs more than these give it calls test() itself, with test_env and support_dep.
unit_tests = []
window_tests = []

# Debian installs its Python packages for this interpreter only.
system_python = find_program('/usr/bin/python3', 'python3')

shared_env = {
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': ':'.join(meson.current_source_dir() / 'export', meson.current_source_dir() / 'web'),
  'RIPOSTE_BUILD_ROOT': meson.project_build_root(),
  'RIPOSTE_CLI': riposte_cli.full_path(),
  'RIPOSTE_DATA_DIR': meson.project_source_root() / 'data',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
}

# Unlike the tests, benchmarks run with the allocator as users have it.
benchmark_env = shared_env + {'MALLOC_PERTURB_': '0'}

test_env = environment(shared_env + {
  'ASAN_OPTIONS': 'exitcode=99:malloc_context_size=12',
  # The tests need none of the desktop's modules, and GLib leaks one whose cache entry is stale.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': leak_options,
  'RIPOSTE_SANITIZERS': get_option('b_sanitize') == 'none' ? 'undefined' : get_option('b_sanitize'),
  'UBSAN_OPTIONS': 'exitcode=99:halt_on_error=1:print_stacktrace=1',
})

subdir('support')
subdir('runtime')
subdir('model')
subdir('compile')
subdir('art')
subdir('draw')
subdir('analysis')
subdir('import')
subdir('export')
subdir('packages')
subdir('web')
subdir('cli')
subdir('examples')
subdir('editor')
subdir('packaging')
subdir('fuzz')
subdir('benchmarks')

test(
  'layers',
  system_python,
  args: [files('test-layers.py'), meson.project_source_root() / 'src', runtime_libs.get_static_lib()],
  suite: 'unit',
)

foreach path : unit_tests
  test(
    path.replace('/test-', '-').replace('/', '-'),
    executable(path.replace('/', '-'), path + '.c', dependencies: support_dep),
    # GLib would draw a new seed for each run. Run a program by hand to try others.
    args: '--seed=R02S00000000000000000000000000000001',
    depends: riposte_cli,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

window_programs = {}
foreach path : window_tests
  window_programs += {path: executable(path.replace('/', '-'), path + '.c', dependencies: driver_dep)}
  test(
    path.replace('/test-', '-').replace('/', '-'),
    in_own_display,
    args: window_programs[path],
    depends: riposte_cli,
    env: test_env,
    priority: 1,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach

wayland_screens = {'1': '1366x768'}
# This one is slow in software GL, so it runs only for those who have installed Sway.
if find_program('sway', required: false).found()
  wayland_screens += {'1.5': '2049x1152'}
endif
foreach scale, screen : wayland_screens
  test(
    f'wayland-@scale@',
    find_program('env'),
    args: [
      f'RIPOSTE_TEST_SCREEN=@screen@',
      in_own_display.full_path(),
      files('support/on-wayland'),
      scale,
      window_programs['editor/window/test-window'],
      '-p',
      '/window/the-whole-job',
    ],
    depends: riposte_cli,
    env: test_env,
    priority: 1,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach
