#include "editor/sprites/marker-list.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "model/references.h"

struct _RpMarkerList {
  GtkPopover parent_instance;
  GtkLabel *heading;
  GtkBox *checks;
  GtkEditable *entry;
  RpClipCursor *cursor;
  int frame; /* the one that was current on opening, since the clip may be playing */
};

G_DEFINE_FINAL_TYPE(RpMarkerList, rp_marker_list, GTK_TYPE_POPOVER)

static void
set_marker(RpMarkerList *self, const char *name, gboolean present)
{
  g_autofree char *path = rp_path_join("/markers", name, NULL);

  rp_clip_cursor_set(self->cursor, path, present ? rp_node_new_int(self->frame) : NULL,
                     present ? _("Set Marker") : _("Remove Marker"), NULL);
}

static void
on_toggled(RpMarkerList *self, GtkCheckButton *check)
{
  set_marker(self, gtk_check_button_get_label(check), gtk_check_button_get_active(check));
}

static void
on_entered(RpMarkerList *self)
{
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));

  if (*name != '\0')
    set_marker(self, name, TRUE);
  gtk_popover_popdown(GTK_POPOVER(self));
}

static void
add_check(RpMarkerList *self, const char *name)
{
  RpNode *marker = rp_node_get(rp_node_get(rp_clip_cursor_get_clip(self->cursor), "markers"), name);
  GtkWidget *check = gtk_check_button_new_with_label(name);

  gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                              marker != NULL && rp_node_as_int(marker) == self->frame);
  g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), self);
  gtk_box_append(self->checks, check);
}

static void
rp_marker_list_show(GtkWidget *widget)
{
  RpMarkerList *self = RP_MARKER_LIST(widget);
  g_auto(GStrv) names = rp_references_list_names(
      rp_session_get_root(rp_clip_cursor_get_session(self->cursor)), RP_NAMES_MARKER, "");
  g_autofree char *heading = NULL;
  GtkWidget *old;

  self->frame = rp_clip_cursor_get_frame(self->cursor);
  heading = g_strdup_printf(_("Markers on Frame %d"), self->frame);
  gtk_label_set_text(self->heading, heading);
  gtk_editable_set_text(self->entry, "");
  while ((old = gtk_widget_get_first_child(GTK_WIDGET(self->checks))) != NULL)
    gtk_box_remove(self->checks, old);
  if (!g_strv_contains((const char *const *)names, "hit"))
    add_check(self, "hit");
  for (char **name = names; *name != NULL; name++)
    add_check(self, *name);
  GTK_WIDGET_CLASS(rp_marker_list_parent_class)->show(widget);
}

static void
rp_marker_list_finalize(GObject *object)
{
  g_clear_object(&RP_MARKER_LIST(object)->cursor);
  G_OBJECT_CLASS(rp_marker_list_parent_class)->finalize(object);
}

static void
rp_marker_list_class_init(RpMarkerListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_marker_list_finalize;
  widget_class->show = rp_marker_list_show;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "sprites/marker-list.ui");
  gtk_widget_class_bind_template_child(widget_class, RpMarkerList, heading);
  gtk_widget_class_bind_template_child(widget_class, RpMarkerList, checks);
  gtk_widget_class_bind_template_child(widget_class, RpMarkerList, entry);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
}

static void
rp_marker_list_init(RpMarkerList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
rp_marker_list_bind(RpMarkerList *self, RpClipCursor *cursor)
{
  self->cursor = g_object_ref(cursor);
}
