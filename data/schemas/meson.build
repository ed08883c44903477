# These, docs/format.md and docs/program-reference.md are generated: after changing a field table
# or a record, run the target `update-format`. A test fails until that is done.
install_data('commands.schema.json', 'program.schema.json', 'project.schema.json', install_dir: get_option('datadir') / meson.project_name() / 'schemas')

run_target('update-format', command: [files('update'), riposte_cli])
