#include "editor/sprites/clip-list.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/sprites/clip-view.h"
#include "editor/sprites/tiles.h"
#include "editor/widgets/list-view.h"
#include "editor/widgets/widget.h"
#include "model/editing/edits.h"

struct _RpClipList {
  GtkBox parent_instance;
  GtkWidget *list;
  GtkWidget *add_button;
  GtkMenuButton *rename_button;
  GtkEditable *name;
  GtkLabel *name_fault;
  RpTiles *tiles;
  RpClipCursor *cursor;
  gboolean importing;
};

G_DEFINE_FINAL_TYPE(RpClipList, rp_clip_list, GTK_TYPE_BOX)

static RpNode *
get_clips(RpClipList *self)
{
  return rp_node_get(rp_clip_cursor_get_sprite(self->cursor), "clips");
}

static RpSession *
get_session(RpClipList *self)
{
  return rp_clip_cursor_get_session(self->cursor);
}

/* The other names that moves know the clip by, or else its length. */
static char *
describe_clip(const RpNode *sprite, const char *name, const RpNode *clip)
{
  const RpNode *aliases = rp_node_get(sprite, "aliases");
  g_autoptr(GString) roles = g_string_new(NULL);
  int count = rp_clip_count_frames(clip);

  for (guint i = 0; i < rp_node_get_length(aliases); i++) {
    if (g_strcmp0(rp_node_as_text(rp_node_get_nth(aliases, i)), name) == 0 &&
        !g_str_equal(rp_node_get_key(aliases, i), name))
      g_string_append_printf(roles, "%s%s", roles->len > 0 ? ", " : "",
                             rp_node_get_key(aliases, i));
  }
  /* Translators: the names that moves use for a clip, as in "as stand, walk". */
  return roles->len > 0 ? g_strdup_printf(_("as %s"), roles->str)
                        : g_strdup_printf(ngettext("%d frame", "%d frames", count), count);
}

static void
fill_tile(gpointer owner, guint position, GtkBuilder *parts)
{
  RpClipList *self = owner;
  RpNode *clip = rp_node_get_nth(get_clips(self), position);
  const char *name = rp_node_get_key(get_clips(self), position);
  g_autofree char *detail = describe_clip(rp_clip_cursor_get_sprite(self->cursor), name, clip);

  rp_clip_view_set_clip(RP_CLIP_VIEW(gtk_builder_get_object(parts, "picture")),
                        rp_clip_cursor_get_art(self->cursor), clip,
                        rp_clip_cursor_get_direction(self->cursor));
  rp_clip_view_set_frame(RP_CLIP_VIEW(gtk_builder_get_object(parts, "picture")),
                         rp_clip_count_frames(clip) / 2);
  g_object_set(gtk_builder_get_object(parts, "picture"), "playing", self->importing, NULL);
  g_object_set(gtk_builder_get_object(parts, "name"), "label", name, NULL);
  rp_widget_set_tooltip(GTK_WIDGET(gtk_builder_get_object(parts, "name")), name);
  g_object_set(gtk_builder_get_object(parts, "detail"), "label", detail, NULL);
}

static void
on_tile_chosen(gpointer owner, guint position)
{
  RpClipList *self = owner;
  g_autofree char *path = rp_path_join(rp_clip_cursor_get_sprite_path(self->cursor), "clips",
                                       rp_node_get_key(get_clips(self), position), NULL);

  rp_session_select(get_session(self), path);
}

/* The first clip is on show before any is selected, so a click on it changes no selection. */
static void
on_clicked(RpClipList *self)
{
  if (rp_clip_cursor_get_path(self->cursor) != NULL)
    rp_session_select(get_session(self), rp_clip_cursor_get_path(self->cursor));
}

static char *
dup_name(RpClipList *self)
{
  const char *path = rp_clip_cursor_get_path(self->cursor);

  return path != NULL ? rp_path_get_leaf(path) : NULL;
}

static void
on_changed(RpClipList *self)
{
  g_autofree char *name = dup_name(self);

  rp_tiles_refill(self->tiles, rp_node_get_length(get_clips(self)));
  rp_tiles_select(self->tiles, rp_node_find_key(get_clips(self), name));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "clip.delete",
                                rp_node_get_length(get_clips(self)) > (self->importing ? 1u : 0u));
}

static void
duplicate_clip(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpClipList *self = RP_CLIP_LIST(widget);
  g_autofree char *path = NULL;
  RpNode *root = rp_edit_duplicate(rp_session_get_root(get_session(self)),
                                   rp_clip_cursor_get_path(self->cursor), &path);

  rp_session_commit_selecting(get_session(self), root, _("Duplicate Clip"), path);
}

static void
delete_clip(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpClipList *self = RP_CLIP_LIST(widget);
  g_autofree char *name = dup_name(self);
  g_autofree char *sprite_path = g_strdup(rp_clip_cursor_get_sprite_path(self->cursor));
  const RpNode *aliases = rp_node_get(rp_clip_cursor_get_sprite(self->cursor), "aliases");
  RpNode *root = rp_path_replace(rp_session_get_root(get_session(self)),
                                 rp_clip_cursor_get_path(self->cursor), NULL);
  int position = rp_node_find_key(get_clips(self), name);

  for (guint i = 0; i < rp_node_get_length(aliases); i++) {
    g_autofree char *alias =
        rp_path_join(sprite_path, "aliases", rp_node_get_key(aliases, i), NULL);

    if (g_strcmp0(rp_node_as_text(rp_node_get_nth(aliases, i)), name) == 0)
      rp_record_put_at(&root, alias, NULL);
  }
  rp_session_commit(get_session(self), root, _("Delete Clip"), NULL);
  if (rp_node_get_length(get_clips(self)) > 0)
    on_tile_chosen(self, MIN((guint)position, rp_node_get_length(get_clips(self)) - 1));
}

static void
start_renaming(GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup(RP_CLIP_LIST(widget)->rename_button);
}

static void
on_rename_shown(RpClipList *self)
{
  g_autofree char *name = dup_name(self);

  gtk_editable_set_text(self->name, name);
  gtk_editable_select_region(self->name, 0, -1);
  gtk_widget_set_visible(GTK_WIDGET(self->name_fault), FALSE);
}

static void
on_name_entered(RpClipList *self)
{
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
  g_autofree char *path = g_strdup(rp_clip_cursor_get_path(self->cursor));
  g_autoptr(GError) error = NULL;

  rp_session_select(get_session(self), path);
  if (rp_session_rename(get_session(self), path, name, &error))
    gtk_menu_button_popdown(self->rename_button);
  else
    g_object_set(self->name_fault, "label", error->message, "visible", TRUE, NULL);
}

static void
on_activated(RpClipList *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "clip.rename", NULL);
}

static void
rp_clip_list_finalize(GObject *object)
{
  g_clear_object(&RP_CLIP_LIST(object)->cursor);
  G_OBJECT_CLASS(rp_clip_list_parent_class)->finalize(object);
}

static void
rp_clip_list_class_init(RpClipListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_clip_list_finalize;
  g_type_ensure(RP_TYPE_CLIP_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "sprites/clip-list.ui");
  gtk_widget_class_bind_template_child(widget_class, RpClipList, list);
  gtk_widget_class_bind_template_child(widget_class, RpClipList, add_button);
  gtk_widget_class_bind_template_child(widget_class, RpClipList, rename_button);
  gtk_widget_class_bind_template_child(widget_class, RpClipList, name);
  gtk_widget_class_bind_template_child(widget_class, RpClipList, name_fault);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_rename_shown);
  gtk_widget_class_install_action(widget_class, "clip.duplicate", NULL, duplicate_clip);
  gtk_widget_class_install_action(widget_class, "clip.rename", NULL, start_renaming);
  gtk_widget_class_install_action(widget_class, "clip.delete", NULL, delete_clip);
}

static void
rp_clip_list_init(RpClipList *self)
{
  static const RpTileFuncs funcs = {
    RP_RESOURCE_PATH "sprites/clip-tile.ui", -1, 36, NULL, fill_tile, on_tile_chosen
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  rp_list_activate_on_release(self->list);
  self->tiles = rp_tiles_attach(self->list, &funcs, self);
}

void
rp_clip_list_bind(RpClipList *self, RpClipCursor *cursor, gboolean importing)
{
  self->cursor = g_object_ref(cursor);
  self->importing = importing;
  gtk_widget_set_visible(self->add_button, !importing);
  g_signal_connect_object(cursor, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  on_changed(self);
}
