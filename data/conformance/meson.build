# Battles with their expected events, for testing another engine. After adding one or changing a
# rule, run the target `update-conformance`.
run_target('update-conformance', command: [files('update'), riposte_cli])

# Their programs are made as they are installed, so they are always in the current format.
if meson.can_run_host_binaries()
  meson.add_install_script(files('install'), riposte_cli, get_option('datadir') / meson.project_name() / 'conformance')
endif
