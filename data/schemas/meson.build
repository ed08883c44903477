# These two and docs/format.md are generated: after changing a field table, run the target
# `update-format`. A test fails until that is done.
install_data('commands.schema.json', 'project.schema.json', install_dir: get_option('datadir') / meson.project_name() / 'schemas')

run_target('update-format', command: [files('update'), riposte_cli])
