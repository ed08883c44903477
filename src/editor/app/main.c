/* riposte: the editor's entry point. */
#include "editor/app/application.h"
#include "model/io/installation.h"

int
main(int argc, char **argv)
{
  g_autoptr(GtkApplication) application = NULL;

  rp_installation_set_up(argv[0]);
  application = rp_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
