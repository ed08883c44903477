#include "editor/sprites/clip-view.h"

#include <math.h>

#include "art/clip-edits.h"
#include "art/skeleton/survey.h"
#include "draw/painter.h"
#include "draw/shapes.h"
#include "editor/sprites/picture-drawing.h"
#include "runtime/riposte.h"

/* A long clip is framed by a sample of its pictures. */
#define MAX_MEASURED 48
#define MAX_ZOOM 8
#define ICON_SIZE 48
/* A clip that does not loop rests before it plays again. */
#define REST_TICKS 30

struct _RpClipView {
  GtkDrawingArea parent_instance;
  RpArtLibrary *art;
  RpNode *clip;
  int direction;
  int frame;
  gboolean guides;
  gboolean onion_skin;
  char *point; /* that is being placed, or a bone, or NULL for the pivot */

  guint tick_callback;
  gint64 started; /* the frame clock's time, or 0 before the first tick */

  GdkRectangle bounds; /* of all its pictures, from the pivot; empty until measured */
  gboolean dragging;   /* the picture keeps its place meanwhile */
  double zoom;
  graphene_point_t corner; /* where the frame's top left was last drawn */
};

G_DEFINE_FINAL_TYPE(RpClipView, rp_clip_view, GTK_TYPE_DRAWING_AREA)

enum {
  PROP_GUIDES = 1,
  PROP_ONION_SKIN,
  PROP_PLAYING,
  N_PROPS
};
enum {
  PLAYED,
  HANDLE_MOVED,
  HANDLE_DROPPED,
  BONE_PICKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
has_frame(RpClipView *self, int index)
{
  return index >= 0 && index < rp_clip_count_frames(self->clip);
}

/* Finds the box of the frame on show, from its pivot. */
static gboolean
measure_frame(RpClipView *self, RpRect *box)
{
  return has_frame(self, self->frame) &&
         rp_art_library_measure_frame(self->art, self->clip, self->frame, self->direction, box,
                                      NULL);
}

static void
measure_bounds(RpClipView *self)
{
  int count = rp_clip_count_frames(self->clip);
  /* An icon has no room for the sweep of a whole clip, unless it plays it. */
  gboolean close_up =
      gtk_widget_get_height(GTK_WIDGET(self)) < ICON_SIZE && self->tick_callback == 0;

  self->bounds = (GdkRectangle){ 0, 0, self->guides, self->guides };
  for (int i = close_up ? self->frame : 0; i < count;
       i += close_up ? count : 1 + count / MAX_MEASURED) {
    RpRect seen = rp_clip_find_extent(self->art, self->clip, i, self->direction);
    GdkRectangle box = { seen.x, seen.y, seen.width, seen.height };

    if (box.width > 0)
      gdk_rectangle_union(self->bounds.width > 0 ? &self->bounds : &box, &box, &self->bounds);
  }
}

static void
place_picture(RpClipView *self, RpRect frame, int width, int height)
{
  int padding = self->guides ? 24 : 2;
  GdkRectangle box;

  if (self->bounds.width == 0)
    measure_bounds(self);
  box = self->bounds;
  self->zoom = fmin(MAX(1.0, width - padding) / MAX(1, box.width),
                    MAX(1.0, height - padding) / MAX(1, box.height));
  if (self->zoom > 2)
    self->zoom = MIN(floor(self->zoom), MAX_ZOOM);
  self->corner.x = round(width / 2.0 - (box.x + box.width / 2.0 - frame.x) * self->zoom);
  self->corner.y = round(height / 2.0 - (box.y + box.height / 2.0 - frame.y) * self->zoom);
}

/* Given a @tint, this draws the frame's faint silhouette in that color. */
static void
draw_frame(RpClipView *self, cairo_t *cr, int index, graphene_point_t pivot, const guint32 *tint)
{
  g_auto(RpArtFrame) frame = { 0 };
  int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  guint32 color = tint != NULL ? *tint : 0;
  RpVertex silhouette = { .color = { 255, 255, 255, 100 },
                          .tint = { color >> 16, color >> 8, color, 255 } };

  if (!has_frame(self, index) ||
      !rp_art_library_get_likeness(self->art, self->clip, index, self->direction, NULL,
                                   self->zoom * density, &frame, NULL))
    return;

  cairo_save(cr);
  cairo_scale(cr, 1.0 / density, 1.0 / density);
  cairo_translate(cr, round((pivot.x - frame.pivot.x * self->zoom) * density),
                  round((pivot.y - frame.pivot.y * self->zoom) * density));
  rp_paint_still(cr, frame.still, self->zoom * density * (1 << frame.level),
                 tint != NULL ? &silhouette : NULL);
  cairo_restore(cr);
}

static void
draw_guides(cairo_t *cr, graphene_point_t pivot, int width, gboolean is_chosen)
{
  cairo_move_to(cr, 0, roundf(pivot.y) + 0.5);
  cairo_rel_line_to(cr, width, 0);
  rp_set_color(cr, RP_INK, 0.45);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
  rp_trace_ellipse(cr, pivot.x, pivot.y, 4, 4);
  rp_fill_outlined(cr, is_chosen ? RP_PICTURE_HIGHLIGHT : RP_WHITE, 1.5);
}

static void
draw_point(RpClipView *self, cairo_t *cr, graphene_point_t pivot, const char *name)
{
  RpPoint place = rp_node_as_point(rp_clip_find_point(self->clip, self->frame, name));
  gboolean is_chosen = g_strcmp0(name, self->point) == 0;

  cairo_save(cr);
  cairo_translate(cr, pivot.x + place.x * self->zoom, pivot.y + place.y * self->zoom);
  rp_trace_star(cr, 4, is_chosen ? 8 : 5, is_chosen ? 3 : 2);
  rp_fill_outlined(cr, is_chosen ? RP_PICTURE_HIGHLIGHT : RP_WHITE, 1.5);
  cairo_restore(cr);
}

/* A point of the clip's own hides a bone of its name. */
static gboolean
shows_bones(RpClipView *self)
{
  return self->point != NULL && rp_clip_find_point(self->clip, self->frame, self->point) == NULL;
}

static void
draw_bone(RpClipView *self, cairo_t *cr, graphene_point_t pivot, const RpPosedBone *bone,
          gboolean is_chosen)
{
  double x = pivot.x + bone->x * self->zoom;
  double y = pivot.y + bone->y * self->zoom;
  double radius = is_chosen ? 5 : 2;

  cairo_move_to(cr, x, y);
  cairo_line_to(cr, pivot.x + bone->tip_x * self->zoom, pivot.y + bone->tip_y * self->zoom);
  rp_set_color(cr, is_chosen ? RP_PICTURE_HIGHLIGHT : RP_WHITE, is_chosen ? 1 : 0.7);
  cairo_set_line_width(cr, is_chosen ? 3 : 1);
  cairo_stroke(cr);
  rp_trace_ellipse(cr, x, y, radius, radius);
  rp_fill_outlined(cr, is_chosen ? RP_PICTURE_HIGHLIGHT : RP_WHITE, 1.5);
}

static void
draw_bones(RpClipView *self, cairo_t *cr, graphene_point_t pivot)
{
  g_autoptr(GArray) bones = rp_skeleton_list_bones(self->art, self->clip, self->frame);
  const RpPosedBone *chosen = rp_posed_bones_find(bones, self->point);

  for (guint i = 0; i < bones->len; i++)
    draw_bone(self, cr, pivot, &g_array_index(bones, RpPosedBone, i), FALSE);
  if (chosen != NULL)
    draw_bone(self, cr, pivot, chosen, TRUE);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  static const guint32 before = 0xe01b24;
  static const guint32 after = 0x1c71d8;
  RpClipView *self = RP_CLIP_VIEW(area);
  RpRect frame;
  RpNode *points = rp_node_get(self->clip, "points");
  graphene_point_t pivot;

  if (self->guides)
    rp_picture_draw_checks(cr);
  if (!measure_frame(self, &frame))
    return;
  if (!self->dragging)
    place_picture(self, frame, width, height);
  pivot = GRAPHENE_POINT_INIT(self->corner.x - frame.x * self->zoom,
                              self->corner.y - frame.y * self->zoom);
  if (self->onion_skin && self->tick_callback == 0) {
    draw_frame(self, cr, self->frame - 1, pivot, &before);
    draw_frame(self, cr, self->frame + 1, pivot, &after);
  }
  draw_frame(self, cr, self->frame, pivot, NULL);
  if (!self->guides)
    return;
  draw_guides(cr, pivot, width, self->point == NULL);
  if (shows_bones(self))
    draw_bones(self, cr, pivot);
  for (guint i = 0; i < rp_node_get_length(points); i++)
    draw_point(self, cr, pivot, rp_node_get_key(points, i));
}

static int
find_frame_at(const RpNode *clip, gint64 tick)
{
  int cycle =
      rp_clip_walk_to_tick(clip, G_MAXINT).end + (rp_node_get_bool(clip, "loop") ? 0 : REST_TICKS);

  return rp_clip_walk_to_tick(clip, (int)(tick % MAX(cycle, 1))).frame;
}

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  RpClipView *self = RP_CLIP_VIEW(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  int frame;

  if (self->started == 0)
    self->started = now;
  frame = find_frame_at(self->clip, (now - self->started) * RP_TICKS_PER_SECOND / G_USEC_PER_SEC);
  if (frame != self->frame && !self->dragging) {
    rp_clip_view_set_frame(self, frame);
    g_signal_emit(self, signals[PLAYED], 0, frame);
  }
  return G_SOURCE_CONTINUE;
}

static void
set_playing(RpClipView *self, gboolean playing)
{
  if (self->tick_callback != 0)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_callback);
  self->tick_callback =
      playing ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL) : 0;
  self->started = 0;
}

static void
ask_for_place(RpClipView *self, double x, double y)
{
  g_signal_emit(self, signals[HANDLE_MOVED], 0, (int)CLAMP(round(x), -RP_MAX_PIXELS, RP_MAX_PIXELS),
                (int)CLAMP(round(y), -RP_MAX_PIXELS, RP_MAX_PIXELS));
}

/* Picks the bone that starts nearest to a place in the frame. */
static void
pick_bone(RpClipView *self, double x, double y)
{
  g_autoptr(GArray) bones = rp_skeleton_list_bones(self->art, self->clip, self->frame);
  const char *nearest = NULL;
  double least = G_MAXDOUBLE;
  RpRect box;

  if (!measure_frame(self, &box))
    return;
  for (guint i = 0; i < bones->len; i++) {
    const RpPosedBone *bone = &g_array_index(bones, RpPosedBone, i);
    double distance = hypot(box.x + x - bone->x, box.y + y - bone->y);

    if (distance < least && rp_clip_find_point(self->clip, self->frame, bone->name) == NULL) {
      least = distance;
      nearest = bone->name;
    }
  }
  if (nearest != NULL)
    g_signal_emit(self, signals[BONE_PICKED], 0, nearest);
}

static void
on_drag_update(GtkGestureDrag *drag, double dx, double dy, RpClipView *self)
{
  double x;
  double y;

  /* A click places a point, but leaves the pivot alone and only takes the focus. */
  if (self->zoom == 0 || (!self->dragging && self->point == NULL && hypot(dx, dy) < 3))
    return;
  self->dragging = TRUE;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  x = (x + dx - self->corner.x) / self->zoom;
  y = (y + dy - self->corner.y) / self->zoom;
  if (shows_bones(self))
    pick_bone(self, x, y);
  else
    ask_for_place(self, x, y);
}

static void
on_drag_begin(GtkGestureDrag *drag, double x, double y, RpClipView *self)
{
  on_drag_update(drag, 0, 0, self);
}

static void
on_drag_end(RpClipView *self)
{
  self->dragging = FALSE;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, signals[HANDLE_DROPPED], 0);
}

static gboolean
on_key_pressed(RpClipView *self, guint key, guint code, GdkModifierType state)
{
  RpRect frame;
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  RpPoint place = { 0 };

  if ((dx == 0 && dy == 0) || (state & (GDK_ALT_MASK | GDK_CONTROL_MASK)) != 0 ||
      shows_bones(self) || !measure_frame(self, &frame))
    return GDK_EVENT_PROPAGATE;
  if (self->point != NULL)
    place = rp_node_as_point(rp_clip_find_point(self->clip, self->frame, self->point));
  ask_for_place(self, place.x - frame.x + dx, place.y - frame.y + dy);
  return GDK_EVENT_STOP;
}

static void
add_guides(RpClipView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  self->guides = TRUE;
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "crosshair");
}

static void
rp_clip_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RpClipView *self = RP_CLIP_VIEW(object);

  if (id == PROP_PLAYING)
    set_playing(self, g_value_get_boolean(value));
  else if (id == PROP_ONION_SKIN)
    self->onion_skin = g_value_get_boolean(value);
  else if (g_value_get_boolean(value))
    add_guides(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
rp_clip_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RpClipView *self = RP_CLIP_VIEW(object);

  g_value_set_boolean(value, id == PROP_PLAYING ? self->tick_callback != 0 : self->onion_skin);
}

static void
rp_clip_view_finalize(GObject *object)
{
  RpClipView *self = RP_CLIP_VIEW(object);

  g_clear_object(&self->art);
  rp_node_unref(self->clip);
  g_free(self->point);
  G_OBJECT_CLASS(rp_clip_view_parent_class)->finalize(object);
}

static void
rp_clip_view_class_init(RpClipViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_GUIDES] = g_param_spec_boolean("guides", NULL, NULL, FALSE,
                                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY),
    [PROP_ONION_SKIN] = g_param_spec_boolean("onion-skin", NULL, NULL, FALSE, G_PARAM_READWRITE),
    [PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, G_PARAM_READWRITE),
  };

  object_class->set_property = rp_clip_view_set_property;
  object_class->get_property = rp_clip_view_get_property;
  object_class->finalize = rp_clip_view_finalize;
  g_object_class_install_properties(object_class, N_PROPS, properties);
  signals[PLAYED] = g_signal_new("played", RP_TYPE_CLIP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[HANDLE_MOVED] = g_signal_new("handle-moved", RP_TYPE_CLIP_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[HANDLE_DROPPED] = g_signal_new("handle-dropped", RP_TYPE_CLIP_VIEW, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[BONE_PICKED] = g_signal_new("bone-picked", RP_TYPE_CLIP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rp_clip_view_init(RpClipView *self)
{
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

void
rp_clip_view_set_clip(RpClipView *self, RpArtLibrary *art, RpNode *clip, int direction)
{
  g_autoptr(RpNode) old = self->clip;

  g_set_object(&self->art, art);
  self->clip = rp_node_ref(clip);
  self->direction = direction;
  self->bounds.width = 0;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
rp_clip_view_set_frame(RpClipView *self, int frame)
{
  self->frame = frame;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
rp_clip_view_choose_point(RpClipView *self, const char *name)
{
  g_free(self->point);
  self->point = g_strdup(name);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
