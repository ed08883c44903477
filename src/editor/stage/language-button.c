#include "editor/stage/language-button.h"

#include "editor/widgets/menus.h"
#include "model/document/languages.h"

/* The player takes an empty tag for the project's own language, whichever that is. */
static void
make_menu(GtkMenuButton *button, gpointer session)
{
  g_autofree const char **tags = rp_languages_list(rp_session_get_root(session));
  g_autoptr(GMenu) menu = g_menu_new();

  for (int i = 0; tags[i] != NULL; i++) {
    g_autofree char *name = rp_language_describe(tags[i]);
    g_autoptr(GString) label = g_string_new(name);

    g_string_replace(label, "_", "__", 0);
    rp_menu_add_item(menu, label->str, "texts.language", i > 0 ? tags[i] : "");
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void
show_language(GtkMenuButton *button, GParamSpec *pspec, RpPlayer *player)
{
  const char *tag = rp_run_get_language(rp_player_get_run(player));
  g_autofree char *start = g_strndup(tag, strcspn(tag, "-_"));
  GtkLabel *label = GTK_LABEL(gtk_menu_button_get_child(button));

  if (!g_str_equal(gtk_label_get_text(label), start))
    gtk_label_set_text(label, start);
}

static void
show_if_useful(GtkWidget *button, RpSession *session)
{
  gtk_widget_set_visible(
      button, rp_node_get_length(rp_node_get(rp_session_get_root(session), "translations")) > 0);
}

void
rp_language_button_attach(GtkMenuButton *button, RpSession *session)
{
  RpPlayer *player = rp_session_get_player(session);

  gtk_menu_button_set_create_popup_func(button, make_menu, session, NULL);
  g_signal_connect_object(player, "notify::playback", G_CALLBACK(show_language), button,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(show_if_useful), button,
                          G_CONNECT_SWAPPED);
  show_language(button, NULL, player);
  show_if_useful(GTK_WIDGET(button), session);
}
