#include "editor/widgets/focus-guard.h"

/* A hook runs before the handler by which GTK delivers the event. */
static gboolean
on_any_event(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkNative *native = gtk_native_get_for_surface(g_value_get_object(&values[0]));
  GtkRoot *window = native != NULL ? gtk_widget_get_root(GTK_WIDGET(native)) : NULL;
  GtkWidget *focus = window != NULL ? gtk_root_get_focus(window) : NULL;

  if (gdk_event_get_event_type(g_value_peek_pointer(&values[1])) == GDK_KEY_PRESS &&
      focus != NULL && !gtk_widget_get_mapped(focus))
    gtk_root_set_focus(window, NULL);
  return TRUE;
}

void
rp_focus_guard(void)
{
  g_type_class_ref(GDK_TYPE_SURFACE);
  g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, on_any_event, NULL,
                             NULL);
}
