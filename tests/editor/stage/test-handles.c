/* Dragging a handle on the stage, or nudging it, is an ordinary edit of a field. */
#include <math.h>

#include "editor/forms/controls/curve-graph.h"
#include "editor/stage/stage-driver.h"

#define STEP "/moves/act/steps/0"
#define RIGHT_SIDE 130 /* a tick at which B is in the first step */

/* A and then B play @steps, for 120 ticks each. Their bodies are 56 by 112. */
static const RpSight *
open_steps(const char *steps)
{
  /* clang-format off */
  g_autofree char *json = g_strdup_printf(RP_JSON({
    "riposte": 2,
    "moves": { "act": { "steps": [ %s, { "do": "wait", "ms": 2000 } ] } },
    "statuses": { "burn": { "aura": { "emitter": "fire", "at": "feet" } } },
    "arenas": { "yard": { "layers": [ { "emitter": "fire", "weather": false, "offset": [0, -100] } ],
                          "slots": [[300, 400], [200, 460]] } },
    "battles": { "fight": {
      "cast": { "A": { "at": [300, 400] }, "B": { "side": "right", "at": [660, 400] } },
      "commands": [ { "attacker": "A", "target": "B", "cmd": "act" },
                    { "attacker": "B", "target": "A", "cmd": "act" } ] } } }), steps);
  /* clang-format on */
  const RpSight *sight = rp_open_stage(json);

  rp_select(STEP);
  rp_player_seek(sight->player, 10);
  return sight;
}

static void
point_at_place(int x, int y)
{
  graphene_point_t point = rp_sight_to_point(rp_get_sight(), x, y);

  rp_point_at(rp_get_sight()->widget, point.x, point.y);
}

static void
assert_number_near(const char *path, int expected, int slack)
{
  g_assert_cmpfloat_with_epsilon(rp_node_as_int(rp_driver_lookup(path)), expected, slack);
}

static void
undo_to_start(void)
{
  rp_press("<Control>z");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_destination(void)
{
  const RpSight *sight =
      open_steps(RP_JSON({ "do" : "move", "by" : [ 100, 0 ], "ms" : 500, "wait" : false }));

  point_at_place(400, 400);
  g_assert_cmpstr(gdk_cursor_get_name(gtk_widget_get_cursor(sight->widget)), ==, "move");
  rp_drag_place(400, 400, 440, 470);
  rp_assert_point_near(STEP "/by", 140, 70);
  undo_to_start();

  rp_drag_place(400, 400, 430, 405);
  g_assert_cmpint(rp_node_as_point(rp_driver_lookup(STEP "/by")).y, ==, 0);
  undo_to_start();

  rp_hold_key("Control_L", TRUE);
  rp_drag_place(400, 400, 430, 407);
  rp_hold_key("Control_L", FALSE);
  g_assert_cmpint(rp_node_as_point(rp_driver_lookup(STEP "/by")).y, >, 0);
  undo_to_start();

  rp_hold_key("Shift_L", TRUE);
  rp_drag_place(400, 400, 420, 490);
  rp_hold_key("Shift_L", FALSE);
  rp_assert_point_near(STEP "/by", 100, 90);
  undo_to_start();

  rp_drag_place(400, 400, 608, 403);
  rp_assert_json(STEP, "{ \"do\": \"move\", \"to\": \"front\", \"ms\": 500, \"wait\": false }");
  undo_to_start();

  rp_player_seek(sight->player, RIGHT_SIDE);
  rp_drag_place(560, 400, 520, 470);
  rp_assert_point_near(STEP "/by", 140, 70);
}

static void
test_escape(void)
{
  const RpSight *sight = open_steps(RP_JSON({ "do" : "move", "by" : [ 100, 0 ], "wait" : false }));

  point_at_place(400, 400);
  rp_hold_button(GDK_BUTTON_PRIMARY, TRUE);
  point_at_place(450, 470);
  rp_wait_until(rp_session_is_modified(sight->session));
  rp_press("Escape");
  point_at_place(480, 490);
  rp_hold_button(GDK_BUTTON_PRIMARY, FALSE);
  g_assert_false(rp_session_is_modified(sight->session));
  g_assert_null(rp_session_get_undo_label(sight->session));
  g_assert_null(rp_session_get_redo_label(sight->session));
  g_assert_true(rp_viewport_is_fitted(sight->viewport));

  point_at_place(660, 350);
  rp_hold_button(GDK_BUTTON_PRIMARY, TRUE);
  point_at_place(700, 300);
  rp_wait_until(rp_session_is_modified(sight->session));
  rp_press("Escape");
  rp_hold_button(GDK_BUTTON_PRIMARY, FALSE);
  g_assert_false(rp_session_is_modified(sight->session));

  rp_select(STEP);
  rp_player_watch(sight->player, NULL);
  rp_drag_place(400, 400, 440, 470);
  rp_assert_point_near(STEP "/by", 140, 70);
}

static void
test_scale_and_spin(void)
{
  const RpSight *sight =
      open_steps(RP_JSON({ "do" : "scale", "wait" : false }, { "do" : "spin", "wait" : false }));
  int reach = (int)lround(56 + 22 / rp_sight_get_scale(sight));

  rp_drag_place(379, 321, 419, 281);
  rp_assert_json(STEP "/size", "150");

  rp_select("/moves/act/steps/1");
  point_at_place(300 + reach, 344);
  rp_hold_button(GDK_BUTTON_PRIMARY, TRUE);
  for (int quarter = 1; quarter <= 5; quarter++)
    point_at_place((int)lround(300 + reach * cos(quarter * G_PI / 2)),
                   (int)lround(344 + reach * sin(quarter * G_PI / 2)));
  rp_hold_button(GDK_BUTTON_PRIMARY, FALSE);
  rp_assert_json("/moves/act/steps/1/degrees", "810");
}

static void
test_zoom_and_camera(void)
{
  const RpSight *sight = open_steps(
      RP_JSON({ "do" : "move", "by" : [ 100, 0 ], "wait" : false },
              { "do" : "camera", "to" : "center", "of" : "self", "zoom" : 200, "ms" : 0 }));

  g_assert_cmpint(sight->scene.zoom, ==, 200);
  rp_click("Zoom Out");
  rp_drag_place(400, 400, 440, 370);
  rp_assert_point_near(STEP "/by", 140, -30);
}

static void
test_keyboard(void)
{
  const RpSight *sight = open_steps(RP_JSON({ "do" : "jump", "by" : [ 100, 0 ], "wait" : false }));

  rp_player_seek(sight->player, RIGHT_SIDE);
  rp_click("Search the Project");
  rp_press("F6 Tab Left <Shift>Down Tab <Shift>Up Up");
  rp_assert_json(STEP "/by", "[101, 10]");
  rp_assert_json(STEP "/height", "71");
  rp_press("Delete");
  rp_assert_json(STEP "/height", NULL);
  rp_press("Tab");
  g_assert_false(gtk_widget_has_focus(sight->widget));

  rp_select("/moves/act");
  rp_click("Search the Project");
  rp_press("F6");
  g_assert_true(gtk_widget_has_focus(sight->widget));
}

static void
test_effect(void)
{
  const RpSight *sight = open_steps(RP_JSON(
      { "do" : "effect", "at" : "stage", "scale" : [ 50, 100 ], "ms" : 500, "wait" : false }));
  int turn = (int)lround(56 + 22 / rp_sight_get_scale(sight));

  rp_drag_place(520, 230, 560, 190);
  rp_assert_json(STEP "/scale", "[[0, 100], [100, 200]]");
  undo_to_start();

  rp_drag_place(480 + turn, 270, 482, 370);
  rp_assert_json(STEP "/angle", "90");
  rp_find("Change “Angle” over Time");
  undo_to_start();

  rp_drag_place(480, 270, 661, 290);
  rp_assert_json(STEP "/who", "\"target\"");
  rp_assert_json(STEP "/at", "\"head\"");
  undo_to_start();

  rp_player_seek(sight->player, RIGHT_SIDE);
  rp_drag_place(480 - turn, 270, 478, 370);
  rp_assert_json(STEP "/angle", "90");
}

static void
test_shot(void)
{
  const RpSight *sight = open_steps(RP_JSON({ "do" : "projectile", "ms" : 500, "wait" : false }));

  rp_player_seek(sight->player, 50);
  rp_drag_place(480, 344, 490, 274);
  assert_number_near(STEP "/arc", 70, 4);
  g_assert_cmpint(rp_get_tick(), ==, 15);
  rp_drag_place(300, 344, 340, 314);
  rp_assert_point_near(STEP "/by", 40, -30);
  rp_drag_place(660, 344, 670, 440);
  rp_assert_json(STEP "/to", "\"feet\"");
  rp_press("Up");
  rp_assert_json(STEP "/to", NULL);
}

static void
test_camera(void)
{
  const RpSight *sight =
      open_steps(RP_JSON({ "do" : "camera", "zoom" : 200, "ms" : 100, "wait" : false }));

  g_assert_cmpint(sight->scene.zoom, ==, 100);
  rp_drag_place(720, 405, 800, 450);
  rp_assert_json(STEP "/zoom", "150");
  rp_drag_place(480, 270, 540, 240);
  rp_assert_point_near(STEP "/by", 60, -30);
  rp_player_set_playing(sight->player, TRUE);
  g_assert_cmpint(sight->scene.zoom, ==, 150);
}

static void
test_clicking_effects(void)
{
  const RpSight *sight = open_steps(RP_JSON({ "do" : "beam", "ms" : 0, "stay" : 1000 }, {
    "do" : "effect",
    "emitter" : "fire",
    "at" : "stage",
    "by" : [ 0, -120 ],
    "linger" : true,
    "ms" : 1000
  },
                                            { "do" : "popup", "text" : "One", "wait" : false },
                                            { "do" : "popup", "text" : "Two", "wait" : false }));
  const RpItem *item;

  rp_select("/battles/fight");
  rp_player_seek(sight->player, 30);
  rp_click_place(480, 145, 1);
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/act/steps/1");
  rp_click_place(560, 344, 1);
  g_assert_cmpstr(rp_get_selection(), ==, STEP);
  for (item = sight->scene.items; g_strcmp0(item->text, "One") != 0;)
    g_assert_true(++item < sight->scene.items + sight->scene.n_items);
  rp_click_place(item->x, item->y, 1);
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/act/steps/2");
  g_assert_cmpint(rp_get_tick(), ==, 30);
}

static void
test_arena(void)
{
  const RpSight *sight = open_steps(RP_JSON({ "do" : "flash" }));
  RpActorView bearer;

  rp_select("/statuses/burn");
  rp_player_seek(sight->player, 30);
  rp_run_view_actor(sight->run, 0, 30, &bearer);
  rp_drag_place(bearer.x, bearer.y, bearer.x - 40, bearer.y - 60);
  rp_assert_point_near("/statuses/burn/aura/offset", -40, -60);
  undo_to_start();

  rp_select("/arenas/yard/layers/0");
  rp_drag_place(480, 170, 600, 220);
  rp_assert_point_near("/arenas/yard/layers/0/offset", 120, -50);
  undo_to_start();
  rp_drag_place(520, 130, 560, 90);
  rp_assert_json("/arenas/yard/layers/0/scale", "200");

  rp_drag_place(760, 460, 800, 404);
  g_assert_cmpstr(rp_get_selection(), ==, "/arenas/yard/slots/1");
  rp_assert_point_near("/arenas/yard/slots/1", 160, 400);
  g_assert_cmpint(rp_node_as_point(rp_driver_lookup("/arenas/yard/slots/1")).y, ==, 400);
}

static void
test_easing(void)
{
  GtkWidget *graph;
  RpActorView actor;

  open_steps(RP_JSON({ "do" : "move", "by" : [ 100, 0 ], "ms" : 1000 }));
  rp_click("Change “Easing” over Time");
  rp_click("Slow down");
  rp_assert_json(STEP "/ease", "\"out\"");

  graph = rp_find_in(NULL, RP_TYPE_CURVE_GRAPH, NULL);
  rp_drag(graph, gtk_widget_get_width(graph) / 2.0, 60, graph, gtk_widget_get_width(graph) / 2.0,
          125);
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup(STEP "/ease")), ==, 3);
  rp_run_view_actor(rp_get_sight()->run, 0, 30, &actor);
  g_assert_cmpint(actor.x, <, 290);

  rp_press("Page_Down Down Delete");
  rp_assert_json(STEP "/ease/2", "[100, 100, \"out\"]");
  rp_press("Page_Up Delete");
  rp_assert_json(STEP "/ease", "\"out\"");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/handles/a-destination-is-dragged-and-snaps-from-either-side", test_destination);
  rp_driver_add("/handles/escape-cancels-a-drag", test_escape);
  rp_driver_add("/handles/a-drag-holds-under-zoom-and-camera", test_zoom_and_camera);
  rp_driver_add("/handles/an-actor-is-scaled-and-spun-past-a-full-turn", test_scale_and_spin);
  rp_driver_add("/handles/keys-pick-nudge-and-reset", test_keyboard);
  rp_driver_add("/handles/an-effect-is-placed-sized-and-turned", test_effect);
  rp_driver_add("/handles/a-shot-has-a-start-an-arc-and-an-end", test_shot);
  rp_driver_add("/handles/the-camera-is-framed-on-a-stage-at-rest", test_camera);
  rp_driver_add("/handles/a-click-on-particles-or-a-beam-selects-the-step", test_clicking_effects);
  rp_driver_add("/handles/auras-layers-and-slots-are-dragged", test_arena);
  rp_driver_add("/handles/an-easing-is-a-curve-to-drag", test_easing);
  return rp_driver_run();
}
