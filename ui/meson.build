# The editor's folders name their GtkBuilder and CSS files relative to this one.
ui_dir = meson.current_source_dir()
ui_manifest = files('riposte.gresource.xml.in')
