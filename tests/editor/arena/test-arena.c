/* Arenas are laid out on the stage, and walks are drawn or driven there. */
#include "editor/arena/formation.h"
#include "editor/arena/steering.h"
#include "editor/stage/options.h"
#include "editor/stage/stage-driver.h"

#define CELL 64
#define ROWS "/arenas/field/grid/rows"
#define COMMANDS "/battles/stroll/commands"

/* clang-format off */
#define FIELD RP_JSON({                                                                       \
  "riposte": 1,                                                                               \
  "machines": { "idler": { "states": { "idle": {} } } },                                      \
  "characters": { "walker": { "size": [40, 60], "pace": 100 },                                \
                  "idler": { "machine": "idler" } },                                          \
  "arenas": { "field": { "grid": { "cell": 64, "rows": [                                      \
    "......", "..#...", "......", "......" ] } } },                                           \
  "battles": { "stroll": { "arena": "field", "cast": {                                        \
    "hero": { "character": "walker", "cell": [0, 1] },                                        \
    "slime": { "character": "walker", "side": "right", "cell": [5, 0] } } } } })
/* clang-format on */

static int
to_middle(int cell)
{
  return cell * CELL + CELL / 2;
}

static void
click_cell(int column, int row)
{
  rp_click_place(to_middle(column), to_middle(row), 1);
}

static void
drag_cells(RpPoint from, RpPoint to)
{
  rp_drag_place(to_middle(from.x), to_middle(from.y), to_middle(to.x), to_middle(to.y));
}

static RpPoint
get_hero_cell(const RpRun *run, int tick)
{
  RpActorView hero;

  rp_run_view_actor(run, 0, tick, &hero);
  return (RpPoint){ hero.column, hero.row };
}

static void
test_formation(void)
{
  RpPoint slot;

  rp_open_stage(RP_FIGHT);
  rp_select("/arenas/yard");
  rp_click("3×3");
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup("/arenas/yard/slots")), ==, 9);
  slot = rp_node_as_point(rp_driver_lookup("/arenas/yard/slots/4"));
  rp_hold_key("Control_L", TRUE);
  rp_drag_place(960 - slot.x, slot.y, 960 - slot.x + 50, slot.y - 40);
  rp_hold_key("Control_L", FALSE);
  rp_assert_point_near("/arenas/yard/slots/4", slot.x - 50, slot.y - 40);
  rp_press("Delete");
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup("/arenas/yard/slots")), ==, 8);

  rp_click("Add Grid");
  g_assert_cmpint(rp_get_sight()->grid.columns, ==, 30);
  rp_audit_labels(gtk_widget_get_ancestor(rp_find("Remove Grid"), GTK_TYPE_STACK));
}

static void
test_formations_follow_the_stage(void)
{
  rp_driver_open_text(RP_JSON({
    "riposte" : 2,
    "arenas" : { "yard" : { "slots" : [[ 240, 405 ]] } },
    "battles" : { "b" : { "arena" : "yard", "cast" : { "A" : { "at" : [ 720, 270 ] } } } }
  }));
  rp_select("/stage");
  rp_fill("Width", "540");
  rp_fill("Height", "960");
  rp_assert_json("/arenas/yard/slots/0", "[135, 720]");
  rp_assert_json("/battles/b/cast/A/at", "[405, 480]");
  rp_press("<Control>z <Control>z");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_formations_fit(void)
{
  for (const RpFormation *formation = rp_formations; formation->label; formation++) {
    g_autoptr(RpNode) slots = rp_formation_build(formation, (RpPoint){ 320, 240 });

    g_assert_cmpuint(rp_node_get_length(slots), >, 0);
    for (guint i = 0; i < rp_node_get_length(slots); i++) {
      RpPoint slot = rp_node_as_point(rp_node_get_nth(slots, i));

      g_assert_true(slot.x > 0 && slot.x < 160 && slot.y > 100 && slot.y < 240);
    }
  }
}

static void
test_painting(void)
{
  const RpSight *sight = rp_open_stage(FIELD);

  rp_select("/arenas/field");
  rp_click("Bush");
  drag_cells((RpPoint){ 0, 3 }, (RpPoint){ 5, 3 });
  rp_press("t");
  rp_hold_key("Shift_L", TRUE);
  drag_cells((RpPoint){ 4, 2 }, (RpPoint){ 3, 1 });
  rp_hold_key("Shift_L", FALSE);
  rp_press("e Left Return");
  rp_assert_json(ROWS, "[\"......\", \"...!!.\", \"...!!.\", \"******\"]");
  rp_press("<Control>z <Control>z <Control>z");
  g_assert_false(rp_session_is_modified(sight->session));

  rp_press("n");
  click_cell(2, 1);
  rp_type("old rock");
  rp_press("Return");
  rp_assert_json("/arenas/field/grid/triggers/old rock", "[2, 1]");

  rp_press("v");
  drag_cells((RpPoint){ 0, 1 }, (RpPoint){ 1, 2 });
  rp_assert_json("/battles/stroll/cast/hero/cell", "[1, 2]");

  rp_fill("Columns", "2");
  rp_assert_json(ROWS, "[\"..\", \"..\", \"..\", \"..\"]");
  rp_assert_json("/arenas/field/grid/triggers", NULL);
}

static void
test_path(void)
{
  const RpSight *sight = rp_open_stage(FIELD);

  rp_click("Draw a Path");
  click_cell(2, 3);
  click_cell(4, 3);
  rp_press("Up Up BackSpace");
  rp_assert_json(COMMANDS "/0",
                 "{ \"attacker\": \"hero\", \"cmd\": \"walk\", \"path\": \"33668\" }");
  g_assert_cmpint(get_hero_cell(rp_get_sight()->run, rp_get_tick()).y, ==, 2);
  rp_press("Escape");
  g_assert_true(rp_stage_holds(sight->session, "select"));
}

static void
wait_for_hero(const RpSight *sight, int column)
{
  rp_wait_until(get_hero_cell(sight->run, rp_get_tick()).x == column &&
                !rp_player_get_playing(sight->player));
}

static void
test_drive(void)
{
  const RpSight *sight = rp_open_stage(FIELD);
  g_autoptr(RpPlayback) replay = NULL;
  RpPoint driven, replayed;

  rp_press("r d");
  wait_for_hero(sight, 1);
  rp_press("<Control>Right Return Right");
  wait_for_hero(sight, 2);
  g_assert_cmpint(get_hero_cell(sight->run, rp_get_tick()).y, !=, 1);
  rp_hold_key("Right", TRUE);
  rp_wait_until(get_hero_cell(sight->run, rp_get_tick()).x >= 4);
  rp_hold_key("Right", FALSE);
  rp_wait_until(rp_player_is_current(sight->player) && !rp_player_get_playing(sight->player));
  driven = get_hero_cell(sight->run, rp_get_tick());
  rp_press("Escape");

  rp_assert_json(
      COMMANDS "/1",
      "{ \"attacker\": \"hero\", \"cmd\": \"walk\", \"path\": \"6\", \"slide\": false }");
  rp_assert_json(COMMANDS "/2", "{ \"attacker\": \"hero\", \"cmd\": \"examine\" }");
  replay = rp_playback_new(rp_session_get_root(sight->session), NULL, NULL);
  replayed = get_hero_cell(rp_playback_get_run(replay), RP_FOREVER);
  g_assert_cmpmem(&replayed, sizeof replayed, &driven, sizeof driven);

  rp_press("<Control>z");
  g_assert_false(rp_session_is_modified(sight->session));
}

static const char *
get_driven_path(void)
{
  RpNode *path = rp_driver_lookup(COMMANDS "/0/path");

  return path ? rp_node_as_text(path) : "";
}

static void
test_drive_among_machines(void)
{
  rp_session_set(rp_open_stage(FIELD)->session, "/battles/stroll/cast/slime/character",
                 rp_node_new_text("idler"), "Recast", NULL);
  rp_driver_wait_for_playback();
  rp_press("r Down");
  rp_wait_until(g_str_has_prefix(get_driven_path(), "255"));
  rp_press("Right Escape");
  g_assert_true(g_regex_match_simple("^255+6$", get_driven_path(), 0, 0));
}

static int
take_direction(RpSteering *steering)
{
  RpDriveOrder order;

  return rp_steering_take(steering, TRUE, &order) ? order.direction : -1;
}

static void
test_steering(void)
{
  RpSteering steering = { 0 };

  rp_steering_press(&steering, GDK_KEY_W, 1, 0);
  rp_steering_press(&steering, GDK_KEY_Right, 2, 0);
  g_assert_cmpint(take_direction(&steering), ==, 9);
  rp_steering_press(&steering, GDK_KEY_Right, 2, 0);
  rp_steering_release(&steering, GDK_KEY_w, 1);
  g_assert_cmpint(take_direction(&steering), ==, 6);
  rp_steering_release(&steering, GDK_KEY_Right, 2);
  g_assert_cmpint(take_direction(&steering), ==, -1);

  rp_steering_press(&steering, GDK_KEY_Down, 3, 0);
  rp_steering_press(&steering, GDK_KEY_Left, 4, 0);
  rp_steering_release(&steering, GDK_KEY_Down, 3);
  rp_steering_release(&steering, GDK_KEY_Left, 4);
  rp_steering_press(&steering, GDK_KEY_KP_Home, 5, 0);
  rp_steering_release(&steering, GDK_KEY_KP_Home, 5);
  g_assert_cmpint(take_direction(&steering), ==, 1);
  g_assert_cmpint(take_direction(&steering), ==, 7);
  g_assert_cmpint(take_direction(&steering), ==, -1);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/arena/slots-move-in-mirrored-pairs", test_formation);
  rp_driver_add("/arena/cells-are-painted-named-and-resized", test_painting);
  rp_driver_add("/arena/a-path-is-clicked-out", test_path);
  rp_driver_add("/arena/a-drive-replays-to-the-same-cell", test_drive);
  rp_driver_add("/arena/a-drive-among-machines-records-its-pauses", test_drive_among_machines);
  g_test_add_func("/arena/formations-fit-the-left-half", test_formations_fit);
  g_test_add_func("/arena/keys-combine-and-taps-are-kept", test_steering);
  rp_driver_add("/arena/formations-follow-the-stage", test_formations_follow_the_stage);
  return rp_driver_run();
}
