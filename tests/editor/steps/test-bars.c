/* The bars of steps in the real window: dragging, snapping, keys, unfolding and dropping. */
#include "editor/sidebar/sidebar.h"
#include "editor/stage/stage-driver.h"
#include "editor/steps/recipes.h"
#include "editor/steps/step-bars.h"

#define STEPS "/moves/slash/steps"
#define ENTER "/machines/mood/states/calm/enter"

/* clang-format off */
/* The swing takes 30 ticks, in frames of 10, and hits at 20. */
static const char project[] = RP_JSON({
  "riposte": 2,
  "sprites": { "hero": { "clips": {
    "swing": { "image": "s.png", "frames": 3, "fps": 6, "markers": { "hit": 2 } } } } },
  "emitters": { "glint": {} },
  "moves": {
    "slash": { "steps": [
      { "do": "move", "by": [40, 0], "ms": 250 },
      { "do": "play", "clip": "swing", "wait": false },
      { "do": "wait-marker" },
      { "do": "damage" },
      { "do": "flash", "ms": 250, "wait": false },
      { "do": "wait-all" },
      { "do": "move", "to": "home", "ms": 250 } ] },
    "ring": { "steps": [ { "do": "sound", "file": "ding.wav" } ] },
    "twice": { "steps": [ { "do": "call", "move": "wobble", "times": 2 }, { "do": "damage" } ] },
    "wobble": { "steps": [ { "do": "spin", "ms": 250 }, { "do": "hit-stop", "ms": 100 },
                           { "do": "wait", "ms": 250 } ] } },
  "machines": { "mood": { "states": {
    "calm": { "enter": [ { "do": "wait", "ms": 500 }, { "do": "flash", "ms": 500 } ] } } } },
  "characters": { "hero": { "sprite": "hero", "stats": { "hp": 100 } }, "imp": { "machine": "mood" } },
  "battles": { "b": {
    "cast": { "A": { "character": "hero" }, "B": { "character": "imp", "side": "right" } },
    "commands": [ { "attacker": "A", "target": "B", "cmd": "slash", "hurt": 1 } ] } } });
/* clang-format on */

static RpStepBars *bars;
static RpRowView *view;

static void
show(const char *path)
{
  rp_select(path);
  gtk_widget_activate_action(GTK_WIDGET(rp_find_in(NULL, RP_TYPE_CANVAS, NULL)), "win.reveal", "s",
                             path);
  rp_driver_wait_for_calm();
  bars = RP_STEP_BARS(rp_find_in(NULL, RP_TYPE_STEP_BARS, NULL));
  view = rp_table_get_view(RP_TABLE(gtk_widget_get_ancestor(GTK_WIDGET(bars), RP_TYPE_TABLE)));
}

static void
open_project(const char *path)
{
  rp_open_stage(project);
  show(path);
}

static double
to_x(double tick)
{
  return rp_axis_to_x(rp_step_bars_get_axis(bars), tick);
}

static double
to_y(guint row, guint line)
{
  graphene_rect_t text;

  g_assert_true(rp_row_view_get_bounds(view, (RpCellSpot){ row, 0, line }, &text));
  return text.origin.y + text.size.height / 2;
}

static void
drag_line(guint row, guint line, double from, double to)
{
  rp_drag(GTK_WIDGET(bars), to_x(from), to_y(row, line), GTK_WIDGET(bars), to_x(to),
          to_y(row, line));
  rp_driver_wait_for_calm();
}

static void
drag(guint row, double from, double to)
{
  drag_line(row, 0, from, to);
}

static void
click(guint row, double tick)
{
  rp_click_at(GTK_WIDGET(bars), to_x(tick), to_y(row, 0), GDK_BUTTON_PRIMARY, 1);
}

/* The start of each bar that has one of its own. */
static void
assert_starts(const char *expected)
{
  g_autoptr(GString) starts = g_string_new(NULL);
  const RpBar *bar;

  rp_driver_wait_for_calm();
  for (guint row = 0; (bar = rp_pass_get_bar(rp_step_bars_get_pass(bars), row)) != NULL; row++) {
    if (!rp_bar_floats(bar))
      g_string_append_printf(starts, "%s%d", starts->len > 0 ? " " : "", bar->start);
  }
  g_assert_cmpstr(starts->str, ==, expected);
}

static void
undo_the_one_step(void)
{
  rp_press("<Control>z");
  g_assert_null(rp_session_get_undo_label(rp_driver_get_session()));
  rp_driver_wait_for_calm();
}

static void
test_dragging(void)
{
  open_project("/moves/slash");
  assert_starts("0 15 35 35 50");
  drag(4, 42, 37);
  assert_starts("0 15 35 30 50");
  g_assert_cmpint(rp_get_tick(), ==, 30);
  g_assert_cmpstr(rp_get_selection(), ==, STEPS "/4");
  undo_the_one_step();

  drag(1, 20, 12);
  assert_starts("0 7 27 27 50");
  undo_the_one_step();

  rp_hold_key("Shift_L", TRUE);
  drag(1, 20, 28);
  rp_hold_key("Shift_L", FALSE);
  assert_starts("0 23 43 43 58");
  undo_the_one_step();

  rp_click("Later Steps Follow");
  drag(0, 15, 10);
  assert_starts("0 10 30 30 45");
  rp_assert_json(STEPS "/0/ms", "167");
  rp_audit_labels(gtk_widget_get_ancestor(GTK_WIDGET(bars), RP_TYPE_TABLE));
}

static void
test_edges(void)
{
  open_project("/moves/slash");
  drag(1, 45, 30);
  rp_assert_json(STEPS "/1/speed", "200");
  assert_starts("0 15 25 25 50");
  drag(6, 50, 55);
  rp_assert_json(STEPS "/6/ms", "167");
  assert_starts("0 15 25 25 55");
}

static void
test_snapping(void)
{
  double nearly;

  open_project("/moves/slash");
  rp_click("Zoom Out the Steps");
  /* Further than half a tick from the marker, and yet within its reach. */
  nearly = 5 / rp_axis_get_scale(rp_step_bars_get_axis(bars));
  g_assert_cmpfloat(nearly, >, 0.8);
  drag(6, 57, 42 + nearly);
  assert_starts("0 15 35 35 35");
  undo_the_one_step();
  rp_hold_key("Control_L", TRUE);
  drag(6, 57, 43);
  rp_hold_key("Control_L", FALSE);
  assert_starts("0 15 35 35 36");
}

static void
test_escape(void)
{
  open_project("/moves/slash");
  rp_point_at(GTK_WIDGET(bars), to_x(35), to_y(3, 0));
  rp_hold_button(GDK_BUTTON_PRIMARY, TRUE);
  rp_point_at(GTK_WIDGET(bars), to_x(40), to_y(3, 0));
  assert_starts("0 15 40 35 50");
  g_assert_cmpint(rp_get_tick(), ==, 40);
  rp_press("Escape");
  rp_point_at(GTK_WIDGET(bars), to_x(55), to_y(3, 0));
  rp_hold_button(GDK_BUTTON_PRIMARY, FALSE);
  assert_starts("0 15 35 35 50");
  g_assert_null(rp_session_get_undo_label(rp_driver_get_session()));
}

static void
test_selecting(void)
{
  open_project("/moves/slash");
  click(6, 57);
  g_assert_cmpint(rp_get_tick(), ==, 50);
  g_assert_false(rp_player_get_playing(rp_get_player()));
  rp_press("Up Up Up");
  g_assert_cmpint(rp_get_tick(), ==, 35);
  rp_hold_key("Control_L", TRUE);
  click(0, 7);
  rp_hold_key("Control_L", FALSE);
  drag(3, 35, 40);
  assert_starts("5 15 40 35 50");
  undo_the_one_step();

  rp_drag(GTK_WIDGET(bars), to_x(5), to_y(3, 0), GTK_WIDGET(bars), to_x(5), to_y(4, 0));
  drag(4, 42, 47);
  assert_starts("0 15 40 40 50");
  rp_drag(GTK_WIDGET(bars), to_x(5), 10, GTK_WIDGET(bars), to_x(22), 10);
  g_assert_cmpint(rp_get_tick(), ==, 22);
}

static void
test_keys(void)
{
  double scale;

  open_project("/moves/slash");
  click(4, 42);
  rp_press("<Alt>Left <Alt>Left <Alt>Left <Alt>Right");
  assert_starts("0 15 35 33 50");
  g_assert_cmpint(rp_get_tick(), ==, 33);
  undo_the_one_step();
  rp_press("<Alt><Shift>Right");
  assert_starts("0 15 35 36 51");
  rp_press("<Alt>period <Alt>period <Alt>period");
  rp_assert_json(STEPS "/4/ms", "300");
  rp_press("<Alt>w");
  g_assert_null(rp_driver_lookup(STEPS "/4/wait"));

  scale = rp_axis_get_scale(rp_step_bars_get_axis(bars));
  rp_press("<Alt>equal");
  g_assert_cmpfloat_with_epsilon(rp_axis_get_scale(rp_step_bars_get_axis(bars)), 2 * scale, 0.01);
  rp_press("<Alt>0");
  g_assert_cmpfloat(rp_axis_get_scale(rp_step_bars_get_axis(bars)), <, 1.1 * scale);
}

static void
test_called_moves(void)
{
  open_project("/moves/twice");
  assert_starts("0 72");
  rp_click_at(GTK_WIDGET(bars), to_x(0) - 12, to_y(0, 0), GDK_BUTTON_PRIMARY, 1);
  drag_line(0, 2, 21, 27);
  rp_assert_json("/moves/wobble/steps/1/ms", "200");
  undo_the_one_step();
  drag_line(0, 3, 36, 30);
  rp_assert_json("/moves/wobble/steps/2/ms", "150");
  assert_starts("0 72");
  undo_the_one_step();

  drag_line(0, 1, 43, 50);
  rp_find("This is a later round*");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
  rp_click_at(GTK_WIDGET(bars), to_x(7), to_y(0, 1), GDK_BUTTON_PRIMARY, 2);
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/wobble/steps/0");
}

static void
test_states(void)
{
  open_project(ENTER);
  assert_starts("0 30");
  drag(1, 45, 55);
  rp_assert_json(ENTER "/1/delay", "167");
  g_assert_null(rp_player_get_scratch(rp_get_player()));
}

static void
drop(const char *name, int tick)
{
  GtkWidget *thing = rp_find_in(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), GTK_TYPE_LABEL, name);

  rp_drag(thing, 10, 8, GTK_WIDGET(bars), to_x(tick), to_y(1, 0));
  rp_wait_until(rp_node_get_length(rp_driver_lookup(STEPS)) == 8);
}

static void
test_dropping(void)
{
  open_project("/moves/slash");
  drop("glint", 41);
  rp_assert_json(STEPS "/5/emitter", "\"glint\"");
  assert_starts("0 15 35 35 41 50");
  undo_the_one_step();
  drop("ding*", 8);
  rp_assert_json(STEPS "/0/file", "\"ding.wav\"");
  assert_starts("8 0 15 35 35 50");
}

static void
test_recipes(void)
{
  open_project("/moves/slash");
  for (const RpRecipe *recipe = rp_recipes; recipe->label != NULL; recipe++) {
    g_autoptr(RpNode) steps = rp_recipe_make_steps(recipe);

    rp_click("Add Step");
    rp_click(recipe->label);
    g_assert_cmpuint(rp_node_get_length(steps), >, 1);
    g_assert_cmpuint(rp_node_get_length(rp_driver_lookup(STEPS)), ==,
                     7 + rp_node_get_length(steps));
    undo_the_one_step();
  }
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/bars/a-bar-lands-where-it-is-dropped", test_dragging);
  rp_driver_add("/bars/an-edge-changes-a-speed-or-a-time", test_edges);
  rp_driver_add("/bars/a-drag-snaps-unless-ctrl-is-held", test_snapping);
  rp_driver_add("/bars/the-stage-follows-and-escape-cancels", test_escape);
  rp_driver_add("/bars/selecting-seeks-and-several-go-together", test_selecting);
  rp_driver_add("/bars/keys-nudge-and-zoom", test_keys);
  rp_driver_add("/bars/a-called-move-unfolds", test_called_moves);
  rp_driver_add("/bars/a-state-has-them-too", test_states);
  rp_driver_add("/bars/a-recipe-is-one-undo-step", test_recipes);
  rp_driver_add("/bars/a-dropped-emitter-or-sound-starts-at-its-tick", test_dropping);
  return rp_driver_run();
}
