#include "editor/sprites/filmstrip.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "art/clip-edits.h"
#include "editor/editor.h"
#include "editor/forms/controls/spin-button.h"
#include "editor/sprites/clip-view.h"
#include "editor/sprites/marker-picker.h"
#include "editor/sprites/tiles.h"
#include "editor/widgets/widget.h"

struct _RpFilmstrip {
  GtkBox parent_instance;
  GtkWidget *grid;
  GtkSpinButton *time;
  AdwBin *markers;
  RpTiles *tiles;
  RpClipCursor *cursor;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(RpFilmstrip, rp_filmstrip, GTK_TYPE_BOX)

static RpNode *
get_clip(RpFilmstrip *self)
{
  return rp_clip_cursor_get_clip(self->cursor);
}

static char *
join_markers(const RpNode *clip, guint frame)
{
  const RpNode *markers = rp_node_get(clip, "markers");
  GString *names = g_string_new(NULL);

  for (guint i = 0; i < rp_node_get_length(markers); i++) {
    if (rp_node_as_int(rp_node_get_nth(markers, i)) == frame)
      g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                             rp_node_get_key(markers, i));
  }
  return g_string_free(names, FALSE);
}

static void
fill_tile(gpointer owner, guint position, GtkBuilder *parts)
{
  RpFilmstrip *self = owner;
  RpNode *clip = get_clip(self);
  RpClipView *picture = RP_CLIP_VIEW(gtk_builder_get_object(parts, "picture"));
  gboolean has_own_time = rp_node_get(rp_clip_get_frame(clip, (int)position), "ms") != NULL;
  g_autofree char *number = g_strdup_printf("%u", position);
  g_autofree char *name = g_strdup_printf(_("Frame %u"), position);
  g_autofree char *time = g_strdup_printf(_("%.0f ms"), rp_clip_get_ms(clip, (int)position));
  g_autofree char *markers = join_markers(clip, position);

  rp_clip_view_set_clip(picture, rp_clip_cursor_get_art(self->cursor), clip,
                        rp_clip_cursor_get_direction(self->cursor));
  rp_clip_view_set_frame(picture, (int)position);
  rp_widget_set_accessible_label(picture, name);
  g_object_set(gtk_builder_get_object(parts, "number"), "label", number, NULL);
  g_object_set(gtk_builder_get_object(parts, "time"), "label", time, "css-classes",
               (const char *[]){ has_own_time ? "own-time" : "dim-label", NULL }, NULL);
  g_object_set(gtk_builder_get_object(parts, "markers"), "label", markers, "visible",
               *markers != '\0', NULL);
}

static void
move_frame(RpFilmstrip *self, int from, int to)
{
  int count = rp_clip_count_frames(get_clip(self));

  if (MIN(from, to) < 0 || MAX(from, to) >= count)
    return;
  rp_clip_cursor_commit(self->cursor, rp_clip_move_frame(get_clip(self), from, to), _("Move Frame"),
                        NULL);
  rp_clip_cursor_set_frame(self->cursor, to);
}

static GdkContentProvider *
on_drag_prepare(GtkDragSource *source, double x, double y, GtkListItem *item)
{
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(gtk_list_item_get_child(item));

  gtk_drag_source_set_icon(source, icon, (int)x, (int)y);
  return gdk_content_provider_new_typed(GTK_TYPE_LIST_ITEM, item);
}

static gboolean
on_drop(GtkDropTarget *target, const GValue *value, double x, double y, GtkListItem *item)
{
  GtkListItem *dragged = g_value_get_object(value);
  GtkWidget *self = gtk_widget_get_ancestor(gtk_list_item_get_child(item), RP_TYPE_FILMSTRIP);
  GtkWidget *tile = gtk_list_item_get_child(dragged);

  if (tile == NULL || !gtk_widget_is_ancestor(tile, self))
    return FALSE;
  move_frame(RP_FILMSTRIP(self), (int)gtk_list_item_get_position(dragged),
             (int)gtk_list_item_get_position(item));
  return TRUE;
}

static void
set_up_tile(gpointer owner, GtkListItem *item, GtkBuilder *parts)
{
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = gtk_drop_target_new(GTK_TYPE_LIST_ITEM, GDK_ACTION_MOVE);

  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  g_signal_connect_object(source, "prepare", G_CALLBACK(on_drag_prepare), item, 0);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), item, 0);
  gtk_widget_add_controller(gtk_list_item_get_child(item), GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(gtk_list_item_get_child(item), GTK_EVENT_CONTROLLER(target));
}

static void
on_tile_chosen(gpointer owner, guint position)
{
  rp_clip_cursor_set_frame(RP_FILMSTRIP(owner)->cursor, (int)position);
}

static void
on_changed(RpFilmstrip *self)
{
  rp_tiles_refill(self->tiles, rp_clip_count_frames(get_clip(self)));
}

static void
on_moved(RpFilmstrip *self)
{
  RpNode *clip = get_clip(self);
  int frame = rp_clip_cursor_get_frame(self->cursor);
  int count = rp_clip_count_frames(clip);

  gtk_widget_action_set_enabled(GTK_WIDGET(self), "frame.earlier", frame > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "frame.later", frame < count - 1);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "frame.remove", count > 1);
  rp_tiles_select(self->tiles, frame);
  self->updating = TRUE;
  gtk_spin_button_set_value(self->time, clip != NULL ? round(rp_clip_get_ms(clip, frame)) : 0);
  self->updating = FALSE;
}

/* The time that the clip's rate gives goes back to following that rate. */
static void
on_time_changed(RpFilmstrip *self)
{
  int ms = gtk_spin_button_get_value_as_int(self->time);
  RpNode *clip = self->updating ? NULL : get_clip(self);

  if (clip != NULL)
    rp_clip_cursor_commit(self->cursor,
                          rp_clip_set_in_frame(clip, rp_clip_cursor_get_frame(self->cursor), "ms",
                                               ms != lround(1000 / rp_node_get_number(clip, "fps"))
                                                   ? rp_node_new_int(ms)
                                                   : NULL),
                          _("Change Frame Time"), "time");
}

static void
shift_frame(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpFilmstrip *self = RP_FILMSTRIP(widget);
  int frame = rp_clip_cursor_get_frame(self->cursor);

  move_frame(self, frame, frame + (g_str_equal(action, "frame.later") ? 1 : -1));
}

static void
repeat_frame(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpFilmstrip *self = RP_FILMSTRIP(widget);
  int frame = rp_clip_cursor_get_frame(self->cursor);

  rp_clip_cursor_commit(self->cursor, rp_clip_repeat_frame(get_clip(self), frame),
                        _("Repeat Frame"), NULL);
  rp_clip_cursor_set_frame(self->cursor, frame + 1);
}

static void
remove_frame(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpFilmstrip *self = RP_FILMSTRIP(widget);

  rp_clip_cursor_commit(
      self->cursor, rp_clip_remove_frame(get_clip(self), rp_clip_cursor_get_frame(self->cursor)),
      _("Remove Frame"), NULL);
}

static void
rp_filmstrip_finalize(GObject *object)
{
  g_clear_object(&RP_FILMSTRIP(object)->cursor);
  G_OBJECT_CLASS(rp_filmstrip_parent_class)->finalize(object);
}

static void
rp_filmstrip_class_init(RpFilmstripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_filmstrip_finalize;
  g_type_ensure(RP_TYPE_CLIP_VIEW);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "sprites/filmstrip.ui");
  gtk_widget_class_bind_template_child(widget_class, RpFilmstrip, grid);
  gtk_widget_class_bind_template_child(widget_class, RpFilmstrip, time);
  gtk_widget_class_bind_template_child(widget_class, RpFilmstrip, markers);
  gtk_widget_class_bind_template_callback(widget_class, on_time_changed);
  gtk_widget_class_install_action(widget_class, "frame.earlier", NULL, shift_frame);
  gtk_widget_class_install_action(widget_class, "frame.later", NULL, shift_frame);
  gtk_widget_class_install_action(widget_class, "frame.repeat", NULL, repeat_frame);
  gtk_widget_class_install_action(widget_class, "frame.remove", NULL, remove_frame);
}

static void
rp_filmstrip_init(RpFilmstrip *self)
{
  static const RpTileFuncs funcs = {
    RP_RESOURCE_PATH "sprites/frame-tile.ui", 68, 80, set_up_tile, fill_tile, on_tile_chosen
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  self->tiles = rp_tiles_attach(self->grid, &funcs, self);
}

void
rp_filmstrip_bind(RpFilmstrip *self, RpClipCursor *cursor)
{
  self->cursor = g_object_ref(cursor);
  g_signal_connect_object(cursor, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(cursor, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  rp_spin_button_finish_with(self->time, rp_clip_cursor_get_session(cursor));
  adw_bin_set_child(self->markers, rp_marker_picker_new(cursor));
  on_changed(self);
  on_moved(self);
}
