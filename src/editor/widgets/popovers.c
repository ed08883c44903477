#include "editor/widgets/popovers.h"

#include "editor/widgets/widget.h"

#define DEAF_KEY "rp-deaf"
#define BUBBLE_KEY "rp-bubble"
#define BUBBLE_CHARS 36

static gboolean
close_if_orphaned(gpointer popover)
{
  if (!gtk_widget_get_mapped(popover))
    gtk_widget_set_visible(popover, FALSE);
  return G_SOURCE_REMOVE;
}

/* While a window is laid out in every frame, as during playback, GTK 4.8 goes on making up motion
 * for the popover that had the pointer. Clicks on what that covered would go to it, unseen. */
static void
set_deaf(GtkWidget *popover, gboolean is_deaf)
{
  GObject *surface = G_OBJECT(gtk_native_get_surface(GTK_NATIVE(popover)));

  if (surface == NULL || is_deaf == (g_object_get_data(surface, DEAF_KEY) != NULL))
    return;
  g_object_set_data(surface, DEAF_KEY, GINT_TO_POINTER(is_deaf));
  (is_deaf ? g_signal_handlers_block_matched : g_signal_handlers_unblock_matched)(
      surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, g_signal_lookup("event", GDK_TYPE_SURFACE),
      0, NULL, NULL, popover);
}

static gboolean
on_any_map(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object(values);

  if (GTK_IS_POPOVER(widget))
    set_deaf(widget, FALSE);
  return TRUE;
}

/* Those who hear of the closing may remove widgets, so it waits until GTK is done with these. */
static gboolean
on_any_unmap(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object(values);

  if (!GTK_IS_POPOVER(widget))
    return TRUE;
  set_deaf(widget, TRUE);
  if (gtk_widget_get_visible(widget))
    g_idle_add_full(G_PRIORITY_HIGH, close_if_orphaned, g_object_ref(widget), g_object_unref);
  return TRUE;
}

void
rp_popovers_guard(void)
{
  g_type_class_ref(GTK_TYPE_POPOVER);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_POPOVER), 0, on_any_map, NULL, NULL);
  g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_POPOVER), 0, on_any_unmap, NULL,
                             NULL);
}

void
rp_popover_open_at(GtkPopover *popover, GtkWidget *widget, double x, double y)
{
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(popover));

  gtk_widget_translate_coordinates(widget, parent, x, y, &x, &y);
  /* The keyboard may be on a row that has scrolled out of sight, and off the screen. */
  x = CLAMP(x, 0, gtk_widget_get_width(parent));
  y = CLAMP(y, 0, gtk_widget_get_height(parent));
  gtk_popover_set_pointing_to(popover, &(GdkRectangle){ (int)x, (int)y, 1, 1 });
  gtk_popover_popup(popover);
}

static void
remove_bubble(GtkWidget *widget)
{
  g_object_set_data(G_OBJECT(widget), BUBBLE_KEY, NULL);
}

static void
on_focus_moved(GtkWidget *bubble, GParamSpec *property, GtkWindow *window)
{
  GtkWidget *widget = gtk_widget_get_parent(bubble);

  if (!rp_widget_contains_focus(widget) || !gtk_window_is_active(window))
    remove_bubble(widget);
}

static void
on_parent_unrealized(GtkWidget *widget, GtkWidget *bubble)
{
  remove_bubble(widget);
}

static void
drop_bubble(gpointer bubble)
{
  g_signal_handlers_disconnect_by_data(gtk_widget_get_parent(bubble), bubble);
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(bubble), bubble);
  gtk_widget_set_visible(bubble, FALSE);
  gtk_widget_unparent(bubble);
}

static GtkPopover *
add_bubble(GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root(widget);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "max-width-chars", BUBBLE_CHARS, "xalign", 0.0, NULL);
  GtkWidget *bubble =
      g_object_new(GTK_TYPE_POPOVER, "child", label, "autohide", FALSE, "has-arrow", FALSE,
                   "can-focus", FALSE, "can-target", FALSE, "position", GTK_POS_TOP, NULL);

  gtk_widget_add_css_class(bubble, "bubble");
  gtk_widget_set_parent(bubble, widget);
  g_object_set_data_full(G_OBJECT(widget), BUBBLE_KEY, bubble, drop_bubble);
  g_signal_connect(widget, "unrealize", G_CALLBACK(on_parent_unrealized), bubble);
  g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), bubble);
  g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_focus_moved), bubble);
  return GTK_POPOVER(bubble);
}

void
rp_bubble_set(GtkWidget *widget, const graphene_rect_t *place, const char *text)
{
  GtkPopover *bubble = g_object_get_data(G_OBJECT(widget), BUBBLE_KEY);

  if (text == NULL || !gtk_widget_get_mapped(widget) || !rp_widget_contains_focus(widget)) {
    remove_bubble(widget);
    return;
  }
  if (bubble == NULL)
    bubble = add_bubble(widget);
  gtk_label_set_text(GTK_LABEL(gtk_popover_get_child(bubble)), text);
  if (place != NULL)
    gtk_popover_set_pointing_to(bubble,
                                &(GdkRectangle){ (int)place->origin.x, (int)place->origin.y,
                                                 (int)place->size.width, (int)place->size.height });
  gtk_popover_popup(bubble);
}
