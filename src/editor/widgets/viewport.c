#include "editor/widgets/viewport.h"

#include <math.h>

#define MARGIN 8           /* around a fitted world, in widget units */
#define MIN_IN_VIEW 48     /* how much of the world a pan leaves in sight */
#define PINCH_PIXELS 100.0 /* a touchpad's travel that doubles the zoom */

/* Whole steps from 2 on keep pixel art even. */
static const double zoom_steps[] = { 1 / 64., 1 / 32., 1 / 16., 0.125, 0.25, 1 / 3., 0.5, 0.75, 1,
                                     1.5,     2,       3,       4,     6,    8,      12,  16 };

struct _RpViewport {
  GObject parent_instance;
  GtkWidget *widget; /* owns the viewport */
  GSimpleActionGroup *actions;
  graphene_rect_t bounds;
  double max_fit;
  gboolean fitted;
  double zoom;
  double x, y; /* the world's origin in the widget */
  int width, height;
  double pointer_x, pointer_y;
  double dragged_x, dragged_y;
  double pinch_zoom; /* the zoom when a pinch began */
};

G_DEFINE_FINAL_TYPE(RpViewport, rp_viewport, G_TYPE_OBJECT)

static guint changed_signal;

static double
clamp_zoom(double zoom)
{
  return CLAMP(zoom, zoom_steps[0], zoom_steps[G_N_ELEMENTS(zoom_steps) - 1]);
}

static double
keep_in_view(double origin, double start, double length, int room)
{
  return fmax(MIN_IN_VIEW - start - length, fmin(origin, room - MIN_IN_VIEW - start));
}

static void
show(RpViewport *self, double zoom, double x, double y)
{
  const graphene_rect_t *bounds = &self->bounds;

  self->zoom = zoom;
  self->x = keep_in_view(x, bounds->origin.x * zoom, bounds->size.width * zoom, self->width);
  self->y = keep_in_view(y, bounds->origin.y * zoom, bounds->size.height * zoom, self->height);
  gtk_widget_queue_draw(self->widget);
  g_signal_emit(self, changed_signal, 0);
}

static void
zoom_about(RpViewport *self, double zoom, double x, double y)
{
  double ratio = clamp_zoom(zoom) / self->zoom;

  self->fitted = FALSE;
  show(self, clamp_zoom(zoom), x - (x - self->x) * ratio, y - (y - self->y) * ratio);
}

static double
find_zoom_step(double zoom, int direction)
{
  guint last = G_N_ELEMENTS(zoom_steps) - 1;

  for (guint i = 0; i <= last; i++) {
    double step = zoom_steps[direction > 0 ? i : last - i];

    if ((step / zoom - 1) * direction > 0.01)
      return step;
  }
  return zoom;
}

void
rp_viewport_fit(RpViewport *self)
{
  double across = (self->width - 2 * MARGIN) / fmax(self->bounds.size.width, 1);
  double down = (self->height - 2 * MARGIN) / fmax(self->bounds.size.height, 1);
  double zoom = clamp_zoom(fmin(fmin(across, down), self->max_fit));
  graphene_point_t middle;

  if (zoom >= 2)
    zoom = floor(zoom);
  graphene_rect_get_center(&self->bounds, &middle);
  self->fitted = TRUE;
  show(self, zoom, self->width / 2.0 - middle.x * zoom, self->height / 2.0 - middle.y * zoom);
}

gboolean
rp_viewport_is_fitted(RpViewport *self)
{
  return self->fitted;
}

void
rp_viewport_set_bounds(RpViewport *self, const graphene_rect_t *bounds)
{
  if (graphene_rect_equal(&self->bounds, bounds))
    return;
  self->bounds = *bounds;
  if (self->fitted)
    rp_viewport_fit(self);
}

double
rp_viewport_get_zoom(RpViewport *self)
{
  return self->zoom;
}

void
rp_viewport_set_zoom(RpViewport *self, double zoom)
{
  zoom_about(self, zoom, self->width / 2.0, self->height / 2.0);
}

void
rp_viewport_pan(RpViewport *self, double dx, double dy)
{
  self->fitted = FALSE;
  show(self, self->zoom, self->x + dx, self->y + dy);
}

graphene_point_t
rp_viewport_to_world(RpViewport *self, double x, double y)
{
  return GRAPHENE_POINT_INIT((x - round(self->x)) / self->zoom, (y - round(self->y)) / self->zoom);
}

graphene_point_t
rp_viewport_to_widget(RpViewport *self, double x, double y)
{
  return GRAPHENE_POINT_INIT(round(self->x) + x * self->zoom, round(self->y) + y * self->zoom);
}

graphene_rect_t
rp_viewport_get_visible(RpViewport *self)
{
  graphene_point_t corner = rp_viewport_to_world(self, 0, 0);

  return GRAPHENE_RECT_INIT(corner.x, corner.y, self->width / self->zoom,
                            self->height / self->zoom);
}

void
rp_viewport_transform(RpViewport *self, cairo_t *cr)
{
  cairo_translate(cr, round(self->x), round(self->y));
  cairo_scale(cr, self->zoom, self->zoom);
}

GActionGroup *
rp_viewport_get_actions(RpViewport *self)
{
  return G_ACTION_GROUP(self->actions);
}

static void
on_resize(RpViewport *self, int width, int height)
{
  double dx = (width - self->width) / 2.0;
  double dy = (height - self->height) / 2.0;

  self->width = width;
  self->height = height;
  if (self->fitted)
    rp_viewport_fit(self);
  else
    rp_viewport_pan(self, dx, dy);
}

static void
on_motion(RpViewport *self, double x, double y)
{
  self->pointer_x = x;
  self->pointer_y = y;
}

static gboolean
on_scroll(RpViewport *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  double x = self->pointer_x, y = self->pointer_y;

  if (gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL) {
    if (fabs(dy) >= 1)
      zoom_about(self, find_zoom_step(self->zoom, dy < 0 ? 1 : -1), x, y);
    else if (dy != 0)
      zoom_about(self, self->zoom * exp2(-dy / 2), x, y);
  } else if (state & GDK_CONTROL_MASK) {
    zoom_about(self, self->zoom * exp2(-dy / PINCH_PIXELS), x, y);
  } else {
    rp_viewport_pan(self, -dx, -dy);
  }
  return GDK_EVENT_STOP;
}

static void
on_drag_begin(RpViewport *self)
{
  self->dragged_x = self->dragged_y = 0;
}

static void
on_drag_update(RpViewport *self, double x, double y)
{
  rp_viewport_pan(self, x - self->dragged_x, y - self->dragged_y);
  self->dragged_x = x;
  self->dragged_y = y;
}

static void
on_pinch_begin(RpViewport *self)
{
  self->pinch_zoom = self->zoom;
}

static void
on_pinch(RpViewport *self, double scale, GtkGesture *gesture)
{
  double x, y;

  if (gtk_gesture_get_bounding_box_center(gesture, &x, &y))
    zoom_about(self, self->pinch_zoom * scale, x, y);
}

static void
activate_zoom_in(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rp_viewport_set_zoom(self, find_zoom_step(rp_viewport_get_zoom(self), 1));
}

static void
activate_zoom_out(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rp_viewport_set_zoom(self, find_zoom_step(rp_viewport_get_zoom(self), -1));
}

static void
activate_fit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rp_viewport_fit(self);
}

static void
activate_actual_size(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rp_viewport_set_zoom(self, 1);
}

static void
add_actions(RpViewport *self)
{
  static const GActionEntry entries[] = {
    { "zoom-in", activate_zoom_in },
    { "zoom-out", activate_zoom_out },
    { "fit", activate_fit },
    { "actual-size", activate_actual_size },
  };
  static const char *const triggers[] = { "plus|equal|KP_Add", "minus|KP_Subtract", "0", "1" };
  GtkEventController *shortcuts = gtk_shortcut_controller_new();

  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  for (guint i = 0; i < G_N_ELEMENTS(entries); i++) {
    g_autofree char *name = g_strconcat("view.", entries[i].name, NULL);

    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(triggers[i]),
                         gtk_named_action_new(name)));
  }
  gtk_widget_insert_action_group(self->widget, "view", G_ACTION_GROUP(self->actions));
  gtk_widget_add_controller(self->widget, shortcuts);
}

static void
listen(RpViewport *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object(instance, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
add_gestures(RpViewport *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkGesture *pinch = gtk_gesture_zoom_new();

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), GDK_BUTTON_MIDDLE);
  listen(self, motion, "enter", G_CALLBACK(on_motion));
  listen(self, motion, "motion", G_CALLBACK(on_motion));
  listen(self, scroll, "scroll", G_CALLBACK(on_scroll));
  listen(self, drag, "drag-begin", G_CALLBACK(on_drag_begin));
  listen(self, drag, "drag-update", G_CALLBACK(on_drag_update));
  listen(self, pinch, "begin", G_CALLBACK(on_pinch_begin));
  listen(self, pinch, "scale-changed", G_CALLBACK(on_pinch));
  gtk_widget_add_controller(self->widget, motion);
  gtk_widget_add_controller(self->widget, scroll);
  gtk_widget_add_controller(self->widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(self->widget, GTK_EVENT_CONTROLLER(pinch));
}

RpViewport *
rp_viewport_attach(GtkDrawingArea *area, double max_fit)
{
  RpViewport *self = g_object_new(RP_TYPE_VIEWPORT, NULL);

  self->widget = GTK_WIDGET(area);
  self->max_fit = max_fit;
  g_object_set_data_full(G_OBJECT(area), "rp-viewport", self, g_object_unref);
  listen(self, area, "resize", G_CALLBACK(on_resize));
  add_actions(self);
  add_gestures(self);
  return self;
}

static void
rp_viewport_finalize(GObject *object)
{
  g_object_unref(RP_VIEWPORT(object)->actions);
  G_OBJECT_CLASS(rp_viewport_parent_class)->finalize(object);
}

static void
rp_viewport_class_init(RpViewportClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_viewport_finalize;
  changed_signal = g_signal_new("changed", RP_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
rp_viewport_init(RpViewport *self)
{
  self->actions = g_simple_action_group_new();
  self->fitted = TRUE;
  self->zoom = 1;
}
