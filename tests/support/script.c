#include "support/script.h"

#include "editor/machines/graph.h"
#include "editor/sidebar/sidebar.h"
#include "editor/stage/stage-driver.h"
#include "editor/table/cells.h"
#include "editor/timeline/timeline.h"
#include "editor/widgets/widget.h"
#include "model/document/value.h"
#include "support/driver-private.h"

#define N_REPEATS 12

static GtkWidget *
get_window(void)
{
  return GTK_WIDGET(
      gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default())));
}

static int
read_int(const char *text)
{
  return (int)g_ascii_strtoll(text, NULL, 10);
}

/* Borrows what follows the first space. */
static const char *
skip_word(const char *text)
{
  return strchr(text, ' ') != NULL ? strchr(text, ' ') + 1 : "";
}

static char *
dup_word(const char *text)
{
  return g_strndup(text, strcspn(text, " "));
}

/* Spots */

typedef struct {
  GtkWidget *widget;
  double x, y;
} Spot;

static Spot
get_middle(GtkWidget *widget)
{
  return (Spot){ widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0 };
}

static Spot
locate_widget(const char *name)
{
  GtkWidget *widget = rp_find(name);

  return get_middle(GTK_IS_SPIN_BUTTON(widget) ? rp_find_in(widget, GTK_TYPE_TEXT, NULL) : widget);
}

static Spot
locate_corner(const char *name)
{
  GtkWidget *widget = rp_find(name);

  return (Spot){ widget, 30, gtk_widget_get_height(widget) - 16 };
}

static Spot
locate_in_sidebar(const char *name)
{
  return get_middle(rp_find_in(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), GTK_TYPE_LABEL, name));
}

static Spot
locate_cell(const char *text)
{
  Cell cell = find_cell(text);

  return (Spot){ cell.row, cell.x, cell.y };
}

/* "2 Crit" is the cell of the second row under that title. */
static Spot
locate_under_title(const char *row_and_title)
{
  GtkWidget *view = rp_find_in(NULL, RP_TYPE_ROW_VIEW, NULL);
  GtkWidget *header = GTK_WIDGET(rp_row_view_get_header(RP_ROW_VIEW(view)));
  Spot title = get_middle(rp_find_in(header, GTK_TYPE_LABEL, skip_word(row_and_title)));
  graphene_rect_t margin;

  g_assert_true(rp_row_view_get_bounds(RP_ROW_VIEW(view),
                                       (RpCellSpot){ read_int(row_and_title) - 1 }, &margin));
  gtk_widget_translate_coordinates(title.widget, view, title.x, 0, &title.x, NULL);
  return (Spot){ view, title.x, margin.origin.y + margin.size.height / 2 };
}

static Spot
locate_state(const char *name)
{
  GtkWidget *graph = rp_find_in(NULL, RP_TYPE_GRAPH, NULL);
  graphene_rect_t box;

  g_assert_true(rp_graph_get_state_bounds(RP_GRAPH(graph), name, &box));
  return (Spot){ graph, box.origin.x + box.size.width / 3, box.origin.y + box.size.height / 2 };
}

/* In the battle's pixels. */
static Spot
locate_on_stage(const char *x_and_y)
{
  graphene_point_t point =
      rp_sight_to_point(rp_get_sight(), read_int(x_and_y), read_int(skip_word(x_and_y)));

  return (Spot){ rp_get_sight()->widget, point.x, point.y };
}

static RpChart *
get_chart(void)
{
  return rp_timeline_get_chart(RP_TIMELINE(rp_find_in(NULL, RP_TYPE_TIMELINE, NULL)));
}

/* On the first line of the timeline. */
static Spot
locate_tick(const char *tick)
{
  const RpChart *chart = get_chart();

  return (Spot){ chart->widget, rp_chart_to_x(chart, read_int(tick)),
                 rp_chart_to_y(chart, 0) + RP_CHART_LINE / 2.0 };
}

static Spot
locate(const char *spot)
{
  static const struct {
    const char *kind;
    Spot (*locate)(const char *name);
  } kinds[] = {
    { "cell", locate_cell },      { "corner", locate_corner },      { "row", locate_under_title },
    { "stage", locate_on_stage }, { "sidebar", locate_in_sidebar }, { "state", locate_state },
    { "timeline", locate_tick },  { "widget", locate_widget },
  };
  g_autofree char *kind = dup_word(spot);

  rp_driver_wait_for_calm();
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    if (g_str_equal(kinds[i].kind, kind))
      return kinds[i].locate(skip_word(spot));
  }
  g_error("“%s” is no spot", spot);
}

/* Doing */

static void
use_button(const char *name, guint button, guint n_presses)
{
  Spot spot = locate(name);

  rp_click_at(spot.widget, spot.x, spot.y, button, n_presses);
}

static void
click(const char *spot)
{
  use_button(spot, GDK_BUTTON_PRIMARY, 1);
}

static void
double_click(const char *spot)
{
  use_button(spot, GDK_BUTTON_PRIMARY, 2);
}

static void
triple_click(const char *spot)
{
  use_button(spot, GDK_BUTTON_PRIMARY, 3);
}

static void
right_click(const char *spot)
{
  use_button(spot, GDK_BUTTON_SECONDARY, 1);
}

static void
turn_wheel_up(const char *spot)
{
  use_button(spot, 4, 1);
}

static void
drag_with(const char *spots, guint button)
{
  g_auto(GStrv) ends = g_strsplit(spots, " to ", 2);
  Spot from = locate(ends[0]), to = locate(ends[1]);

  rp_drag_with(button, from.widget, from.x, from.y, to.widget, to.x, to.y);
}

static void
drag(const char *spots)
{
  drag_with(spots, GDK_BUTTON_PRIMARY);
}

static void
middle_drag(const char *spots)
{
  drag_with(spots, GDK_BUTTON_MIDDLE);
}

static void
hold_down(const char *key)
{
  rp_hold_key(key, TRUE);
}

static void
let_up(const char *key)
{
  rp_hold_key(key, FALSE);
}

static void
repeat(const char *accelerator)
{
  rp_repeat_key(accelerator, N_REPEATS);
}

static void
compose(const char *letters)
{
  rp_driver_set_pinyin(TRUE);
  rp_type(letters);
  rp_driver_set_pinyin(FALSE);
}

static void
copy(const char *text)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(get_window()), text);
}

static void
open_place(const char *path)
{
  gtk_widget_activate_action(get_window(), "win.reveal", "s", path);
  /* A rehearsal that plays on only takes time. */
  rp_driver_wait_for_playback();
  rp_player_set_playing(rp_get_player(), FALSE);
  rp_driver_settle();
}

static void
show_pane(const char *name)
{
  gtk_widget_activate_action(get_window(), "win.show-pane", "s", name);
  rp_driver_settle();
}

/* As a reload does, whatever the user is in the middle of. */
static void
remove_place(const char *path)
{
  rp_session_set(rp_driver_get_session(), path, NULL, "Reload", NULL);
  rp_driver_settle();
}

/* Seeing. Each of these waits. A text may have a * at either end. */

static gboolean
holds(const char *path, const char *text)
{
  g_autofree char *value = rp_value_format(rp_driver_lookup(path));

  return g_pattern_match_simple(text, value);
}

/* Without a text, nothing may be at the path. */
static void
has(const char *path_and_text)
{
  g_autofree char *path = dup_word(path_and_text);

  rp_wait_until(holds(path, skip_word(path_and_text)));
}

static void
sees(const char *name)
{
  rp_find_in(NULL, GTK_TYPE_LABEL, name);
}

static void
misses(const char *name)
{
  rp_wait_until(rp_peek_in(NULL, GTK_TYPE_LABEL, name) == NULL);
}

static void
selects(const char *path)
{
  rp_wait_until(g_pattern_match_simple(path, rp_get_selection()));
}

static void
focuses(const char *name)
{
  rp_wait_until(rp_widget_contains_focus(rp_find(name)));
}

static void
is_unmodified(const char *nothing)
{
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

/* One of the player's properties, as in "tick 30" or "playing TRUE". */
static void
player_has(const char *name_and_text)
{
  g_autofree char *name = dup_word(name_and_text);
  g_auto(GValue) value = G_VALUE_INIT;
  g_autofree char *text = NULL;

  g_object_get_property(G_OBJECT(rp_get_player()), name, &value);
  text = g_strdup_value_contents(&value);
  g_assert_cmpstr(text, ==, skip_word(name_and_text));
}

/* Has a spot moved in its widget since the last "note"? */
static Spot noted;

static void
note(const char *spot)
{
  noted = locate(spot);
}

static void
has_moved(const char *name)
{
  Spot spot = locate(name);

  g_assert_cmpfloat(ABS(spot.x - noted.x) + ABS(spot.y - noted.y), >, 2);
  noted = spot;
}

static void
shows_one_toast(const char *text)
{
  g_autoptr(GPtrArray) widgets = NULL;
  guint n_toasts = 0;

  sees(text);
  widgets = rp_driver_list_widgets(NULL);
  for (guint i = 0; i < widgets->len; i++)
    n_toasts += g_str_equal(gtk_widget_get_css_name(widgets->pdata[i]), "toast");
  g_assert_cmpuint(n_toasts, ==, 1);
}

static const struct {
  const char *verb;
  void (*run)(const char *rest);
} verbs[] = {
  /* The pointer */
  { "click", click },
  { "double", double_click },
  { "triple", triple_click },
  { "right", right_click },
  { "wheel", turn_wheel_up },
  { "drag", drag },
  { "middle-drag", middle_drag },
  /* The keyboard */
  { "press", rp_press },
  { "type", rp_type },
  { "compose", compose },
  { "repeat", repeat },
  { "down", hold_down },
  { "up", let_up },
  /* Setting the scene */
  { "open", open_place },
  { "show", show_pane },
  { "copy", copy },
  { "remove", remove_place },
  { "note", note },
  /* What follows */
  { "has", has },
  { "sees", sees },
  { "misses", misses },
  { "selects", selects },
  { "focuses", focuses },
  { "player", player_has },
  { "moved", has_moved },
  { "toast", shows_one_toast },
  { "unmodified", is_unmodified },
};

static void
play_line(const char *line)
{
  g_autofree char *verb = dup_word(line);

  g_test_message("  %s", line);
  for (gsize i = 0; i < G_N_ELEMENTS(verbs); i++) {
    if (g_str_equal(verbs[i].verb, verb)) {
      verbs[i].run(skip_word(line));
      return;
    }
  }
  g_error("“%s” has no verb", line);
}

void
rp_script_play(const char *script)
{
  g_auto(GStrv) lines = g_strsplit(script, "; ", -1);

  g_test_message("%s", script);
  for (char **line = lines; *line != NULL; line++)
    play_line(*line);
  rp_assert_window_answers();
  gtk_widget_grab_focus(rp_get_sight()->widget);
  while (rp_session_undo(rp_driver_get_session()))
    continue;
  rp_player_set_playing(rp_get_player(), FALSE);
}
