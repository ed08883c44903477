/* The control for a field that is on or off. */
#include "editor/forms/controls/control.h"

#include "editor/widgets/widget.h"

static void
on_toggled(RpSlot *slot, GtkCheckButton *button)
{
  g_autoptr(RpSlot) held = g_object_ref(slot);

  rp_slot_set(slot, rp_node_new_bool(gtk_check_button_get_active(button)));
  rp_slot_seal(slot);
  g_signal_emit_by_name(slot, "done");
}

static void
show_value(GtkCheckButton *button, RpSlot *slot)
{
  g_signal_handlers_block_by_func(button, on_toggled, slot);
  gtk_check_button_set_active(button, rp_node_as_int(rp_slot_get_value(slot)) != 0);
  gtk_check_button_set_inconsistent(button, rp_slot_is_mixed(slot));
  g_signal_handlers_unblock_by_func(button, on_toggled, slot);
}

static GtkWidget *
create(RpSlot *slot)
{
  GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_START, NULL);

  rp_widget_set_accessible_label(button, rp_slot_get_label(slot));
  g_signal_connect_object(button, "toggled", G_CALLBACK(on_toggled), slot, G_CONNECT_SWAPPED);
  g_signal_connect_object(slot, "changed", G_CALLBACK(show_value), button, G_CONNECT_SWAPPED);
  show_value(GTK_CHECK_BUTTON(button), slot);
  return button;
}

static void
start(GtkWidget *widget, const char *typed)
{
  GtkCheckButton *button = GTK_CHECK_BUTTON(widget);

  gtk_widget_grab_focus(widget);
  gtk_check_button_set_active(button, !gtk_check_button_get_active(button));
}

const RpControl rp_check_control = { create, start };
