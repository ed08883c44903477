#include "editor/widgets/menus.h"

#include "editor/widgets/popovers.h"

static void
make_popover(GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model(button) != menu)
    gtk_menu_button_set_menu_model(button, menu);
}

void
rp_menu_button_offer(GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func(button, make_popover, g_object_ref(menu), g_object_unref);
}

void
rp_menu_open_at(GtkPopoverMenu *popover, GMenuModel *menu, GtkWidget *widget, double x, double y)
{
  if (gtk_popover_menu_get_menu_model(popover) != menu)
    gtk_popover_menu_set_menu_model(popover, menu);
  rp_popover_open_at(GTK_POPOVER(popover), widget, x, y);
}

void
rp_menu_add_item(GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

  g_menu_item_set_action_and_target(item, action, target != NULL ? "s" : NULL, target);
  g_menu_append_item(menu, item);
}
