# build-aux/update-translations keeps POTFILES, the template and the translations up to date.
i18n.gettext(meson.project_name(), preset: 'glib')
