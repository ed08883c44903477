#include "editor/widgets/widget.h"

gboolean
rp_widget_contains_focus(GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root(widget);
  GtkWidget *focus = window != NULL ? gtk_root_get_focus(window) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

void
rp_widget_set_tooltip(GtkWidget *widget, const char *text)
{
  if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) != 0)
    gtk_widget_set_tooltip_text(widget, text);
}

void
rp_image_show_icon(GtkImage *image, const char *name)
{
  if (g_strcmp0(gtk_image_get_icon_name(image), name) != 0)
    gtk_image_set_from_icon_name(image, name);
}

void
rp_widget_set_accessible_label(gpointer widget, const char *label)
{
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
rp_widget_set_css_class(GtkWidget *widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}

PangoLayout *
rp_widget_create_line_layout(GtkWidget *widget, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout(widget, text);

  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir(layout, FALSE);
  return layout;
}

void
rp_box_remove_all(GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child(GTK_WIDGET(box))) != NULL)
    gtk_box_remove(box, child);
}
