#include "editor/sprites/marker-picker.h"

#include <glib/gi18n.h>

#include "editor/forms/pickers/picker.h"
#include "model/editing/offers.h"

/* The frame of the clip that has the marker @name, or -1. */
static int
find_marker(RpClipCursor *cursor, const char *name)
{
  RpNode *marker = rp_node_get(rp_node_get(rp_clip_cursor_get_clip(cursor), "markers"), name);

  return marker != NULL ? (int)rp_node_as_int(marker) : -1;
}

static void
offer(RpClipCursor *cursor, GArray *options, const char *name)
{
  int frame = find_marker(cursor, name);
  g_autofree char *detail = frame >= 0 ? g_strdup_printf(_("on frame %d"), frame) : NULL;

  if (rp_options_find(options, name) == NULL)
    rp_options_add(options, name, NULL, detail)->is_current =
        frame == rp_clip_cursor_get_frame(cursor);
}

static void
on_fill(RpClipCursor *cursor, GArray *options)
{
  g_auto(GStrv) names = rp_offers_list_names(
      rp_session_get_root(rp_clip_cursor_get_session(cursor)), RP_NAMES_MARKER, "");

  offer(cursor, options, "hit");
  for (char **name = names; *name != NULL; name++)
    offer(cursor, options, *name);
}

static void
toggle_marker(RpClipCursor *cursor, const char *name)
{
  g_autofree char *path = rp_path_join("/markers", name, NULL);
  int frame = rp_clip_cursor_get_frame(cursor);

  if (find_marker(cursor, name) == frame)
    rp_clip_cursor_set(cursor, path, NULL, _("Remove Marker"), NULL);
  else
    rp_clip_cursor_set(cursor, path, rp_node_new_int(frame), _("Set Marker"), NULL);
}

GtkWidget *
rp_marker_picker_new(RpClipCursor *cursor)
{
  RpPicker *picker =
      rp_picker_new(_("Markers on this frame"), RP_PICKER_SEVERAL | RP_PICKER_TAKES_NEW);

  g_object_set(rp_picker_get_button(picker), "label", _("Markers"), "has-frame", FALSE, "direction",
               GTK_ARROW_UP, NULL);
  g_signal_connect_object(picker, "fill", G_CALLBACK(on_fill), cursor, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "chosen", G_CALLBACK(toggle_marker), cursor, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "toggled", G_CALLBACK(toggle_marker), cursor, G_CONNECT_SWAPPED);
  return GTK_WIDGET(picker);
}
