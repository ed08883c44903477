#include "editor/sidebar/add-button.h"

#include <glib/gi18n.h>

#include "editor/sidebar/outline.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/widget.h"
#include "model/document/built-ins.h"

/* The moves that the engine plays by itself, and the parts of others. Few copy those. */
static const char *const lesser_moves[] = { "end",    "enter",  "examine", "pass", "quick-hit",
                                            "signal", "vanish", "walk",    "zap",  NULL };

static void
add_built_ins(GMenu *menu, RpNames names, const char *action, const char *heading)
{
  const RpNode *things = rp_built_ins_get(names);
  g_autoptr(GMenu) section = g_menu_new();
  g_autoptr(GMenu) others = g_menu_new();

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    const char *name = rp_node_get_key(things, i);
    gboolean is_lesser = names == RP_NAMES_MOVE && g_strv_contains(lesser_moves, name);

    rp_menu_add_item(is_lesser ? others : section, name, action, name);
  }
  if (g_menu_model_get_n_items(G_MENU_MODEL(others)) > 0)
    g_menu_append_submenu(section, _("_Others"), G_MENU_MODEL(others));
  g_menu_append_section(menu, heading, G_MENU_MODEL(section));
}

static void
make_add_menu(GtkMenuButton *button, gpointer user_data)
{
  const RpField *section = user_data;
  g_autoptr(GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model(button) != NULL)
    return;
  menu = g_menu_new();
  if (section->keys == RP_NAMES_MOVE) {
    rp_menu_add_item(menu, _("_New Move"), "sidebar.add", section->key);
    add_built_ins(menu, RP_NAMES_MOVE, "sidebar.copy-built-in", _("Copy a Built-in Move"));
  } else if (section->keys == RP_NAMES_SKIN) {
    add_built_ins(menu, RP_NAMES_SKIN, "sidebar.add-skin", _("Copy a Built-in Skin"));
  } else if (section->keys == RP_NAMES_SPRITE) {
    rp_menu_add_item(menu, _("_Import Art…"), "importing.art", NULL);
    rp_menu_add_item(menu, _("Import Art _Folder…"), "importing.folder", NULL);
    rp_menu_add_item(menu, _("_New Sprite"), "sidebar.add", section->key);
  }
  /* The first emitter comes from among the sprites, since its own section is not yet in sight. */
  if (section->keys == RP_NAMES_SPRITE || section->keys == RP_NAMES_EMITTER) {
    rp_menu_add_item(menu, _("Import _Emitter…"), "importing.emitter", NULL);
    add_built_ins(menu, RP_NAMES_EMITTER, "sidebar.add-emitter", _("New Particle Emitter"));
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *
rp_add_button_new(const RpField *section)
{
  /* Translators: with a kind of thing, as in "Add Battle". */
  g_autofree char *label = g_strdup_printf(_("Add %s"), _(section->type->label));
  gboolean has_menu = section->keys == RP_NAMES_MOVE || section->keys == RP_NAMES_SPRITE ||
                      section->keys == RP_NAMES_EMITTER || section->keys == RP_NAMES_SKIN;
  GtkWidget *button =
      g_object_new(has_menu ? GTK_TYPE_MENU_BUTTON : GTK_TYPE_BUTTON, "icon-name",
                   "list-add-symbolic", "has-frame", FALSE, "tooltip-text", label, NULL);

  rp_widget_set_accessible_label(button, label);
  if (has_menu) {
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_add_menu, (gpointer)section,
                                          NULL);
  } else {
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", section->key);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "sidebar.add");
  }
  return button;
}

void
rp_add_button_offer_all(GtkMenuButton *button)
{
  g_autoptr(GPtrArray) sections = rp_outline_list_sections();
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) kinds = g_menu_new();
  g_autoptr(GMenu) others = g_menu_new();

  for (guint i = 0; i < sections->len; i++) {
    const RpField *section = sections->pdata[i];

    rp_menu_add_item(kinds, _(section->type->label), "sidebar.add", section->key);
  }
  rp_menu_add_item(others, _("New F_older…"), "sidebar.new-folder", NULL);
  rp_menu_add_item(others, _("_Paste"), "sidebar.paste", NULL);
  g_menu_append_section(menu, NULL, G_MENU_MODEL(kinds));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(others));
  rp_menu_button_offer(button, G_MENU_MODEL(menu));
}
