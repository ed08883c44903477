#include "editor/stage/name-picker.h"

#define MAX_CHARS 14

RpPicker *
rp_name_picker_add(GtkBox *box, const char *title, GCallback fill, GCallback chosen, gpointer owner)
{
  RpPicker *picker = rp_picker_new(title, RP_PICKER_ONE);
  GtkWidget *face = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "max-width-chars", MAX_CHARS, "single-line-mode", TRUE, NULL);

  g_object_set(rp_picker_get_button(picker), "child", face, "always-show-arrow", TRUE, "has-frame",
               FALSE, "tooltip-text", title, NULL);
  g_signal_connect_object(picker, "fill", fill, owner, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "chosen", chosen, owner, G_CONNECT_SWAPPED);
  gtk_box_append(box, GTK_WIDGET(picker));
  return picker;
}

void
rp_name_picker_show(RpPicker *picker, const char *name)
{
  GtkLabel *face = GTK_LABEL(gtk_menu_button_get_child(rp_picker_get_button(picker)));

  if (g_strcmp0(gtk_label_get_text(face), name) != 0)
    gtk_label_set_text(face, name);
}

void
rp_name_picker_offer(GArray *options, const RpNode *map, const char *current)
{
  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const char *name = rp_node_get_key(map, i);

    rp_options_add(options, name, NULL, NULL)->is_current = g_strcmp0(name, current) == 0;
  }
}
