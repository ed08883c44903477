/* The driver itself, on a window of plain GTK widgets. */
#include "support/driver.h"

static GtkWidget *
show(GtkWidget *child)
{
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", child, "default-width", 300,
                                  "default-height", 200, NULL));
  gtk_accessible_update_property(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_PROPERTY_LABEL, "Subject",
                                 -1);
  rp_driver_settle();
  return child;
}

static void
test_typing_in_any_script(void)
{
  GtkWidget *entry = show(gtk_entry_new());

  rp_fill("Subject", "old");
  rp_fill("Sub*", "Aa <b> (1 * 2) 骑士 é");
  g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(entry)), ==, "Aa <b> (1 * 2) 骑士 é");
  g_assert_false(rp_is_shown("Object"));
}

static void
test_a_form(void)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *list = gtk_drop_down_new_from_strings((const char *[]){ "one", "two", NULL });
  GtkWidget *label = gtk_label_new_with_mnemonic("_Count");
  GtkWidget *number = gtk_spin_button_new_with_range(0, 100, 1);

  gtk_widget_set_tooltip_text(list, "Kind");
  gtk_label_set_mnemonic_widget(GTK_LABEL(label), number);
  gtk_box_append(GTK_BOX(box), list);
  gtk_box_append(GTK_BOX(box), label);
  gtk_box_append(GTK_BOX(box), number);
  show(box);
  rp_fill("Count", "41");
  g_assert_cmpint(gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(number)), ==, 41);
  rp_choose("Kind", "two");
  rp_fill("Count", "42");
  g_assert_cmpuint(gtk_drop_down_get_selected(GTK_DROP_DOWN(list)), ==, 1);
  g_assert_cmpint(gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(number)), ==, 42);
}

static void
on_pressed(GString *presses, int n_presses)
{
  g_string_append_printf(presses, "%d", n_presses);
}

static void
test_clicks_are_double_only_when_asked(void)
{
  g_autoptr(GString) presses = g_string_new(NULL);
  GtkWidget *area = show(gtk_drawing_area_new());
  GtkGesture *click = gtk_gesture_click_new();

  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), presses);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(click));
  rp_click_at(area, 9, 9, GDK_BUTTON_PRIMARY, 1);
  rp_click_at(area, 9, 9, GDK_BUTTON_PRIMARY, 2);
  rp_click_at(area, 9, 9, GDK_BUTTON_PRIMARY, 1);
  g_assert_cmpstr(presses->str, ==, "1121");
}

static void
test_clicking_where_a_menu_was(void)
{
  g_autoptr(GString) presses = g_string_new(NULL);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GMenu) menu = g_menu_new();
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, NULL);
  GtkGesture *click = gtk_gesture_click_new();

  g_action_map_add_action_entries(G_ACTION_MAP(actions), &(GActionEntry){ "nothing" }, 1, NULL);
  gtk_widget_insert_action_group(box, "test", G_ACTION_GROUP(actions));
  g_menu_append(menu, "Nothing", "test.nothing");
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), presses);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(click));
  gtk_box_append(GTK_BOX(box),
                 g_object_new(GTK_TYPE_MENU_BUTTON, "label", "Menu", "menu-model", menu, NULL));
  gtk_box_append(GTK_BOX(box), area);
  show(box);
  rp_choose("Menu", "Nothing");
  rp_click_at(area, 150, 30, GDK_BUTTON_PRIMARY, 1);
  rp_click("Menu");
  rp_press("Escape");
  rp_click_at(area, 150, 30, GDK_BUTTON_PRIMARY, 1);
  g_assert_cmpstr(presses->str, ==, "11");
}

static void
on_drag_end(graphene_point_t *offset, double x, double y)
{
  graphene_point_init(offset, (float)x, (float)y);
}

static void
test_dragging(void)
{
  GtkWidget *area = show(gtk_drawing_area_new());
  GtkGesture *drag = gtk_gesture_drag_new();
  graphene_point_t offset = { 0 };

  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), &offset);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));
  rp_drag(area, 10, 20, area, 110, 70);
  g_assert_cmpfloat(offset.x, ==, 100);
  g_assert_cmpfloat(offset.y, ==, 50);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/driver/typing-in-any-script", test_typing_in_any_script);
  rp_driver_add("/driver/clicks-are-double-only-when-asked",
                test_clicks_are_double_only_when_asked);
  rp_driver_add("/driver/a-form", test_a_form);
  rp_driver_add("/driver/clicking-where-a-menu-was", test_clicking_where_a_menu_was);
  rp_driver_add("/driver/dragging", test_dragging);
  return rp_driver_run();
}
