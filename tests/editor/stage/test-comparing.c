/* A rehearsal remembers its cast, and shows other versions, sides and outcomes at one playhead. */
#include "editor/stage/showcase.h"
#include "editor/stage/stage-driver.h"
#include "model/editing/edits.h"

static const RpSight *
open_lunge(void)
{
  const RpSight *sight = rp_open_stage(RP_FIGHT);

  rp_select("/moves/lunge");
  rp_player_set_playing(sight->player, FALSE);
  rp_player_seek(sight->player, 45);
  return sight;
}

static void
set(const char *path, RpNode *value)
{
  rp_session_set(rp_driver_get_session(), path, value, "Test", NULL);
  rp_driver_wait_for_calm();
}

/* Variant 0 is the player's own playback. */
static RpActorView
view(guint variant, int actor, int tick)
{
  RpPlayback *own = rp_driver_wait_for_playback();
  RpActorView view;

  g_assert_true(rp_run_view_actor(
      rp_playback_get_run(variant > 0 ? rp_player_get_other(rp_get_player(), variant - 1) : own),
      actor, tick, &view));
  return view;
}

/* The color on the canvas at a place of the viewport's world. */
static guint32
get_pixel(const RpSight *sight, double x, double y)
{
  g_autoptr(GBytes) bytes = NULL;
  graphene_point_t point;

  rp_driver_wait_for_calm();
  point = rp_viewport_to_widget(sight->viewport, x, y);
  bytes = rp_capture(sight->widget);
  return ((const guint32 *)g_bytes_get_data(
      bytes, NULL))[(int)point.y * gtk_widget_get_width(sight->widget) + (int)point.x];
}

static void
test_pinning(void)
{
  const RpSight *sight = open_lunge();
  RpActorView pinned = view(0, 0, 45);
  guint32 ground = get_pixel(sight, 20, 20), body = get_pixel(sight, pinned.x, pinned.y - 50);
  double right = 960 * 1.02;

  g_assert_cmphex(body, !=, ground);
  rp_choose("Compare", "Pin This Version");
  g_assert_cmphex(get_pixel(sight, pinned.x, pinned.y - 50), ==, body);

  set("/moves/lunge/steps/0/by", rp_node_new_point(-100, 0));
  g_assert_cmpint(view(0, 0, 45).x, ==, pinned.x - 200);
  g_assert_cmphex(get_pixel(sight, pinned.x, pinned.y - 50), !=, ground);

  rp_choose("Compare", "Side by Side");
  g_assert_cmphex(get_pixel(sight, pinned.x, pinned.y - 50), ==, ground);
  g_assert_cmphex(get_pixel(sight, right + pinned.x, pinned.y - 50), !=, ground);
  g_assert_cmphex(get_pixel(sight, right + pinned.x - 200, pinned.y - 50), ==, ground);
  g_assert_cmpint(rp_get_tick(), ==, 45);

  rp_choose("Compare", "Compare with Nothing");
  rp_driver_wait_for_playback();
  g_assert_null(rp_player_get_other(sight->player, 0));
}

static void
test_saved(void)
{
  const RpSight *sight = open_lunge();
  int duration = rp_player_get_duration(sight->player);

  set("/moves/lunge/steps/3", NULL);
  g_assert_cmpint(rp_player_get_duration(sight->player), <, duration);
  rp_choose("Compare", "Compare with Saved");
  rp_driver_wait_for_playback();
  rp_press("End");
  g_assert_cmpint(rp_get_tick(), ==, duration);

  rp_press("<Control>s");
  rp_wait_until(rp_player_get_duration(sight->player) < duration);

  set("/moves/fresh", rp_node_ref(rp_driver_lookup("/moves/lunge")));
  rp_select("/moves/fresh");
  g_assert_null(rp_player_get_other(sight->player, 0));
  rp_choose("Compare", "Compare with Saved");
  rp_find("“fresh” has not been saved yet");
}

static void
test_sides_and_outcomes(void)
{
  const RpSight *sight = open_lunge();
  RpActorView last;

  rp_choose("Performer’s Side", "Both sides");
  rp_choose("Outcome", "All outcomes");
  for (guint i = 0; i < 8; i++) {
    static const int healths[] = { 760, 1000, 520, 0 };

    g_assert_cmpint(view(i, 0, 0).side, ==, i < 4 ? RP_SIDE_LEFT : RP_SIDE_RIGHT);
    g_assert_cmpint(view(i, 1, 90).hp, ==, healths[i % 4]);
  }
  last = view(7, 0, 45);
  g_assert_cmphex(get_pixel(sight, 3 * 979 + last.x, 559 + last.y - 50), !=,
                  get_pixel(sight, 3 * 979 + 40, 559 + 40));

  rp_select("/moves/lunge/steps/0");
  last = view(0, 0, 45);
  rp_drag_place(last.x, last.y, last.x - 200, last.y);
  g_assert_cmpfloat_with_epsilon(view(7, 0, 45).x, 960 - last.x + 200, 10);
  rp_audit_labels(gtk_widget_get_parent(rp_find("Back to Battle")));
}

static void
assert_cast_as_picked(void)
{
  g_assert_cmpstr(view(0, 0, 0).character, ==, "archer");
  g_assert_cmpstr(view(0, 1, 0).character, ==, "archer");
  g_assert_cmpstr(view(0, 2, 0).character, ==, "knight");
  g_assert_cmpint(view(0, 2, 0).side, ==, view(0, 0, 0).side);
}

static void
test_casting(void)
{
  RpSession *session = open_lunge()->session;
  g_autofree char *copy = NULL;

  rp_choose("Performer", "archer");
  rp_choose("Aimed At", "2 allies");
  rp_choose("Target’s Character", "archer");
  assert_cast_as_picked();
  g_assert_false(rp_session_is_modified(session));

  rp_session_commit(session, rp_edit_duplicate(rp_session_get_root(session), "/moves/lunge", &copy),
                    "Test", NULL);
  rp_select(copy);
  assert_cast_as_picked();
  rp_session_rename(session, copy, "thrust", NULL);
  set("/moves/thrust/steps", NULL);
  rp_select("/battles/fight");
  rp_select("/moves/thrust");
  assert_cast_as_picked();

  rp_select("/battles/fight");
  rp_session_flush_state(session);
  gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(rp_get_sight()->widget)));
  rp_driver_open(rp_test_path("test.riposte.json"));
  rp_select("/moves/lunge");
  assert_cast_as_picked();
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/comparing/a-pinned-version-is-a-ghost-or-beside", test_pinning);
  rp_driver_add("/comparing/the-saved-version-plays-to-its-own-end", test_saved);
  rp_driver_add("/comparing/both-sides-and-all-outcomes-follow-an-edit", test_sides_and_outcomes);
  rp_driver_add("/comparing/the-cast-outlasts-copying-renaming-and-closing", test_casting);
  return rp_driver_run();
}
