/* Keys, clicks and drags, sent through the X server's test extension. */
#include "support/driver-private.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>

#define DRAG_STEPS 6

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

void
rp_press(const char *keys)
{
  g_auto(GStrv) accelerators = g_strsplit(keys, " ", -1);

  rp_driver_settle();
  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++) {
    GdkModifierType modifiers;
    guint symbol;

    if (!gtk_accelerator_parse(*accelerator, &symbol, &modifiers))
      g_error("“%s” is no accelerator", *accelerator);
    strike(symbol, modifiers);
    rp_driver_settle();
  }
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

static graphene_point_t
to_screen(GtkWidget *widget, double x, double y)
{
  Display *display = rp_driver_get_x_display();
  GtkNative *native = gtk_widget_get_native(widget);
  int scale = gtk_widget_get_scale_factor(widget);
  graphene_point_t point;
  double margin_x, margin_y;
  int screen_x, screen_y;
  Window child;

  g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                         &GRAPHENE_POINT_INIT((float)x, (float)y), &point));
  gtk_native_get_surface_transform(native, &margin_x, &margin_y);
  XTranslateCoordinates(display, gdk_x11_surface_get_xid(gtk_native_get_surface(native)),
                        DefaultRootWindow(display), (int)((point.x + margin_x) * scale),
                        (int)((point.y + margin_y) * scale), &screen_x, &screen_y, &child);
  return GRAPHENE_POINT_INIT((float)screen_x, (float)screen_y);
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
  /* Once a menu has closed, GTK needs more than one motion to learn what is under the pointer. */
  move_pointer(to_screen(widget, x + 1, y));
  move_pointer(to_screen(widget, x, y));
}

/* Whether presses count as one series must not depend on how fast the machine is. */
static void
expect_another_press(gboolean expected)
{
  g_object_set(gtk_settings_get_default(), "gtk-double-click-time", expected ? 60000 : 0, NULL);
}

void
rp_hold_button(guint button, gboolean down)
{
  expect_another_press(FALSE);
  XTestFakeButtonEvent(rp_driver_get_x_display(), button, down, CurrentTime);
  rp_driver_settle();
}

void
rp_click_at(GtkWidget *widget, double x, double y, guint button, guint n_presses)
{
  rp_point_at(widget, x, y);
  for (guint i = 1; i <= n_presses; i++) {
    expect_another_press(i < n_presses);
    XTestFakeButtonEvent(rp_driver_get_x_display(), button, TRUE, CurrentTime);
    XTestFakeButtonEvent(rp_driver_get_x_display(), button, FALSE, CurrentTime);
    rp_driver_settle();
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
rp_drag(GtkWidget *from, double from_x, double from_y, GtkWidget *to, double to_x, double to_y)
{
  graphene_point_t start = to_screen(from, from_x, from_y);
  graphene_point_t end = to_screen(to, to_x, to_y);
  gint64 pressed;

  rp_point_at(from, from_x, from_y);
  rp_hold_button(GDK_BUTTON_PRIMARY, TRUE);
  /* GTK takes motion for drag and drop only once the button has been down for a moment. */
  pressed = g_get_monotonic_time();
  rp_wait_until(g_get_monotonic_time() - pressed > 120 * G_TIME_SPAN_MILLISECOND);
  for (int i = 1; i <= DRAG_STEPS; i++) {
    graphene_point_t point;

    graphene_point_interpolate(&start, &end, (double)i / DRAG_STEPS, &point);
    move_pointer(point);
  }
  rp_hold_button(GDK_BUTTON_PRIMARY, FALSE);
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
