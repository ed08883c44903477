#include "editor/forms/picker-face.h"

#include "editor/widgets/typing.h"

static GtkLabel *
add_face(RpPicker *picker, int max_chars)
{
  GtkLabel *face = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                max_chars, "single-line-mode", TRUE, NULL);

  g_object_set(rp_picker_get_button(picker), "child", face, "always-show-arrow", TRUE, NULL);
  return face;
}

static void
start_typing(gpointer picker, const char *text)
{
  rp_picker_open(picker, text);
}

GtkLabel *
rp_picker_add_form_face(RpPicker *picker)
{
  static const RpTypingTarget closed_list = { NULL, start_typing };
  GtkLabel *face = add_face(picker, 1);

  /* The open list lies outside the toggle button, and has its keys to itself. */
  rp_typing_attach(gtk_widget_get_ancestor(GTK_WIDGET(face), GTK_TYPE_BUTTON), &closed_list,
                   picker);
  g_object_set(face, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_set_halign(gtk_widget_get_parent(GTK_WIDGET(face)), GTK_ALIGN_FILL);
  return face;
}

void
rp_picker_add_toolbar_face(RpPicker *picker, int max_chars)
{
  gtk_menu_button_set_has_frame(rp_picker_get_button(picker), FALSE);
  add_face(picker, max_chars);
}

void
rp_picker_show(RpPicker *picker, const char *text)
{
  gtk_label_set_label(GTK_LABEL(gtk_menu_button_get_child(rp_picker_get_button(picker))), text);
}
