#include "model/io/installation.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"
#include "model/io/links.h"

static char *program_path, *programs_folder;

static char *
find_folder(const char *variable, const char *installed)
{
  const char *folder = g_getenv(variable);

  return folder != NULL ? g_strdup(folder) : g_canonicalize_filename(installed, programs_folder);
}

GFile *
rp_installation_find(const char *name)
{
  g_autofree char *data = find_folder("RIPOSTE_DATA_DIR", RP_DATA_DIR);

  return g_file_new_build_filename(data, name, NULL);
}

const char *
rp_installation_get_program(void)
{
  return program_path;
}

void
rp_installation_set_up(const char *program)
{
  g_autofree char *found = g_find_program_in_path(program);
  g_autofree char *named = g_canonicalize_filename(found != NULL ? found : program, NULL);
  g_auto(GStrv) places = rp_links_trace(named);
  g_autofree char *translations = NULL;

  program_path = g_strdup(places[g_strv_length(places) - 1]);
  programs_folder = g_path_get_dirname(program_path);
  translations = find_folder("RIPOSTE_LOCALE_DIR", RP_LOCALE_DIR);
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
