#include "editor/app/application.h"

#include <glib/gi18n.h>

#include "config.h"
#include "editor/editor.h"
#include "editor/window/window.h"

struct _RpApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(RpApplication, rp_application, ADW_TYPE_APPLICATION)

static void
rp_application_activate(GApplication *application)
{
  gtk_window_present(GTK_WINDOW(rp_window_new(GTK_APPLICATION(application))));
}

static void
rp_application_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++) {
    RpWindow *window = rp_window_find(GTK_APPLICATION(application), files[i]);

    if (window != NULL)
      gtk_window_present(GTK_WINDOW(window));
    else
      rp_window_open(rp_window_new(GTK_APPLICATION(application)), files[i], RP_OPEN_FILE);
  }
}

static void
on_new_window(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_application_activate(application);
}

/* Each window asks about its own changes, and the last to close ends the application. */
static void
on_quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autolist(GtkWindow) windows = g_list_copy_deep(gtk_application_get_windows(application),
                                                   (GCopyFunc)(GCallback)g_object_ref, NULL);

  g_list_foreach(windows, (GFunc)(GCallback)gtk_window_close, NULL);
}

static void
on_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window(
      gtk_application_get_active_window(application), "application-name", _("Riposte"),
      "application-icon", RP_APP_ID, "version", RP_VERSION, "license-type", GTK_LICENSE_MIT_X11,
      "comments",
      _("Build 2D battles in forms, watch them frame by frame, and export them for "
        "your game."),
      NULL);
}

static void
rp_application_startup(GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", on_new_window },
    { "about", on_about },
    { "quit", on_quit },
  };

  rp_editor_init();
  G_APPLICATION_CLASS(rp_application_parent_class)->startup(application);
  g_set_application_name(_("Riposte"));
  gtk_window_set_default_icon_name(RP_APP_ID);
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
}

static int
rp_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("riposte %s\n", RP_VERSION);
  return EXIT_SUCCESS;
}

GtkApplication *
rp_application_new(void)
{
  GApplication *self = g_object_new(RP_TYPE_APPLICATION, "application-id", RP_APP_ID, "flags",
                                    G_APPLICATION_HANDLES_OPEN, NULL);

  /* rp_editor_init() loads the resources. Given their path, GTK would read the icon theme anew. */
  g_application_set_resource_base_path(self, NULL);
  return GTK_APPLICATION(self);
}

static void
rp_application_class_init(RpApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  application_class->startup = rp_application_startup;
  application_class->activate = rp_application_activate;
  application_class->open = rp_application_open;
  application_class->handle_local_options = rp_application_handle_local_options;
}

static void
rp_application_init(RpApplication *self)
{
  GApplication *application = G_APPLICATION(self);

  g_application_set_option_context_parameter_string(application, _("[PROJECT…]"));
  g_application_set_option_context_summary(application, _("Edit and watch 2D battles."));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Print the version"), NULL);
}
