/* The X server that takes the input and shows the result. The editor is its client, with the driver
 * for a window manager, or else that of a Wayland compositor which fills its screen. */
#include "support/driver-private.h"

static Display *x_display;

static gboolean
is_on_wayland(void)
{
  return !GDK_IS_X11_DISPLAY(gdk_display_get_default());
}

static GLogWriterOutput
write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer start)
{
  for (gsize i = 0; i < n_fields; i++) {
    if (g_str_equal(fields[i].key, "MESSAGE") && g_str_has_prefix(fields[i].value, start))
      return G_LOG_WRITER_HANDLED;
  }
  return g_log_writer_default(level, fields, n_fields, NULL);
}

void
rp_driver_excuse_warning(const char *start)
{
  g_log_set_writer_func(write_log, (gpointer)start, NULL);
}

void
rp_driver_open_screen(void)
{
  x_display = is_on_wayland() ? XOpenDisplay(NULL)
                              : gdk_x11_display_get_xdisplay(gdk_display_get_default());
  /* GDK says once that Sway 1.7 lacks a protocol, and does without. */
  if (is_on_wayland())
    rp_driver_excuse_warning("Compositor doesn't support moving popups");
}

Display *
rp_driver_get_x_display(void)
{
  return x_display;
}

void
rp_driver_drain_events(void)
{
  XSync(rp_driver_get_x_display(), is_on_wayland());
  gdk_display_sync(gdk_display_get_default());
  /* A compositor may have answered that before it read its input. */
  if (is_on_wayland())
    gdk_display_sync(gdk_display_get_default());
  else
    rp_wait_until(XPending(rp_driver_get_x_display()) == 0);
}

gboolean
rp_driver_focus(GtkWindow *window)
{
  Window wanted, focus;
  int revert;

  if (window == NULL || gtk_window_is_active(window) || is_on_wayland())
    return TRUE;
  wanted = gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window)));
  XGetInputFocus(rp_driver_get_x_display(), &focus, &revert);
  if (focus == wanted)
    return TRUE;
  gdk_x11_display_error_trap_push(gdk_display_get_default());
  XSetInputFocus(rp_driver_get_x_display(), wanted, RevertToNone, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored(gdk_display_get_default());
  return FALSE;
}

/* Wayland tells no window where it is, but the compositors of the tests center each one. */
static graphene_point_t
locate_on_wayland(GdkSurface *surface, double x, double y)
{
  GtkNative *native = gtk_native_get_for_surface(surface);
  double scale = g_ascii_strtod(g_getenv("RIPOSTE_TEST_SCALE"), NULL);
  Screen *screen = DefaultScreenOfDisplay(rp_driver_get_x_display());
  double margin_x, margin_y;

  if (GDK_IS_POPUP(surface))
    return locate_on_wayland(gdk_popup_get_parent(GDK_POPUP(surface)),
                             x + gdk_popup_get_position_x(GDK_POPUP(surface)),
                             y + gdk_popup_get_position_y(GDK_POPUP(surface)));
  gtk_native_get_surface_transform(native, &margin_x, &margin_y);
  x -= margin_x + gtk_widget_get_width(GTK_WIDGET(native)) / 2.0;
  y -= margin_y + gtk_widget_get_height(GTK_WIDGET(native)) / 2.0;
  return GRAPHENE_POINT_INIT((float)(WidthOfScreen(screen) / 2.0 + x * scale),
                             (float)(HeightOfScreen(screen) / 2.0 + y * scale));
}

static graphene_point_t
locate_on_x(GdkSurface *surface, double x, double y)
{
  Display *display = rp_driver_get_x_display();
  int scale = gdk_surface_get_scale_factor(surface);
  int screen_x, screen_y;
  Window child;

  XTranslateCoordinates(display, gdk_x11_surface_get_xid(surface), DefaultRootWindow(display),
                        (int)(x * scale), (int)(y * scale), &screen_x, &screen_y, &child);
  return GRAPHENE_POINT_INIT((float)screen_x, (float)screen_y);
}

graphene_point_t
rp_driver_locate(GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native(widget);
  graphene_point_t point;
  double margin_x, margin_y;

  g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                         &GRAPHENE_POINT_INIT((float)x, (float)y), &point));
  gtk_native_get_surface_transform(native, &margin_x, &margin_y);
  return (is_on_wayland() ? locate_on_wayland : locate_on_x)(
      gtk_native_get_surface(native), point.x + margin_x, point.y + margin_y);
}

void
rp_screenshot(const char *path)
{
  Display *display = rp_driver_get_x_display();
  int width = DisplayWidth(display, DefaultScreen(display));
  int height = DisplayHeight(display, DefaultScreen(display));
  XImage *image =
      XGetImage(display, DefaultRootWindow(display), 0, 0, width, height, AllPlanes, ZPixmap);
  cairo_surface_t *surface = cairo_image_surface_create_for_data(
      (guchar *)image->data, CAIRO_FORMAT_RGB24, width, height, image->bytes_per_line);

  g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy(surface);
  XDestroyImage(image);
}
