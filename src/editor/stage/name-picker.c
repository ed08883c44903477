#include "editor/stage/name-picker.h"

#include "editor/forms/pickers/picker.h"

#define MAX_CHARS 14

RpPicker *
rp_name_picker_add(GtkBox *box, const char *title, GCallback fill, GCallback chosen, gpointer owner)
{
  RpPicker *picker = rp_picker_new(title, RP_PICKER_ONE);

  rp_picker_add_toolbar_face(picker, MAX_CHARS);
  gtk_widget_set_tooltip_text(GTK_WIDGET(rp_picker_get_button(picker)), title);
  g_signal_connect_object(picker, "fill", fill, owner, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "chosen", chosen, owner, G_CONNECT_SWAPPED);
  gtk_box_append(box, GTK_WIDGET(picker));
  return picker;
}

void
rp_name_picker_offer(GArray *options, const RpNode *map, const char *current)
{
  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const char *name = rp_node_get_key(map, i);

    rp_options_add(options, name, NULL, NULL)->is_current = g_strcmp0(name, current) == 0;
  }
}
