#include "editor/forms/spin-button.h"

static void
finish(GtkSpinButton *spin)
{
  if (gtk_widget_get_state_flags(GTK_WIDGET(spin)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_spin_button_update(spin);
}

void
rp_spin_button_finish_with(GtkSpinButton *spin, RpSession *session)
{
  g_signal_connect_object(session, "finish-editing", G_CALLBACK(finish), spin, G_CONNECT_SWAPPED);
}
