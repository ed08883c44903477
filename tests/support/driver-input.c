/* Keys, clicks and drags, sent through the X server's test extension. */
#include "support/driver-private.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>

#define DRAG_STEPS 6
#define REPEAT_MS 30

static const struct {
  GdkModifierType mask;
  KeySym key;
} modifier_keys[] = {
  { GDK_CONTROL_MASK, GDK_KEY_Control_L },
  { GDK_SHIFT_MASK, GDK_KEY_Shift_L },
  { GDK_ALT_MASK, GDK_KEY_Alt_L },
};

static void
send_key(KeySym key, gboolean down)
{
  Display *display = rp_driver_get_x_display();

  XTestFakeKeyEvent(display, XKeysymToKeycode(display, key), down, CurrentTime);
}

static void
send_modifiers(GdkModifierType modifiers, gboolean down)
{
  for (guint i = 0; i < G_N_ELEMENTS(modifier_keys); i++) {
    if (modifiers & modifier_keys[i].mask)
      send_key(modifier_keys[i].key, down);
  }
}

/* Finds the key that gives @symbol, adding Shift to @modifiers if it needs that. A symbol that the
 * keyboard lacks is put on a spare key. */
static KeyCode
find_key(KeySym symbol, GdkModifierType *modifiers)
{
  Display *display = rp_driver_get_x_display();
  KeyCode code = XKeysymToKeycode(display, symbol);
  int spare, last;

  if (code != 0 && XkbKeycodeToKeysym(display, code, 0, 0) == symbol)
    return code;
  if (code != 0 && XkbKeycodeToKeysym(display, code, 0, 1) == symbol) {
    *modifiers |= GDK_SHIFT_MASK;
    return code;
  }
  XDisplayKeycodes(display, &spare, &last);
  rp_driver_settle();
  XChangeKeyboardMapping(display, spare, 2, (KeySym[]){ symbol, symbol }, 1);
  rp_driver_settle();
  return spare;
}

static void
strike(KeySym symbol, GdkModifierType modifiers)
{
  KeyCode code = find_key(symbol, &modifiers);

  send_modifiers(modifiers, TRUE);
  XTestFakeKeyEvent(rp_driver_get_x_display(), code, TRUE, CurrentTime);
  XTestFakeKeyEvent(rp_driver_get_x_display(), code, FALSE, CurrentTime);
  send_modifiers(modifiers, FALSE);
}

static KeySym
parse_accelerator(const char *accelerator, GdkModifierType *modifiers)
{
  guint symbol;

  if (!gtk_accelerator_parse(accelerator, &symbol, modifiers))
    g_error("“%s” is no accelerator", accelerator);
  return symbol;
}

static void
let_time_pass(guint ms)
{
  gint64 end = g_get_monotonic_time() + ms * G_TIME_SPAN_MILLISECOND;

  rp_wait_until(g_get_monotonic_time() > end);
}

void
rp_press(const char *keys)
{
  g_auto(GStrv) accelerators = g_strsplit(keys, " ", -1);

  rp_driver_settle();
  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++) {
    GdkModifierType modifiers;
    KeySym symbol = parse_accelerator(*accelerator, &modifiers);

    strike(symbol, modifiers);
    rp_driver_settle();
  }
}

void
rp_repeat_key(const char *accelerator, guint n_repeats)
{
  Display *display = rp_driver_get_x_display();
  GdkModifierType modifiers;
  KeySym symbol = parse_accelerator(accelerator, &modifiers);
  KeyCode code = find_key(symbol, &modifiers);
  guint delay, interval;

  rp_driver_settle();
  /* The server takes over the rate of the keyboard that was last used. */
  strike(GDK_KEY_Shift_R, 0);
  XkbGetAutoRepeatRate(display, XkbUseCoreKbd, &delay, &interval);
  XkbSetAutoRepeatRate(display, XkbUseCoreKbd, REPEAT_MS, REPEAT_MS);
  send_modifiers(modifiers, TRUE);
  XTestFakeKeyEvent(display, code, TRUE, CurrentTime);
  XFlush(display);
  let_time_pass(n_repeats * REPEAT_MS);
  XTestFakeKeyEvent(display, code, FALSE, CurrentTime);
  send_modifiers(modifiers, FALSE);
  XkbSetAutoRepeatRate(display, XkbUseCoreKbd, delay, interval);
  rp_driver_settle();
}

void
rp_type(const char *text)
{
  rp_driver_settle();
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
    strike(gdk_unicode_to_keyval(g_utf8_get_char(at)), 0);
  rp_driver_settle();
}

void
rp_hold_key(const char *key, gboolean down)
{
  send_key(gdk_keyval_from_name(key), down);
  rp_driver_settle();
}

static void
move_pointer(graphene_point_t point)
{
  XTestFakeMotionEvent(rp_driver_get_x_display(), -1, (int)point.x, (int)point.y, CurrentTime);
  rp_driver_settle();
}

void
rp_point_at(GtkWidget *widget, double x, double y)
{
  graphene_point_t point = rp_driver_locate(widget, x, y);

  /* Once a menu has closed, GTK needs more than one motion to learn what is under the pointer. */
  move_pointer(GRAPHENE_POINT_INIT(point.x + 1, point.y));
  move_pointer(point);
}

void
rp_hold_button(guint button, gboolean down)
{
  XTestFakeButtonEvent(rp_driver_get_x_display(), button, down, CurrentTime);
  rp_driver_settle();
}

static void
forget_presses(GtkWidget *widget)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_GESTURE_CLICK(controller))
      gtk_event_controller_reset(controller);
  }
}

/* Whether presses count as one series must not depend on how fast the machine is. So none ends
 * with time, and each is ended here before the next. */
static void
begin_series(GtkWidget *widget, double x, double y)
{
  g_autoptr(GtkWidget) surface = g_object_ref(GTK_WIDGET(gtk_widget_get_native(widget)));

  gtk_widget_translate_coordinates(widget, surface, x, y, &x, &y);
  rp_point_at(surface, x, y);
  for (GtkWidget *hit = gtk_widget_pick(surface, x, y, GTK_PICK_DEFAULT); hit != NULL;
       hit = gtk_widget_get_parent(hit))
    forget_presses(hit);
}

/* The window gets to act while the button is down, as it does under a finger. */
void
rp_click_at(GtkWidget *widget, double x, double y, guint button, guint n_presses)
{
  begin_series(widget, x, y);
  for (guint i = 0; i < n_presses; i++) {
    rp_hold_button(button, TRUE);
    rp_hold_button(button, FALSE);
  }
}

static void
reveal_range(GtkAdjustment *adjustment, double start, double length)
{
  double first = gtk_adjustment_get_value(adjustment) + start;

  gtk_adjustment_clamp_page(adjustment, first, first + length);
}

static void
scroll_to(GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (scroller == NULL || gtk_widget_get_native(scroller) != gtk_widget_get_native(widget) ||
      !gtk_widget_compute_bounds(widget, scroller, &bounds))
    return;
  reveal_range(gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(scroller)), bounds.origin.x,
               bounds.size.width);
  reveal_range(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), bounds.origin.y,
               bounds.size.height);
  rp_driver_settle();
}

void
rp_click_widget(GtkWidget *widget)
{
  g_autoptr(GtkWidget) held = g_object_ref(widget);

  rp_driver_wait_for_calm();
  rp_wait_until(gtk_widget_is_sensitive(held) && gtk_widget_get_width(held) > 0);
  scroll_to(held);
  rp_click_at(held, gtk_widget_get_width(held) / 2.0, gtk_widget_get_height(held) / 2.0,
              GDK_BUTTON_PRIMARY, 1);
}

void
rp_click(const char *name)
{
  rp_find(name);
  rp_driver_wait_for_calm();
  rp_click_widget(rp_find(name));
}

void
rp_drag_with(guint button, GtkWidget *from, double from_x, double from_y, GtkWidget *to,
             double to_x, double to_y)
{
  graphene_point_t start = rp_driver_locate(from, from_x, from_y);
  graphene_point_t end = rp_driver_locate(to, to_x, to_y);

  begin_series(from, from_x, from_y);
  rp_hold_button(button, TRUE);
  /* GTK takes motion for drag and drop only once the button has been down for a moment. */
  let_time_pass(120);
  for (int i = 1; i <= DRAG_STEPS; i++) {
    graphene_point_t point;

    graphene_point_interpolate(&start, &end, (double)i / DRAG_STEPS, &point);
    move_pointer(point);
  }
  rp_hold_button(button, FALSE);
}

void
rp_fill(const char *name, const char *text)
{
  GtkWidget *field = rp_find(name);
  GtkWidget *inner = rp_peek_in(field, GTK_TYPE_TEXT, NULL);

  rp_click_widget(inner != NULL ? inner : field);
  rp_press(*text != '\0' ? "<Control>a" : "<Control>a BackSpace");
  rp_type(text);
  rp_press("Return");
}

void
rp_choose(const char *name, const char *item)
{
  rp_click(name);
  rp_click_widget(rp_find_in(rp_find_in(NULL, GTK_TYPE_POPOVER, NULL), GTK_TYPE_WIDGET, item));
}

/* The probe keeps these from the editor. */
#define PROBE_KEY GDK_KEY_Pause
#define PROBE_BUTTON GDK_BUTTON_MIDDLE

static gboolean
catch_probe(GtkEventControllerLegacy *controller, GdkEvent *event, guint *n_caught)
{
  GdkEventType type = gdk_event_get_event_type(event);
  gboolean is_probe = type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE ||
                      type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE;

  *n_caught += is_probe;
  return is_probe;
}

/* The innermost open menu, or else the top window. */
static GtkWidget *
find_listener(const GPtrArray *widgets)
{
  g_autoptr(GPtrArray) windows = rp_driver_list_windows();
  GtkWidget *listener = windows->pdata[0];

  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget)) &&
        gtk_widget_is_ancestor(widget, listener))
      listener = widget;
  }
  return listener;
}

static gboolean
is_listening(GtkWidget *widget)
{
  g_autoptr(GPtrArray) widgets = rp_driver_list_widgets(NULL);

  return find_listener(widgets) == widget;
}

static void
assert_nothing_looks_pressed(const GPtrArray *widgets)
{
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_ACTIVE &&
        g_str_equal(gtk_widget_get_css_name(widget), "row"))
      g_error("A row of a %s still looks pressed",
              G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
  }
}

void
rp_assert_window_answers(void)
{
  Display *display = rp_driver_get_x_display();
  g_autoptr(GPtrArray) widgets = rp_driver_list_widgets(NULL);
  g_autoptr(GtkWidget) listener = g_object_ref(find_listener(widgets));
  GtkEventController *probe = gtk_event_controller_legacy_new();
  guint n_caught = 0;

  assert_nothing_looks_pressed(widgets);
  gtk_event_controller_set_propagation_phase(probe, GTK_PHASE_CAPTURE);
  g_signal_connect(probe, "event", G_CALLBACK(catch_probe), &n_caught);
  gtk_widget_add_controller(listener, probe);
  rp_point_at(listener, gtk_widget_get_width(listener) / 2.0, 20);
  XTestFakeButtonEvent(display, PROBE_BUTTON, TRUE, CurrentTime);
  XTestFakeButtonEvent(display, PROBE_BUTTON, FALSE, CurrentTime);
  strike(PROBE_KEY, 0);
  XFlush(display);
  /* A dialog that a worker brings up meanwhile takes the input, and shows that all is well. */
  rp_wait_until(n_caught == 4 || !is_listening(listener));
  gtk_widget_remove_controller(listener, probe);
}
