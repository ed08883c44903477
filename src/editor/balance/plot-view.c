#include "editor/balance/plot-view.h"

#include <glib/gi18n.h>

#include "editor/balance/plot-painter.h"

struct _RpPlotView {
  GtkDrawingArea parent_instance;
  RpPlot *plot;
  int current; /* the mark under the pointer or the keyboard, or -1 */
};

G_DEFINE_FINAL_TYPE(RpPlotView, rp_plot_view, GTK_TYPE_DRAWING_AREA)

static guint picked_signal;

/* Borrows the mark at @index if it stands for any runs; otherwise returns NULL. */
static const RpPlotMark *
get_mark(RpPlotView *self, int index)
{
  const RpPlotMark *mark;

  if (self->plot == NULL || index < 0 || index >= (int)self->plot->marks->len)
    return NULL;
  mark = &g_array_index(self->plot->marks, RpPlotMark, index);
  return mark->runs.count > 0 ? mark : NULL;
}

static int
find_mark_at(RpPlotView *self, double x, double y)
{
  for (guint i = 0; self->plot != NULL && i < self->plot->marks->len; i++) {
    graphene_rect_t area = rp_plot_get_area(self->plot, GTK_WIDGET(self), i);

    if (graphene_rect_contains_point(&area, &GRAPHENE_POINT_INIT(x, y)))
      return (int)i;
  }
  return -1;
}

static void
set_current(RpPlotView *self, int index)
{
  const RpPlotMark *mark = get_mark(self, index);

  self->current = mark != NULL ? index : -1;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 mark != NULL ? mark->description : "", -1);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), mark != NULL ? "pointer" : NULL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
pick(RpPlotView *self)
{
  if (self->current >= 0)
    g_signal_emit(self, picked_signal, 0, self->current);
}

static void
on_motion(RpPlotView *self, double x, double y)
{
  int index = find_mark_at(self, x, y);

  if (index != self->current)
    set_current(self, index);
}

static void
on_leave(RpPlotView *self)
{
  set_current(self, -1);
}

static void
on_released(RpPlotView *self, int n_presses, double x, double y)
{
  on_motion(self, x, y);
  pick(self);
}

static void
scroll_to_current(RpPlotView *self)
{
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
  graphene_rect_t area = rp_plot_get_area(self->plot, GTK_WIDGET(self), self->current);

  if (GTK_IS_SCROLLABLE(parent))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(parent)), area.origin.y,
                              area.origin.y + area.size.height);
}

static void
step(RpPlotView *self, int direction)
{
  int n_marks = self->plot != NULL ? (int)self->plot->marks->len : 0;

  for (int i = self->current >= 0 ? self->current + direction : 0; i >= 0 && i < n_marks;
       i += self->current < 0 ? 1 : direction) {
    if (get_mark(self, i) != NULL) {
      set_current(self, i);
      scroll_to_current(self);
      return;
    }
  }
}

static gboolean
on_key_pressed(RpPlotView *self, guint key, guint code, GdkModifierType modifiers)
{
  int row = self->plot != NULL ? MAX((int)self->plot->columns->len, 1) : 1;

  if ((modifiers & gtk_accelerator_get_default_mod_mask()) != 0)
    return FALSE;
  if (key == GDK_KEY_Left || key == GDK_KEY_Up)
    step(self, key == GDK_KEY_Up ? -row : -1);
  else if (key == GDK_KEY_Right || key == GDK_KEY_Down)
    step(self, key == GDK_KEY_Down ? row : 1);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    pick(self);
  else
    return FALSE;
  return TRUE;
}

static gboolean
rp_plot_view_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
  RpPlotView *self = RP_PLOT_VIEW(widget);
  const RpPlotMark *mark = get_mark(self, by_keyboard ? self->current : find_mark_at(self, x, y));
  g_autofree char *text = NULL;

  if (mark == NULL)
    return FALSE;
  text = g_strconcat(mark->description, "\n", _("Click to watch one of these fights"), NULL);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  RpPlotView *self = RP_PLOT_VIEW(area);

  if (self->plot != NULL)
    rp_plot_paint(self->plot, GTK_WIDGET(self), cr, self->current);
}

void
rp_plot_view_set_plot(RpPlotView *self, RpPlot *plot)
{
  g_clear_pointer(&self->plot, rp_plot_free);
  self->plot = plot;
  if (plot->style == RP_PLOT_ROWS || plot->style == RP_PLOT_GRID)
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self), rp_plot_get_least_height(plot));
  set_current(self, self->current);
}

const RpPlot *
rp_plot_view_get_plot(RpPlotView *self)
{
  return self->plot;
}

static void
rp_plot_view_finalize(GObject *object)
{
  g_clear_pointer(&RP_PLOT_VIEW(object)->plot, rp_plot_free);
  G_OBJECT_CLASS(rp_plot_view_parent_class)->finalize(object);
}

static void
rp_plot_view_class_init(RpPlotViewClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_plot_view_finalize;
  GTK_WIDGET_CLASS(klass)->query_tooltip = rp_plot_view_query_tooltip;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "chart");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
  picked_signal = g_signal_new("picked", RP_TYPE_PLOT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rp_plot_view_init(RpPlotView *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkGesture *click = gtk_gesture_click_new();

  self->current = -1;
  g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_add_controller(widget, focus);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}
