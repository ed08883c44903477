#include "editor/widgets/list-view.h"

static void
on_pressed(GtkGesture *click, int n_presses, double x, double y, GtkWidget *list)
{
  if (n_presses > 1)
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_released(GtkGesture *click, int n_presses, double x, double y, GtkWidget *list)
{
  GtkWidget *row = gtk_widget_pick(list, x, y, GTK_PICK_DEFAULT);

  while (row != NULL && gtk_widget_get_parent(row) != list)
    row = gtk_widget_get_parent(row);
  if (n_presses % 2 == 0 && row != NULL && gtk_widget_grab_focus(row))
    gtk_widget_activate(row);
}

void
rp_list_activate_on_release(GtkWidget *list)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());

  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), list);
  g_signal_connect(click, "released", G_CALLBACK(on_released), list);
  gtk_widget_add_controller(list, click);
}

gboolean
rp_list_focus_selected(GtkWidget *list)
{
  for (GtkWidget *row = gtk_widget_get_first_child(list); row != NULL;
       row = gtk_widget_get_next_sibling(row)) {
    if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED)
      return gtk_widget_grab_focus(row);
  }
  return gtk_widget_child_focus(list, GTK_DIR_TAB_FORWARD);
}
