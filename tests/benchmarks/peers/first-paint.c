/* Usage: first-paint COMMAND...
 *
 * Starts a program on an X display that has no window manager, and ends it a second after its
 * window is first painted. Prints the milliseconds until that paint, then the milliseconds of CPU
 * and the resident MiB that the program had used at the end. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Only this corner of a window is read, so that watching takes little from the program. Toolkits
 * also map narrower windows for their own ends. */
#define CORNER_WIDTH 200
#define CORNER_HEIGHT 60
#define POLL_US 1000

static Window
wait_for_window(Display *display)
{
  for (;;) {
    XEvent event;
    XWindowAttributes window;

    XNextEvent(display, &event);
    if (event.type == MapNotify && XGetWindowAttributes(display, event.xmap.window, &window) &&
        window.width >= CORNER_WIDTH && window.height >= CORNER_HEIGHT)
      return event.xmap.window;
  }
}

/* A window is as black as the screen behind it until its program draws. */
static gboolean
is_painted(Display *display, Window window)
{
  XImage *corner =
      XGetImage(display, window, 0, 0, CORNER_WIDTH, CORNER_HEIGHT, AllPlanes, ZPixmap);
  unsigned long colors = 0;

  if (corner == NULL)
    return FALSE;
  for (int y = 0; y < CORNER_HEIGHT; y++)
    colors |= XGetPixel(corner, y * CORNER_WIDTH / CORNER_HEIGHT, y);
  XDestroyImage(corner);
  return (colors & 0xffffff) != 0;
}

static double
read_cpu_ms(const char *pid)
{
  clockid_t clock;
  struct timespec used;

  if (clock_getcpuclockid((pid_t)g_ascii_strtoll(pid, NULL, 10), &clock) != 0 ||
      clock_gettime(clock, &used) != 0)
    g_error("The program has ended");
  return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static double
read_resident_mib(const char *pid)
{
  g_autofree char *path = g_build_filename("/proc", pid, "status", NULL);
  g_autofree char *status = NULL;
  const char *line =
      g_file_get_contents(path, &status, NULL, NULL) ? strstr(status, "VmRSS:") : NULL;

  if (line == NULL)
    g_error("The program has ended");
  return g_ascii_strtod(line + strlen("VmRSS:"), NULL) / 1024;
}

static void
measure(Display *display, const char *const *command)
{
  g_autoptr(GError) error = NULL;
  gint64 start = g_get_monotonic_time();
  g_autoptr(GSubprocess) program =
      g_subprocess_newv(command, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error);

  g_assert_no_error(error);
  g_autofree char *pid = g_strdup(g_subprocess_get_identifier(program));
  Window window = wait_for_window(display);

  while (!is_painted(display, window))
    g_usleep(POLL_US);
  g_print("%.1f ", (double)(g_get_monotonic_time() - start) / 1000);

  g_usleep(G_USEC_PER_SEC);
  g_print("%.1f %.1f\n", read_cpu_ms(pid), read_resident_mib(pid));
  g_subprocess_force_exit(program);
  g_subprocess_wait(program, NULL, NULL);
}

/* A window may be gone by the time that it is asked about. */
static int
ignore_error(Display *display, XErrorEvent *event)
{
  return 0;
}

int
main(int argc, char **argv)
{
  Display *display = XOpenDisplay(NULL);

  if (display == NULL || argc < 2) {
    g_printerr("Usage: DISPLAY=:N first-paint COMMAND...\n");
    return EXIT_FAILURE;
  }
  XSetErrorHandler(ignore_error);
  XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
  XSync(display, False);
  measure(display, (const char *const *)argv + 1);
  XCloseDisplay(display);
  return EXIT_SUCCESS;
}
