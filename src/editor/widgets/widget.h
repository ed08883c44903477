/* What any widget can be asked or told, where GTK has no single call for it. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Whether the focus is on @widget or within it. Unlike GTK's state flag, this is not left set when
 * a menu closes. */
gboolean rp_widget_contains_focus(GtkWidget *widget);

/* Sets the tooltip of @widget only if it differs, since GTK asks the display server where the
 * pointer is each time. */
void rp_widget_set_tooltip(GtkWidget *widget, const char *text);

/* Likewise for the icon of @image, since GTK lays out and draws anew each time. */
void rp_image_show_icon(GtkImage *image, const char *name);

/* Gives @widget, of any class, the name that screen readers know it by. */
void rp_widget_set_accessible_label(gpointer widget, const char *label);
/* Adds or removes a style class. */
void rp_widget_set_css_class(GtkWidget *widget, const char *name, gboolean on);

/* A layout in the font of @widget for one line of @text, which is cut short at the layout's
 * width. */
PangoLayout *rp_widget_create_line_layout(GtkWidget *widget, const char *text);

void rp_box_remove_all(GtkBox *box);

G_END_DECLS
