/* The longest that the window's thread goes without looking for input while files come in and go
 * out, for a battle of the usual size and of ten and a hundred times that. */
#include "editor/pane.h"
#include "support/driver.h"
#include "support/stalls.h"

#define N_SKILLS 200
#define N_UNITS 12
/* Long lists go on filling for a moment. */
#define AFTERMATH_US 400000

extern const RpFeature rp_reports_feature;

static const int sizes[] = { 1000, 10000, 100000 };

static const char project[] = RP_JSON({
  "riposte" : 1,
  "battles" : {
    "duel" : {
      "cast" : {
        "1" : { "stats" : { "hp" : 1000000000 } },
        "2" : { "side" : "right", "stats" : { "hp" : 1000000000 } }
      }
    }
  }
});

static const char *
write_report(int n_actions)
{
  g_autoptr(GString) json = g_string_new("{\"units\": [");

  for (int i = 0; i < N_UNITS; i++)
    g_string_append_printf(json, "{\"uid\": %d, \"hero\": %d, \"team\": %d, \"hp\": 1000000000},",
                           i + 1, 100 + i, i % 2);
  g_string_append(json, "], \"actions\": [");
  for (int i = 0; i < n_actions; i++)
    g_string_append_printf(
        json, "{\"caster\": %d, \"skill\": %d, \"effects\": [{\"target\": %d, \"damage\": %d}]},\n",
        i % N_UNITS + 1, i % N_SKILLS, (i + 1) % N_UNITS + 1, 1 + i % 499);
  return rp_test_write("report.json", g_string_append(json, "]}")->str);
}

static const char *
write_table(int n_commands)
{
  g_autoptr(GString) table = g_string_new("attacker,target,hurt\n");

  for (int i = 0; i < n_commands; i++)
    g_string_append_printf(table, "%d,%d,%d\n", i % 2 + 1, 2 - i % 2, 1 + i % 499);
  return rp_test_write("commands.csv", table->str);
}

static void
begin_timing(void)
{
  rp_driver_wait_for_calm();
  rp_stalls_start();
}

static void
end_timing(int size, const char *what)
{
  gint64 end = g_get_monotonic_time() + AFTERMATH_US;

  rp_wait_until(g_get_monotonic_time() > end);
  rp_driver_wait_for_calm();
  g_test_message("%6d commands, %s: longest stall %.1f ms", size, what, rp_stalls_get_longest());
}

/* Returns the button that accepts the dialog, once it does. Looking for a widget is not the
 * window's work, so it is done only once. */
static GtkWidget *
time_drop(GtkWindow *window, const char *path, const char *accept, int size, const char *what)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GtkWidget *button;

  begin_timing();
  rp_reports_feature.drop(window, rp_driver_get_session(), &(GSList){ file });
  rp_wait_until(!gtk_window_is_active(window));
  button = rp_find(accept);
  rp_wait_until(gtk_widget_is_sensitive(button));
  end_timing(size, what);
  return button;
}

static void
time_click(GtkWidget *widget, int size, const char *what)
{
  begin_timing();
  rp_click_widget(widget);
  end_timing(size, what);
}

static void
time_report(GtkWindow *window, int size)
{
  GtkWidget *accept = time_drop(window, write_report(size), "Save and Play", size, "show a report");
  GtkWidget *choice;

  time_click(rp_find("Codes"), size, "list its codes");
  rp_click("Moves: 1");
  choice = rp_find("ranged-shot");
  begin_timing();
  rp_click_widget(choice);
  rp_wait_until(gtk_widget_is_sensitive(accept));
  end_timing(size, "map one");
  time_click(accept, size, "play it");
}

static void
time_export(GtkWindow *window, int size)
{
  const char *manifest = rp_test_path("game/riposte-export.json");

  begin_timing();
  gtk_widget_activate_action(GTK_WIDGET(window), "export.folder", NULL);
  rp_choose_file(rp_test_path("game"));
  rp_wait_until(g_file_test(manifest, G_FILE_TEST_EXISTS));
  end_timing(size, "export the game's folder");
}

/* The size is the last part of the test's path. */
static void
time_transfers(void)
{
  int size = (int)g_ascii_strtoll(strrchr(g_test_get_path(), '/') + 1, NULL, 10);
  GtkWindow *window = rp_driver_open_text(project);

  time_click(time_drop(window, write_table(size), "Import", size, "show a table"), size,
             "import it");
  time_export(window, size);
  time_report(window, size);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autofree char *path = g_strdup_printf("/transfers/%d", sizes[i]);

    rp_driver_add(path, time_transfers);
  }
  return rp_driver_run();
}
