/* The stage shows the playhead's scene, leads to its causes, and edits what is dragged on it. */
#include "art/pictures.h"
#include "editor/stage/showcase.h"
#include "editor/stage/stage-driver.h"

#define A_PLACE "/battles/fight/cast/A/at"

static void
test_placing(void)
{
  const RpSight *sight = rp_open_stage(RP_FIGHT);
  RpPoint dropped;

  rp_click_place(300, 350, 1);
  g_assert_cmpstr(rp_get_selection(), ==, "/battles/fight/cast/A");
  g_assert_cmpint(rp_player_get_watched(sight->player), ==, 0);
  g_assert_false(rp_session_is_modified(sight->session));

  rp_drag_place(300, 350, 200, 380);
  rp_assert_point_near(A_PLACE, 200, 430);
  dropped = rp_node_as_point(rp_driver_lookup(A_PLACE));
  rp_press("Right <Shift>Up");
  g_assert_cmpint(rp_node_as_point(rp_driver_lookup(A_PLACE)).x, ==, dropped.x + 1);
  g_assert_cmpint(rp_node_as_point(rp_driver_lookup(A_PLACE)).y, ==, dropped.y - 10);

  rp_press("<Control>z <Control>z");
  g_assert_false(rp_session_is_modified(sight->session));
  rp_audit_labels(gtk_widget_get_ancestor(gtk_widget_get_parent(sight->widget), GTK_TYPE_PANED));
}

static void
click_damage(const RpSight *sight)
{
  const RpItem *item = sight->scene.items;

  while (item->kind != RP_ITEM_DAMAGE)
    g_assert_true(++item < sight->scene.items + sight->scene.n_items);
  rp_click_place(item->x, item->y, 1);
}

static void
test_causes(void)
{
  const RpSight *sight = rp_open_stage(RP_FIGHT);

  rp_player_seek(sight->player, 130);
  rp_choose("Actor to Watch", "A");
  rp_find("♥ 55/100");
  rp_click("Health at the Playhead");
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/lunge/steps/1");
  g_assert_null(rp_player_get_scratch(sight->player));

  rp_press("<Control>j");
  g_assert_cmpstr(rp_get_selection(), ==, "/battles/fight/commands/1");
  g_assert_cmpint(rp_get_tick(), ==, 130);

  click_damage(sight);
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/lunge/steps/1");
  rp_select("/battles/fight");
  rp_click_at(sight->widget, 20, 20, GDK_BUTTON_SECONDARY, 1);
  rp_click("Go to Last Hit");
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/lunge/steps/1");

  rp_choose("Battle to Play", "drill");
  g_assert_cmpstr(rp_playback_get_battle(rp_driver_wait_for_playback()), ==, "drill");
}

static void
test_zooming(void)
{
  const RpSight *sight = rp_open_stage(RP_FIGHT);
  double fitted = rp_viewport_get_zoom(sight->viewport);
  graphene_point_t pointer = GRAPHENE_POINT_INIT(300, 200);
  graphene_point_t before = rp_sight_to_place(sight, pointer), after;

  rp_click_at(sight->widget, pointer.x, pointer.y, 4, 2);
  after = rp_sight_to_place(sight, pointer);
  g_assert_cmpfloat(rp_viewport_get_zoom(sight->viewport), >, fitted);
  g_assert_true(graphene_point_near(&before, &after, 3));

  rp_click("Actual Size");
  before = rp_sight_to_point(sight, 0, 0);
  rp_drag(sight->widget, 20, 20, sight->widget, 70, 50);
  g_assert_cmpfloat(rp_sight_to_point(sight, 0, 0).x, ==, before.x + 50);
  rp_click("Search the Project");
  rp_press("<Control>0");
  g_assert_cmpfloat(rp_viewport_get_zoom(sight->viewport), ==, fitted);
}

static void
test_overlays(void)
{
  static const char *const keys[] = { "<Alt>o", "<Alt>m", "<Alt>p" };
  const RpSight *sight = rp_open_stage(RP_FIGHT);
  g_autoptr(GBytes) plain = NULL;

  rp_player_seek(sight->player, 20);
  /* The first frames at a zoom may be rough. */
  for (int i = 0; i < 8; i++)
    rp_press("<Alt>p <Alt>p");
  plain = rp_capture(sight->widget);
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autoptr(GBytes) on = NULL, off = NULL;

    rp_press(keys[i]);
    on = rp_capture(sight->widget);
    rp_press(keys[i]);
    off = rp_capture(sight->widget);
    g_assert_false(g_bytes_equal(on, plain));
    g_assert_true(g_bytes_equal(off, plain));
  }
}

static void
test_rehearsal(void)
{
  const RpSight *sight = rp_open_stage(RP_FIGHT);
  RpActorView actor;
  gboolean looping;

  rp_player_seek(sight->player, 100);
  rp_select("/moves/lunge");
  rp_find("Rehearsing “lunge”");
  g_assert_true(rp_player_get_playing(sight->player));
  g_assert_cmpstr(rp_session_get_state(sight->session, "performer"), ==, "knight");

  rp_player_set_playing(sight->player, FALSE);
  rp_choose("Performer", "archer");
  rp_choose("Performer’s Side", "Right");
  rp_choose("Aimed At", "3 enemies");
  rp_choose("Outcome", "Kill");
  rp_run_view_actor(rp_get_sight()->run, 0, 0, &actor);
  g_assert_cmpstr(actor.character, ==, "archer");
  g_assert_cmpint(actor.side, ==, RP_SIDE_RIGHT);
  g_assert_true(rp_run_view_actor(sight->run, 3, 90, &actor));
  g_assert_false(actor.alive);

  rp_click("Back to Battle");
  g_assert_cmpstr(rp_playback_get_battle(rp_driver_wait_for_playback()), ==, "fight");
  g_assert_cmpint(rp_get_tick(), ==, 100);
  g_object_get(sight->player, "looping", &looping, NULL);
  g_assert_false(looping);
  g_assert_false(rp_session_is_modified(sight->session));

  rp_click("Show on Stage");
  g_assert_true(rp_showcase_is_of(sight->player, "/moves/lunge"));
}

static RpNode *
play_as_it_is(RpNode *root, RpPlaybackOptions *options, gpointer data)
{
  return rp_node_ref(root);
}

static void
test_other_scratch_stays(void)
{
  const RpSight *sight = rp_open_stage(RP_FIGHT);

  rp_player_set_scratch(sight->player, &(RpScratch){ "A <report>", play_as_it_is });
  rp_select("/moves/lunge");
  rp_find("A <report>");
  rp_press("<Shift>F5");
  g_assert_null(rp_player_get_scratch(sight->player));
}

/* The art faces left and is doubled, so the pivot moves half as far, the other way. */
static void
test_pivot(void)
{
  const RpSight *sight;

  rp_test_save_sheet("hero.png", (RpTestSheet){ 2, 1, { 64, 64 } });
  sight = rp_open_stage(RP_JSON({
    "riposte" : 1,
    "sprites" : {
      "hero" : {
        "faces" : "left",
        "scale" : 200,
        "clips" : { "idle" : { "image" : "hero.png", "frames" : 2, "loop" : true } }
      }
    }
  }));
  rp_select("/sprites/hero/clips/idle");
  rp_wait_until(rp_viewport_get_zoom(sight->viewport) > 1);
  rp_drag_place(480, 405, 520, 345);
  rp_assert_point_near("/sprites/hero/clips/idle/pivot", 12, 34);
  rp_press("<Control>z");
  g_assert_false(rp_session_is_modified(sight->session));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/stage/a-drag-places-an-actor-in-one-undo-step", test_placing);
  rp_driver_add("/stage/readings-lead-to-their-causes", test_causes);
  rp_driver_add("/stage/zooms-about-the-pointer-and-pans", test_zooming);
  rp_driver_add("/stage/overlays-come-and-go", test_overlays);
  rp_driver_add("/stage/opening-a-move-rehearses-it", test_rehearsal);
  rp_driver_add("/stage/another-scratch-stays-while-its-moves-are-edited",
                test_other_scratch_stays);
  rp_driver_add("/stage/a-pivot-is-dragged-over-mirrored-art", test_pivot);
  return rp_driver_run();
}
