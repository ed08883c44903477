#include "model/io/installation.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

static const char *
get_folder(const char *variable, const char *installed)
{
  const char *folder = g_getenv(variable);

  return folder != NULL ? folder : installed;
}

const char *
rp_installation_get_data_dir(void)
{
  return get_folder("RIPOSTE_DATA_DIR", RP_DATA_DIR);
}

void
rp_installation_set_up_language(void)
{
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, get_folder("RIPOSTE_LOCALE_DIR", RP_LOCALE_DIR));
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
