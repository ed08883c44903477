#include "editor/widgets/steady-box.h"

#define POINTER_KEY "rp-steady-pointer"

struct _RpSteadyBox {
  AdwBin parent_instance;
  GtkEventController *pointer; /* that of the scrolled window, while this is mapped within one */
  int height;                  /* as last laid out; -1 if that need not hold */
  gboolean is_held;
};

G_DEFINE_FINAL_TYPE(RpSteadyBox, rp_steady_box, ADW_TYPE_BIN)

/* Growing moves only what lies below. Shrinking may make the form scroll back too. */
static gboolean
must_hold(RpSteadyBox *self, int wanted)
{
  graphene_point_t top;

  if (self->pointer == NULL || self->height < 0 || wanted == self->height ||
      !gtk_event_controller_motion_contains_pointer(GTK_EVENT_CONTROLLER_MOTION(self->pointer)))
    return FALSE;
  return wanted < self->height ||
         !gtk_widget_compute_point(GTK_WIDGET(self), gtk_event_controller_get_widget(self->pointer),
                                   graphene_point_zero(), &top) ||
         GPOINTER_TO_INT(g_object_get_data(G_OBJECT(self->pointer), "y")) >= top.y;
}

static void
rp_steady_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  RpSteadyBox *self = RP_STEADY_BOX(widget);
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;

  gtk_widget_measure(adw_bin_get_child(ADW_BIN(self)), orientation, is_height ? for_size : -1,
                     minimum, natural, NULL, NULL);
  if (is_height && must_hold(self, *natural))
    *minimum = *natural = self->height;
}

static void
rp_steady_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  RpSteadyBox *self = RP_STEADY_BOX(widget);
  GtkWidget *child = adw_bin_get_child(ADW_BIN(self));
  int wanted;

  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &wanted, NULL, NULL);
  gtk_widget_allocate(child, width, wanted, -1, NULL);
  self->height = height;
  self->is_held = wanted != height;
}

static GtkSizeRequestMode
rp_steady_box_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
rp_steady_boxes_release(GtkWidget *form)
{
  if (RP_IS_STEADY_BOX(form)) {
    RP_STEADY_BOX(form)->height = -1;
    if (RP_STEADY_BOX(form)->is_held)
      gtk_widget_queue_resize(form);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(form); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    rp_steady_boxes_release(child);
}

static void
reconsider(RpSteadyBox *self)
{
  if (self->is_held)
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void
note_pointer(GObject *pointer, double x, double y)
{
  g_object_set_data(pointer, "y", GINT_TO_POINTER((int)y));
}

/* The boxes of one scrolled window share a controller. */
static GtkEventController *
obtain_pointer(GtkWidget *scroller)
{
  GtkEventController *pointer = g_object_get_data(G_OBJECT(scroller), POINTER_KEY);

  if (pointer != NULL)
    return pointer;
  pointer = gtk_event_controller_motion_new();
  gtk_event_controller_set_propagation_phase(pointer, GTK_PHASE_CAPTURE);
  g_signal_connect(pointer, "enter", G_CALLBACK(note_pointer), NULL);
  g_signal_connect(pointer, "motion", G_CALLBACK(note_pointer), NULL);
  g_object_set_data(G_OBJECT(scroller), POINTER_KEY, pointer);
  gtk_widget_add_controller(scroller, pointer);
  return pointer;
}

static void
rp_steady_box_map(GtkWidget *widget)
{
  RpSteadyBox *self = RP_STEADY_BOX(widget);
  GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);

  GTK_WIDGET_CLASS(rp_steady_box_parent_class)->map(widget);
  if (scroller == NULL)
    return;
  self->pointer = obtain_pointer(scroller);
  g_signal_connect_swapped(self->pointer, "motion", G_CALLBACK(reconsider), self);
  g_signal_connect_swapped(self->pointer, "leave", G_CALLBACK(reconsider), self);
}

static void
rp_steady_box_unmap(GtkWidget *widget)
{
  RpSteadyBox *self = RP_STEADY_BOX(widget);

  if (self->pointer != NULL)
    g_signal_handlers_disconnect_by_data(self->pointer, self);
  self->pointer = NULL;
  reconsider(self);
  GTK_WIDGET_CLASS(rp_steady_box_parent_class)->unmap(widget);
}

static void
rp_steady_box_class_init(RpSteadyBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->get_request_mode = rp_steady_box_get_request_mode;
  widget_class->measure = rp_steady_box_measure;
  widget_class->size_allocate = rp_steady_box_size_allocate;
  widget_class->map = rp_steady_box_map;
  widget_class->unmap = rp_steady_box_unmap;
}

static void
rp_steady_box_init(RpSteadyBox *self)
{
  self->height = -1;
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
