# Each folder appends to these lists.
editor_sources = files('application.c', 'editor.c', 'pane.c')
# NAME, for each `const RpFeature rp_NAME_feature`.
editor_features = []
# Paths under ui/. Style sheets are loaded at the start, and a NAME-symbolic.svg is an icon.
editor_resources = ['style.css']
editor_deps = [adwaita_dep, gtk_dep, export_dep, import_dep]

editor_folders = [
  'session', 'window', 'sidebar', 'forms', 'problems', 'table', 'commands', 'steps', 'machines', 'log',
  'stage', 'transport', 'timeline', 'arena', 'sprites', 'reports', 'export', 'balance',
]
foreach folder : editor_folders
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach

feature_declarations = []
feature_rows = []
foreach feature : editor_features
  feature_declarations += f'extern const RpFeature rp_@feature@_feature;'
  feature_rows += f'  &rp_@feature@_feature,'
endforeach

resource_rows = [f'    <file alias="icons/scalable/apps/@app_id@.svg">../data/icons/hicolor/scalable/apps/@app_id@.svg</file>']
style_rows = []
foreach resource : editor_resources
  alias = resource.endswith('-symbolic.svg') ? 'icons/scalable/actions' / fs.name(resource) : resource
  resource_rows += f'    <file alias="@alias@">@resource@</file>'
  if resource.endswith('.css')
    style_rows += f'  "@resource@",'
  endif
endforeach

editor_sources += configure_file(
  input: 'features.c.in',
  output: 'features.c',
  configuration: {
    'DECLARATIONS': '\n'.join(feature_declarations),
    'ROWS': '\n'.join(feature_rows),
    'STYLES': '\n'.join(style_rows),
  },
)
editor_sources += gnome.compile_resources(
  'resources',
  configure_file(input: ui_manifest, output: 'riposte.gresource.xml', configuration: {'FILES': '\n'.join(resource_rows)}),
  source_dir: ui_dir,
  c_name: 'rp_editor',
  extra_args: '--manual-register',
)

editor_lib = static_library('editor', editor_sources, include_directories: src_includes, dependencies: editor_deps)
editor_dep = declare_dependency(link_with: editor_lib, include_directories: src_includes, dependencies: editor_deps)

riposte_editor = executable('riposte', 'main.c', dependencies: editor_dep, install: true)
