editor_sources += files('viewport.c')
