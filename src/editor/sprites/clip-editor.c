#include "editor/sprites/clip-editor.h"

#include <glib/gi18n.h>

#include "art/clip-edits.h"
#include "art/skeleton/survey.h"
#include "editor/editor.h"
#include "editor/forms/controls/spin-button.h"
#include "editor/forms/pickers/picker.h"
#include "editor/sprites/clip-list.h"
#include "editor/sprites/clip-view.h"
#include "editor/sprites/direction-pad.h"
#include "editor/sprites/filmstrip.h"
#include "editor/widgets/widget.h"
#include "model/editing/edits.h"
#include "model/editing/offers.h"
#include "model/fields/clip-rig.h"

struct _RpClipEditor {
  AdwBin parent_instance;
  GtkStack *pages;
  RpClipList *list;
  RpClipView *preview;
  RpFilmstrip *filmstrip;
  RpDirectionPad *directions;
  GtkToggleButton *play;
  GtkToggleButton *loop;
  GtkToggleButton *pingpong;
  GtkSpinButton *rate;
  AdwBin *points;
  GtkLabel *place;
  GtkWidget *share;
  GtkWidget *remove;
  GtkWidget *fault_bar;
  GtkLabel *fault;
  GtkWidget *relink;
  RpClipCursor *cursor;
  char *point; /* that is being placed, or NULL for the pivot */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(RpClipEditor, rp_clip_editor, ADW_TYPE_BIN)

/* A strip that does not divide evenly can be cut, but its frames drift. */
static char *
find_doubt(RpArtLibrary *art, RpNode *clip)
{
  g_autoptr(RpSheet) sheet =
      rp_art_library_get_sheet(art, rp_node_as_text(rp_node_get(clip, "image")), NULL);
  int count = (int)rp_node_get_int(clip, "frames");
  RpPoint size;
  int length;

  if (sheet == NULL || sheet->kind != RP_SHEET_IMAGE || rp_node_get(clip, "cell") != NULL ||
      rp_node_get(clip, "spacing") != NULL || rp_node_get(clip, "margin") != NULL)
    return NULL;
  size = rp_page_get_size(rp_sheet_get_first_page(sheet));
  length = rp_node_get_bool(clip, "vertical") ? size.y : size.x;
  return length % count != 0
             ? g_strdup_printf(_("A strip of %d px does not divide into %d equal frames"), length,
                               count)
             : NULL;
}

static void
show_fault(RpClipEditor *self, RpNode *clip, const GError *error)
{
  g_autofree char *text = error != NULL ? g_strdup(error->message)
                                        : find_doubt(rp_clip_cursor_get_art(self->cursor), clip);

  gtk_widget_set_visible(self->fault_bar,
                         text != NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING));
  gtk_widget_set_visible(self->relink, g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND));
  gtk_label_set_text(self->fault, text);
  rp_widget_set_tooltip(GTK_WIDGET(self->fault), text);
}

/* Finds the pivot of frame @index of @clip, from its top left. */
static gboolean
find_pivot_in(RpClipEditor *self, RpNode *clip, int index, RpPoint *pivot, GError **error)
{
  RpRect box;

  if (!rp_art_library_measure_frame(rp_clip_cursor_get_art(self->cursor), clip, index,
                                    rp_clip_cursor_get_direction(self->cursor), &box, error))
    return FALSE;
  *pivot = (RpPoint){ -box.x, -box.y };
  return TRUE;
}

static gboolean
find_pivot(RpClipEditor *self, RpPoint *pivot, GError **error)
{
  return find_pivot_in(self, rp_clip_cursor_get_clip(self->cursor),
                       rp_clip_cursor_get_frame(self->cursor), pivot, error);
}

static gboolean
has_point(RpClipEditor *self, const char *name)
{
  return rp_node_get(rp_node_get(rp_clip_cursor_get_clip(self->cursor), "points"), name) != NULL;
}

static GStrv
list_bones(RpClipEditor *self)
{
  return rp_skeleton_list_names(rp_clip_cursor_get_art(self->cursor),
                                rp_clip_cursor_get_clip(self->cursor), RP_SKELETON_BONES);
}

static gboolean
has_point_or_bone(RpClipEditor *self, const char *name)
{
  g_auto(GStrv) bones = list_bones(self);

  return has_point(self, name) || g_strv_contains((const char *const *)bones, name);
}

static char *
describe_place(RpClipEditor *self, RpPoint pivot)
{
  RpNode *clip = rp_clip_cursor_get_clip(self->cursor);
  RpPoint place = rp_clip_is_skeletal(clip) ? rp_node_as_point(rp_node_get(clip, "pivot")) : pivot;

  if (self->point == NULL)
    return g_strdup_printf(_("Pivot %d, %d"), place.x, place.y);
  if (!has_point(self, self->point))
    return g_strdup_printf(_("Bone “%s”"), self->point);
  place = rp_node_as_point(
      rp_clip_find_point(clip, rp_clip_cursor_get_frame(self->cursor), self->point));
  return g_strdup_printf("%s %d, %d", self->point, place.x, place.y);
}

static void
on_moved(RpClipEditor *self)
{
  RpArtLibrary *art = rp_clip_cursor_get_art(self->cursor);
  RpNode *clip = rp_clip_cursor_get_clip(self->cursor);
  int index = rp_clip_cursor_get_frame(self->cursor);
  RpPoint pivot;
  g_autoptr(GError) error = NULL;
  g_autofree char *place = NULL;

  if (clip == NULL)
    return;
  if (find_pivot(self, &pivot, &error)) {
    place = describe_place(self, pivot);
    rp_art_library_check_file(art, rp_clip_get_file(clip, index), &error);
  }
  g_object_set(self->place, "label", place, "visible", place != NULL, NULL);
  rp_clip_view_set_frame(self->preview, index);
  show_fault(self, clip, error);
}

static char *
make_hint(RpClipEditor *self, const char *name)
{
  if (name == NULL)
    return g_strdup(_("Drag, or use the arrow keys, to put the pivot at the feet"));
  if (!has_point(self, name))
    return g_strdup(_("Click a bone to see its name, which an effect can take as its point"));
  return g_strdup_printf(_("Click, drag or use the arrow keys to place “%s” from this frame on"),
                         name);
}

/* Has the preview place the point @name or show that bone, or for NULL, place the pivot. */
static void
choose_point(RpClipEditor *self, const char *name)
{
  g_autofree char *hint = make_hint(self, name);

  g_free(self->point);
  self->point = g_strdup(name);
  rp_clip_view_choose_point(self->preview, name);
  rp_widget_set_tooltip(GTK_WIDGET(self->preview), hint);
  gtk_widget_set_visible(self->share, name == NULL);
  gtk_widget_set_visible(self->remove, name != NULL && has_point(self, name));
}

static void
on_changed(RpClipEditor *self)
{
  RpNode *clip = rp_clip_cursor_get_clip(self->cursor);

  if (self->point != NULL && !has_point_or_bone(self, self->point))
    choose_point(self, NULL);
  gtk_stack_set_visible_child_name(self->pages, clip != NULL ? "clips" : "empty");
  rp_clip_view_set_clip(self->preview, rp_clip_cursor_get_art(self->cursor), clip,
                        rp_clip_cursor_get_direction(self->cursor));
  self->updating = TRUE;
  gtk_toggle_button_set_active(self->loop, rp_node_get_bool(clip, "loop"));
  gtk_toggle_button_set_active(self->pingpong, rp_node_get_bool(clip, "pingpong"));
  gtk_spin_button_set_value(self->rate, rp_node_get_number(clip, "fps"));
  self->updating = FALSE;
}

static void
on_switch_toggled(RpClipEditor *self, GtkToggleButton *button)
{
  if (!self->updating)
    rp_clip_cursor_set(self->cursor, button == self->loop ? "/loop" : "/pingpong",
                       rp_node_new_bool(gtk_toggle_button_get_active(button)),
                       button == self->loop ? _("Change Loop") : _("Change Ping-Pong"), NULL);
}

static void
on_rate_changed(RpClipEditor *self)
{
  double rate = gtk_spin_button_get_value(self->rate);

  if (!self->updating)
    rp_clip_cursor_set(self->cursor, "/fps", rp_node_new_number(rate), _("Change Rate"), "rate");
}

/* Shows 12 as it is, and not as 12.00. */
static gboolean
format_rate(GtkSpinButton *rate)
{
  g_autofree char *text = g_strdup_printf("%g", gtk_spin_button_get_value(rate));

  gtk_editable_set_text(GTK_EDITABLE(rate), text);
  return TRUE;
}

static void
on_played(RpClipEditor *self, int frame)
{
  rp_clip_cursor_set_frame(self->cursor, frame);
}

static char *
choose_play_icon(RpClipEditor *self, gboolean playing)
{
  return g_strdup(playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static void
on_handle_moved(RpClipEditor *self, int x, int y)
{
  RpNode *clip = rp_clip_cursor_get_clip(self->cursor);
  int index = rp_clip_cursor_get_frame(self->cursor);
  RpPoint pivot;
  g_autofree char *merge_key =
      g_strdup_printf("%d %s", index, self->point != NULL ? self->point : "");
  RpPoint place;

  if (!find_pivot(self, &pivot, NULL))
    return;
  place = (RpPoint){ CLAMP(x - pivot.x, -RP_MAX_PIXELS, RP_MAX_PIXELS),
                     CLAMP(y - pivot.y, -RP_MAX_PIXELS, RP_MAX_PIXELS) };
  if (self->point != NULL)
    rp_clip_cursor_commit(self->cursor, rp_clip_set_point(clip, index, self->point, place),
                          _("Move Point"), merge_key);
  else
    rp_clip_cursor_commit(self->cursor, rp_clip_move_pivot(clip, index, pivot, (RpPoint){ x, y }),
                          _("Move Pivot"), merge_key);
}

static void
on_handle_dropped(RpClipEditor *self)
{
  rp_session_seal(rp_clip_cursor_get_session(self->cursor));
}

/* A frame cannot be edited while it is running away. */
static void
pause_preview(RpClipEditor *self)
{
  gtk_toggle_button_set_active(self->play, FALSE);
}

static void
offer_points(RpClipEditor *self, GArray *options)
{
  g_auto(GStrv) names = rp_offers_list_names(
      rp_session_get_root(rp_clip_cursor_get_session(self->cursor)), RP_NAMES_POINT, "");
  g_auto(GStrv) bones = list_bones(self);

  rp_options_add(options, "", _("Pivot"), NULL)->is_current = self->point == NULL;
  for (char **name = names; *name != NULL; name++) {
    if (has_point(self, *name) || !g_strv_contains((const char *const *)bones, *name))
      rp_options_add(options, *name, NULL, has_point(self, *name) ? NULL : _("not in this clip"))
          ->is_current = g_strcmp0(*name, self->point) == 0;
  }
  for (char **name = bones; *name != NULL; name++) {
    if (!has_point(self, *name))
      rp_options_add(options, *name, NULL, _("bone"))->is_current =
          g_strcmp0(*name, self->point) == 0;
  }
}

/* A new point starts in the middle of the frame. */
static void
on_point_chosen(RpClipEditor *self, const char *name)
{
  RpPoint pivot;

  pause_preview(self);
  if (name[0] != '\0' && !has_point_or_bone(self, name) && find_pivot(self, &pivot, NULL)) {
    RpRect seen = rp_clip_find_extent(
        rp_clip_cursor_get_art(self->cursor), rp_clip_cursor_get_clip(self->cursor),
        rp_clip_cursor_get_frame(self->cursor), rp_clip_cursor_get_direction(self->cursor));
    RpPoint middle = { seen.x + seen.width / 2, seen.y + seen.height / 2 };

    rp_clip_cursor_commit(self->cursor,
                          rp_clip_set_point(rp_clip_cursor_get_clip(self->cursor), 0, name, middle),
                          _("Add Point"), NULL);
  }
  choose_point(self, has_point_or_bone(self, name) ? name : NULL);
  on_moved(self);
}

static void
remove_point(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpClipEditor *self = RP_CLIP_EDITOR(widget);

  if (self->point != NULL)
    rp_clip_cursor_commit(self->cursor,
                          rp_clip_remove_point(rp_clip_cursor_get_clip(self->cursor), self->point),
                          _("Remove Point"), NULL);
}

static void
add_point_picker(RpClipEditor *self)
{
  RpPicker *picker = rp_picker_new(_("Point to place"), RP_PICKER_TAKES_NEW);

  g_object_set(rp_picker_get_button(picker), "label", _("Points"), "has-frame", FALSE,
               "tooltip-text", _("Choose a point to place, or type a name for a new one"), NULL);
  g_signal_connect_object(picker, "fill", G_CALLBACK(offer_points), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "chosen", G_CALLBACK(on_point_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->preview, "bone-picked", G_CALLBACK(on_point_chosen), self,
                          G_CONNECT_SWAPPED);
  adw_bin_set_child(self->points, GTK_WIDGET(picker));
}

static void
step_frame(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpClipEditor *self = RP_CLIP_EDITOR(widget);

  pause_preview(self);
  rp_clip_cursor_set_frame(self->cursor,
                           rp_clip_cursor_get_frame(self->cursor) + g_variant_get_int32(parameter));
}

/* Gives @clip a @pivot for those of its frames that have none of their own. */
static RpNode *
give_pivot(RpClipEditor *self, RpNode *clip, RpPoint pivot)
{
  RpNode *model = rp_clip_cursor_get_clip(self->cursor);
  RpPoint old;

  /* Skeletons share an origin, and have no canvas in common with anything. */
  if (rp_clip_is_skeletal(clip) != rp_clip_is_skeletal(model))
    return rp_node_ref(clip);
  if (rp_clip_is_skeletal(clip))
    return rp_clip_move_pivot(clip, 0, rp_node_as_point(rp_node_get(clip, "pivot")),
                              rp_node_as_point(rp_node_get(model, "pivot")));
  if (rp_node_get(rp_clip_get_frame(clip, 0), "pivot") == NULL &&
      find_pivot_in(self, clip, 0, &old, NULL))
    return rp_clip_move_pivot(clip, 0, old, pivot);
  return rp_node_with(clip, "pivot", rp_node_new_point(pivot.x, pivot.y));
}

/* Art is often drawn on one canvas, so that one pivot suits every clip. */
static void
share_pivot(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpClipEditor *self = RP_CLIP_EDITOR(widget);
  RpSession *session = rp_clip_cursor_get_session(self->cursor);
  g_autofree char *path = rp_path_join(rp_clip_cursor_get_sprite_path(self->cursor), "clips", NULL);
  RpPoint pivot;
  RpNode *clips;

  if (!find_pivot(self, &pivot, NULL))
    return;
  clips = rp_node_ref(rp_path_lookup(rp_session_get_root(session), path));
  for (guint i = 0; i < rp_node_get_length(clips); i++)
    rp_record_put(&clips, rp_node_get_key(clips, i),
                  give_pivot(self, rp_node_get_nth(clips, i), pivot));
  rp_session_set(session, path, clips, _("Share Pivot"), NULL);
}

static void
rp_clip_editor_finalize(GObject *object)
{
  g_clear_object(&RP_CLIP_EDITOR(object)->cursor);
  g_free(RP_CLIP_EDITOR(object)->point);
  G_OBJECT_CLASS(rp_clip_editor_parent_class)->finalize(object);
}

static void
rp_clip_editor_class_init(RpClipEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_clip_editor_finalize;
  g_type_ensure(RP_TYPE_CLIP_LIST);
  g_type_ensure(RP_TYPE_CLIP_VIEW);
  g_type_ensure(RP_TYPE_DIRECTION_PAD);
  g_type_ensure(RP_TYPE_FILMSTRIP);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "sprites/clip-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, pages);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, list);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, preview);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, filmstrip);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, directions);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, play);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, loop);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, pingpong);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, rate);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, points);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, place);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, share);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, remove);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, fault_bar);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, fault);
  gtk_widget_class_bind_template_child(widget_class, RpClipEditor, relink);
  gtk_widget_class_bind_template_callback(widget_class, choose_play_icon);
  gtk_widget_class_bind_template_callback(widget_class, format_rate);
  gtk_widget_class_bind_template_callback(widget_class, on_handle_dropped);
  gtk_widget_class_bind_template_callback(widget_class, on_handle_moved);
  gtk_widget_class_bind_template_callback(widget_class, on_played);
  gtk_widget_class_bind_template_callback(widget_class, on_rate_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_switch_toggled);
  gtk_widget_class_bind_template_callback(widget_class, pause_preview);
  gtk_widget_class_install_action(widget_class, "frame.step", "i", step_frame);
  gtk_widget_class_install_action(widget_class, "clip.share-pivot", NULL, share_pivot);
  gtk_widget_class_install_action(widget_class, "clip.remove-point", NULL, remove_point);
}

static void
rp_clip_editor_init(RpClipEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  add_point_picker(self);
  choose_point(self, NULL);
}

GtkWidget *
rp_clip_editor_new(RpClipCursor *cursor, gboolean importing)
{
  RpClipEditor *self = g_object_new(RP_TYPE_CLIP_EDITOR, NULL);

  self->cursor = g_object_ref(cursor);
  rp_clip_list_bind(self->list, cursor, importing);
  rp_filmstrip_bind(self->filmstrip, cursor);
  rp_spin_button_finish_with(self->rate, rp_clip_cursor_get_session(cursor));
  rp_direction_pad_bind(self->directions, cursor);
  g_signal_connect_object(cursor, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(cursor, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  on_changed(self);
  on_moved(self);
  gtk_toggle_button_set_active(self->play, importing);
  return GTK_WIDGET(self);
}
