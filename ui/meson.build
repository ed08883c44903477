# src/editor builds these files into the editor.
ui_dir = meson.current_source_dir()
ui_manifest = files('riposte.gresource.xml')
