/* The application under test, and waiting for it. */
#include "support/driver-private.h"

#include "editor/app/application.h"
#include "editor/editor.h"
#include "editor/window/window.h"
#include "support/leaks.h"

#define PATIENCE_SECONDS 45
#define POLL_MS 10
/* A window that animates is never idle, so this many frames stand in for that. */
#define BUSY_FRAMES 2

static GtkApplication *application;

static gboolean
set_flag(gpointer flag)
{
  *(gboolean *)flag = TRUE;
  return G_SOURCE_CONTINUE;
}

gint64
rp_driver_get_deadline(void)
{
  const char *chosen = g_getenv("RIPOSTE_TEST_PATIENCE");
  gint64 seconds = chosen != NULL ? g_ascii_strtoll(chosen, NULL, 10) : PATIENCE_SECONDS;

  return g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
}

void
rp_driver_wait_once(gint64 deadline, const char *condition, const char *place)
{
  gboolean woken = FALSE;
  guint poll = g_timeout_add(POLL_MS, set_flag, &woken);

  g_main_context_iteration(NULL, TRUE);
  g_source_remove(poll);
  if (g_get_monotonic_time() > deadline) {
    g_autofree char *picture = g_strconcat(g_get_prgname(), "-failure.png", NULL);

    rp_screenshot(picture);
    rp_driver_print_names();
    g_error("%s: gave up waiting for %s; see %s", place, condition, picture);
  }
}

static guint
count_parents(GtkWindow *window)
{
  GtkWindow *parent = gtk_window_get_transient_for(window);

  return parent != NULL ? 1 + count_parents(parent) : 0;
}

static int
compare_depths(gconstpointer a, gconstpointer b)
{
  return (int)count_parents(*(GtkWindow *const *)b) - (int)count_parents(*(GtkWindow *const *)a);
}

GPtrArray *
rp_driver_list_windows(void)
{
  GListModel *toplevels = gtk_window_get_toplevels();
  GPtrArray *windows = g_ptr_array_new();

  for (guint i = g_list_model_get_n_items(toplevels); i-- > 0;) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(toplevels, i);

    if (gtk_widget_get_mapped(window))
      g_ptr_array_add(windows, window);
  }
  g_ptr_array_sort(windows, compare_depths);
  return windows;
}

static GtkWindow *
get_top_window(void)
{
  g_autoptr(GPtrArray) windows = rp_driver_list_windows();

  return windows->len > 0 ? windows->pdata[0] : NULL;
}

static gboolean
count_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer n_frames)
{
  ++*(guint *)n_frames;
  return G_SOURCE_CONTINUE;
}

/* Waits for one frame of @window, and then for the idle work that it leaves. */
static void
wait_for_frame(GtkWindow *top)
{
  g_autoptr(GtkWidget) window = g_object_ref(GTK_WIDGET(top));
  guint n_frames = 0;
  gboolean idle = FALSE;
  guint tick = gtk_widget_add_tick_callback(window, count_frame, &n_frames, NULL);
  guint source;

  rp_wait_until(n_frames > 0 || !gtk_widget_get_mapped(window));
  source = g_idle_add_full(G_PRIORITY_LOW, set_flag, &idle, NULL);
  rp_wait_until(idle || n_frames > BUSY_FRAMES);
  g_source_remove(source);
  gtk_widget_remove_tick_callback(window, tick);
}

static gboolean
settle_once(void)
{
  GtkWindow *window;

  rp_driver_drain_events();
  window = get_top_window();
  if (window != NULL)
    wait_for_frame(window);
  rp_driver_drain_events();
  return rp_driver_focus(get_top_window()) && window == get_top_window();
}

void
rp_driver_settle(void)
{
  rp_wait_until(settle_once());
}

/* GTK 4.8 can lose a motion event that it has made up after a layout. Riposte never keeps one. */
static gboolean
excuse_motion(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GdkEvent *event = g_value_peek_pointer(&values[1]);

  if (gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY)
    rp_leaks_excuse_block(event);
  /* The GdkDrop of one drag can be left behind too, once another has followed it. */
  if (gdk_event_get_event_type(event) == GDK_DRAG_MOTION)
    rp_leaks_excuse_block(gdk_dnd_event_get_drop(event));
  return TRUE;
}

void
rp_driver_init(int *argc, char ***argv)
{
  g_autoptr(GError) error = NULL;

  if (g_getenv("RIPOSTE_OWN_DISPLAY") == NULL)
    g_error("Window tests send real input. Run them by meson test, which gives them a display.");
  rp_test_init(argc, argv);
  rp_leaks_set_excused(TRUE);
  rp_editor_init();
  rp_driver_open_screen();
  rp_driver_install_input_method();
  rp_leaks_set_excused(FALSE);
  g_type_class_ref(GDK_TYPE_SURFACE);
  g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, excuse_motion, NULL,
                             NULL);
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
               FALSE, "gtk-long-press-time", 60000, "gtk-double-click-time", 60000,
               "gtk-recent-files-enabled", FALSE, NULL);
  application = rp_application_new();
  g_application_register(G_APPLICATION(application), NULL, &error);
  g_assert_no_error(error);
}

void
rp_driver_set_animated(gboolean animated)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", animated, NULL);
}

static void
run_and_clean_up(gconstpointer test)
{
  GListModel *toplevels = gtk_window_get_toplevels();

  ((GTestFunc)test)();
  rp_driver_cancel_chooser();
  while (g_list_model_get_n_items(toplevels) > 0) {
    g_autoptr(GtkWindow) window =
        g_list_model_get_item(toplevels, g_list_model_get_n_items(toplevels) - 1);

    gtk_window_destroy(window);
  }
  rp_driver_set_animated(FALSE);
  rp_driver_set_pinyin(FALSE);
  rp_driver_settle();
  rp_test_clear_home();
}

void
rp_driver_add(const char *path, GTestFunc test)
{
  g_test_add_data_func(path, (gconstpointer)test, run_and_clean_up);
}

int
rp_driver_run(void)
{
  return g_test_run();
}

GtkWindow *
rp_driver_open(const char *path)
{
  RpWindow *window = rp_window_new(application);
  g_autoptr(GFile) file = path != NULL ? g_file_new_for_path(path) : NULL;

  if (file != NULL)
    rp_window_open(window, file, RP_OPEN_FILE);
  else
    gtk_window_present(GTK_WINDOW(window));
  rp_wait_until(file == NULL || rp_window_get_session(window) != NULL);
  rp_driver_settle();
  return GTK_WINDOW(window);
}

GtkWindow *
rp_driver_open_text(const char *json)
{
  return rp_driver_open(rp_test_write("test.riposte.json", json));
}

static RpSession *
peek_session(void)
{
  g_autoptr(GPtrArray) windows = rp_driver_list_windows();

  for (guint i = 0; i < windows->len; i++) {
    if (RP_IS_WINDOW(windows->pdata[i]))
      return rp_window_get_session(windows->pdata[i]);
  }
  return NULL;
}

static gboolean
is_calm(RpSession *session)
{
  return session == NULL ||
         (rp_session_is_checked(session) && rp_player_is_current(rp_session_get_player(session)));
}

void
rp_driver_wait_for_calm(void)
{
  rp_wait_until(is_calm(peek_session()));
  rp_driver_settle();
}

RpSession *
rp_driver_get_session(void)
{
  rp_wait_until(peek_session() != NULL);
  return peek_session();
}

RpNode *
rp_driver_lookup(const char *path)
{
  return rp_path_lookup(rp_session_get_root(rp_driver_get_session()), path);
}

RpPlayback *
rp_driver_wait_for_playback(void)
{
  RpPlayer *player = rp_session_get_player(rp_driver_get_session());

  rp_wait_until(rp_player_is_current(player));
  return rp_player_get_playback(player);
}
