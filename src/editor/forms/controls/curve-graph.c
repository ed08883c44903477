#include "editor/forms/controls/curve-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "runtime/state/curve.h"

#define MARGIN 10
#define KEY_RADIUS 4.5
#define REACH 10 /* of the pointer, around a key */
#define DRAG_THRESHOLD 3
#define N_SAMPLES 100
#define EASING_ROOM 30
/* The whole numbers that a curve is sampled in would show as stairs. */
#define FINE 16

/* Where a curve is drawn, and the values at the bottom and the top. */
typedef struct {
  double x, y, width, height;
  int low, high;
} Plot;

struct _RpCurveGraph {
  GtkDrawingArea parent_instance;
  RpSlot *slot;
  RpCurve curve;
  int selected;
  int low, high;            /* the values on show, which a drag does not change */
  gboolean is_pressed;      /* on a key */
  gboolean is_dragging;     /* and has left the place */
  RpCurveKeyRecord grabbed; /* the selected key as it was then */
};

G_DEFINE_FINAL_TYPE(RpCurveGraph, rp_curve_graph, GTK_TYPE_DRAWING_AREA)

/* Drawing */

static graphene_point_t
place(const Plot *plot, double at, double value)
{
  return GRAPHENE_POINT_INIT(plot->x + plot->width * at / 100,
                             plot->y + plot->height * (plot->high - value) /
                                           MAX(plot->high - plot->low, 1));
}

static void
take_in(const RpCurve *curve, int *low, int *high)
{
  for (int i = 0; i < curve->n_keys; i++) {
    *low = MIN(*low, curve->keys[i].value);
    *high = MAX(*high, curve->keys[i].value);
  }
}

static void
trace(cairo_t *cr, const Plot *plot, RpCurve curve)
{
  for (int i = 0; i < curve.n_keys; i++)
    curve.keys[i].value *= FINE;
  for (int i = 0; i <= N_SAMPLES; i++) {
    graphene_point_t point =
        place(plot, 100.0 * i / N_SAMPLES,
              (double)rp_curve_sample(curve.keys, curve.n_keys, i, N_SAMPLES) / FINE);

    cairo_line_to(cr, point.x, point.y);
  }
}

static void
use_color(cairo_t *cr, gpointer widget, gboolean is_accent, double alpha)
{
  GtkStyleContext *style = gtk_widget_get_style_context(widget);
  GdkRGBA color;

  gtk_style_context_get_color(style, &color);
  if (is_accent)
    gtk_style_context_lookup_color(style, "accent_color", &color);
  cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha * alpha);
}

static void
draw_icon(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer curve)
{
  Plot plot = { 1, 3, width - 2, height - 5 };

  take_in(curve, &plot.low, &plot.high);
  trace(cr, &plot, *(RpCurve *)curve);
  use_color(cr, area, FALSE, 1);
  cairo_set_line_width(cr, 1.5);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

void
rp_curve_icon_set_curve(GtkWidget *icon, const RpCurve *curve)
{
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_icon, g_memdup2(curve, sizeof *curve),
                                 g_free);
}

GtkWidget *
rp_curve_icon_new(const RpCurve *curve)
{
  GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 20, "content-height", 16,
                                 "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  rp_curve_icon_set_curve(icon, curve);
  return icon;
}

static Plot
get_plot(RpCurveGraph *self)
{
  return (Plot){ MARGIN,
                 MARGIN,
                 MAX(gtk_widget_get_width(GTK_WIDGET(self)) - 2 * MARGIN, 1),
                 MAX(gtk_widget_get_height(GTK_WIDGET(self)) - 2 * MARGIN, 1),
                 self->low,
                 self->high };
}

static void
draw_level(RpCurveGraph *self, cairo_t *cr, const Plot *plot, int value)
{
  g_autofree char *text = g_strdup_printf("<small>%d</small>", value);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
  double y = floor(place(plot, 0, value).y);
  int height;

  pango_layout_set_markup(layout, text, -1);
  pango_layout_get_pixel_size(layout, NULL, &height);
  use_color(cr, self, FALSE, 0.15);
  cairo_rectangle(cr, plot->x, y, plot->width, 1);
  cairo_fill(cr);
  use_color(cr, self, FALSE, 0.55);
  cairo_move_to(cr, plot->x + 6, value == plot->low ? y - height : y + 1);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RpCurveGraph *self = RP_CURVE_GRAPH(area);
  Plot plot = get_plot(self);
  gboolean is_easing = rp_field_is_easing(rp_slot_get_field(self->slot));

  use_color(cr, self, FALSE, 0.08);
  for (int at = 0; at <= 100; at += 25)
    cairo_rectangle(cr, floor(place(&plot, at, 0).x), plot.y, 1, plot.height);
  cairo_fill(cr);
  for (int half = 0; half <= 2; half++)
    draw_level(self, cr, &plot,
               is_easing ? 50 * half : plot.low + (plot.high - plot.low) * half / 2);
  use_color(cr, self, TRUE, 1);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  trace(cr, &plot, self->curve);
  cairo_stroke(cr);
  for (int i = 0; i < self->curve.n_keys; i++) {
    graphene_point_t point = place(&plot, self->curve.keys[i].at, self->curve.keys[i].value);

    use_color(cr, self, i == self->selected, 1);
    cairo_arc(cr, point.x, point.y, i == self->selected ? 1.4 * KEY_RADIUS : KEY_RADIUS, 0,
              2 * G_PI);
    cairo_fill(cr);
  }
}

/* Following the slot */

/* Shows as much again above the default as below it; for an angle, half a turn each way; and for an
 * easing, some room past its ends. */
static void
frame_values(RpCurveGraph *self)
{
  const RpField *field = rp_slot_get_field(self->slot);

  self->high = (int)MIN(field->max, field->fallback > 0 ? 2 * field->fallback : 180);
  self->low = (int)MAX(field->min, -self->high);
  if (rp_field_is_easing(field)) {
    self->low = -EASING_ROOM;
    self->high = 100 + EASING_ROOM;
  }
  take_in(&self->curve, &self->low, &self->high);
}

static void
select_key(RpCurveGraph *self, int index)
{
  g_autofree char *description = NULL;

  self->selected = CLAMP(index, 0, self->curve.n_keys - 1);
  description =
      g_strdup_printf(_("Key %d of %d: %d at %d%%"), self->selected + 1, self->curve.n_keys,
                      self->curve.keys[self->selected].value, self->curve.keys[self->selected].at);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit_by_name(self, "changed");
}

static void
follow(RpCurveGraph *self)
{
  RpCurve *curve = &self->curve;

  *curve = rp_curve_from_node(rp_slot_get_field(self->slot), rp_slot_get_value(self->slot));
  if (curve->n_keys == 1)
    curve->keys[curve->n_keys++] = (RpCurveKeyRecord){ 100, curve->keys[0].value };
  if (!self->is_pressed)
    frame_values(self);
  select_key(self, self->selected);
}

void
rp_curve_graph_bind(RpCurveGraph *self, RpSlot *slot)
{
  self->slot = g_object_ref(slot);
  g_signal_connect_object(slot, "changed", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
  follow(self);
}

const RpCurve *
rp_curve_graph_get_curve(RpCurveGraph *self)
{
  return &self->curve;
}

int
rp_curve_graph_get_selected(RpCurveGraph *self)
{
  return self->selected;
}

/* Editing */

static void
commit(RpCurveGraph *self, const RpCurve *curve)
{
  rp_slot_set(self->slot, rp_curve_to_node(rp_slot_get_field(self->slot), curve));
}

gboolean
rp_curve_graph_is_key_fixed(RpCurveGraph *self)
{
  return rp_field_is_easing(rp_slot_get_field(self->slot)) &&
         (self->selected == 0 || self->selected == self->curve.n_keys - 1);
}

static int
clamp_value(RpCurveGraph *self, int value)
{
  const RpField *field = rp_slot_get_field(self->slot);

  return CLAMP(value, (int)field->min, (int)field->max);
}

void
rp_curve_graph_set_key(RpCurveGraph *self, RpCurveKeyRecord key)
{
  RpCurve curve = self->curve;
  int index = self->selected;

  key.at = CLAMP(key.at, index > 0 ? curve.keys[index - 1].at : 0,
                 index + 1 < curve.n_keys ? curve.keys[index + 1].at : 100);
  key.value = clamp_value(self, key.value);
  curve.keys[index].ease = key.ease;
  if (!rp_curve_graph_is_key_fixed(self))
    curve.keys[index] = key;
  if (memcmp(&curve.keys[index], &self->curve.keys[index], sizeof key) != 0)
    commit(self, &curve);
  select_key(self, index);
}

/* Returns whether there was room for it. */
static gboolean
insert_key(RpCurveGraph *self, int at, int value)
{
  RpCurve curve = self->curve;
  int index = curve.n_keys++;

  if (curve.n_keys > RP_CURVE_MAX_KEYS) {
    gtk_widget_error_bell(GTK_WIDGET(self));
    return FALSE;
  }
  if (rp_field_is_easing(rp_slot_get_field(self->slot)))
    at = MIN(at, 99);
  for (; index > 0 && curve.keys[index - 1].at > at; index--)
    curve.keys[index] = curve.keys[index - 1];
  curve.keys[index] = (RpCurveKeyRecord){ at, clamp_value(self, value) };
  commit(self, &curve);
  select_key(self, index);
  return TRUE;
}

/* On the curve, halfway to the next key, or from the last to the one before. */
static void
add_key(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpCurveGraph *self = RP_CURVE_GRAPH(widget);
  const RpCurve *curve = &self->curve;
  int first = MIN(self->selected, curve->n_keys - 2);
  int at = (curve->keys[first].at + curve->keys[first + 1].at) / 2;

  rp_slot_seal(self->slot);
  insert_key(self, at, rp_curve_sample(curve->keys, curve->n_keys, at, 100));
  rp_slot_seal(self->slot);
}

static void
remove_key(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpCurveGraph *self = RP_CURVE_GRAPH(widget);
  RpCurve curve = self->curve;

  if (rp_curve_graph_is_key_fixed(self)) {
    gtk_widget_error_bell(widget);
    return;
  }
  curve.n_keys--;
  for (int i = self->selected; i < curve.n_keys; i++)
    curve.keys[i] = curve.keys[i + 1];
  rp_slot_seal(self->slot);
  commit(self, &curve);
  rp_slot_seal(self->slot);
}

/* The key within reach of @pointer, or -1. */
static int
find_key(RpCurveGraph *self, graphene_point_t pointer)
{
  Plot plot = get_plot(self);
  float nearest = REACH;
  int found = -1;

  for (int i = 0; i < self->curve.n_keys; i++) {
    graphene_point_t point = place(&plot, self->curve.keys[i].at, self->curve.keys[i].value);
    float distance = graphene_point_distance(&point, &pointer, NULL, NULL);

    if (distance < nearest || (distance == nearest && i == self->selected)) {
      nearest = distance;
      found = i;
    }
  }
  return found;
}

static void
on_drag_begin(RpCurveGraph *self, double x, double y)
{
  Plot plot = get_plot(self);
  int index = find_key(self, GRAPHENE_POINT_INIT(x, y));
  int at = (int)lround(100 * (x - plot.x) / plot.width);
  int value = plot.high - (int)lround((plot.high - plot.low) * (y - plot.y) / plot.height);

  gtk_widget_grab_focus(GTK_WIDGET(self));
  rp_slot_seal(self->slot);
  self->is_pressed = TRUE;
  if (index >= 0)
    select_key(self, index);
  else
    self->is_pressed = insert_key(self, CLAMP(at, 0, 100), value);
  self->grabbed = self->curve.keys[self->selected];
}

static void
on_drag_update(RpCurveGraph *self, double dx, double dy)
{
  Plot plot = get_plot(self);
  RpCurveKeyRecord key = self->grabbed;

  self->is_dragging |= self->is_pressed && hypot(dx, dy) >= DRAG_THRESHOLD;
  key.at += (int)lround(100 * dx / plot.width);
  key.value -= (int)lround((plot.high - plot.low) * dy / plot.height);
  if (self->is_dragging)
    rp_curve_graph_set_key(self, key);
}

static void
on_drag_end(RpCurveGraph *self)
{
  self->is_pressed = self->is_dragging = FALSE;
  if (self->slot == NULL)
    return;
  rp_slot_seal(self->slot);
  follow(self);
}

static gboolean
on_key_pressed(RpCurveGraph *self, guint keyval, guint keycode, GdkModifierType state)
{
  RpCurveKeyRecord key = self->curve.keys[self->selected];
  int step = state & GDK_SHIFT_MASK ? 10 : 1;
  int across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int up = (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down);
  int onward = (keyval == GDK_KEY_Page_Down) - (keyval == GDK_KEY_Page_Up);

  if ((across == 0 && up == 0 && onward == 0) || state & (GDK_ALT_MASK | GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  if (onward != 0) {
    rp_slot_seal(self->slot);
    select_key(self, self->selected + onward);
  } else {
    key.at += across * step;
    key.value += up * step;
    rp_curve_graph_set_key(self, key);
  }
  return GDK_EVENT_STOP;
}

/* The object */

static void
rp_curve_graph_dispose(GObject *object)
{
  RpCurveGraph *self = RP_CURVE_GRAPH(object);

  g_clear_object(&self->slot);
  G_OBJECT_CLASS(rp_curve_graph_parent_class)->dispose(object);
}

static void
rp_curve_graph_class_init(RpCurveGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_curve_graph_dispose;
  g_signal_new("changed", RP_TYPE_CURVE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  gtk_widget_class_set_css_name(widget_class, "curve-graph");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_install_action(widget_class, "curve.add-key", NULL, add_key);
  gtk_widget_class_install_action(widget_class, "curve.remove-key", NULL, remove_key);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Insert, 0, "curve.add-key", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "curve.remove-key", NULL);
}

static void
rp_curve_graph_init(RpCurveGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}
