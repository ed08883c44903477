/* Scenes and spans: what a tick shows, and in which order. */
#include "battles.h"

#define ATTACK COMMANDS, J([ { "attacker" : "A", "target" : "B", "hurt" : 400 } ])

static char *
describe_picture(const RpPlayback *playback, int actor, int tick)
{
  RpPicture picture;

  g_assert_true(rp_program_get_picture(
      rp_run_get_program(rp_playback_get_run(playback)),
      rp_test_find_item(playback, tick, RP_ITEM_ACTOR, actor).picture, &picture));
  return g_strdup_printf("%s %d %d", picture.clip, picture.frame, picture.direction);
}

static void
assert_picture(const RpPlayback *playback, int actor, int tick, const char *expected)
{
  g_autofree char *actual = describe_picture(playback, actor, tick);

  g_assert_cmpstr(actual, ==, expected);
}

static void
test_each_frame_shows_for_five_ticks_and_gives_way_to_stand(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(ATTACK);

  assert_picture(playback, A, 4, "attack 0 0");
  assert_picture(playback, A, 5, "attack 1 0");
  assert_picture(playback, A, 19, "attack 3 0");
  assert_picture(playback, A, 20, "stand 0 0");
  assert_picture(playback, A, 35, "stand 1 0");
  assert_picture(playback, B, 34, "defense 2 0");
  g_assert_cmpint(rp_playback_find_picture_change(playback, 6, 1), ==, 10);
  g_assert_cmpint(rp_playback_find_picture_change(playback, 7, -1), ==, 5);
  g_assert_cmpint(rp_playback_find_picture_change(playback, 5, -1), ==, 0);
}

static void
test_winners_cheer_once_it_is_over(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel("/sprites/soldier/aliases", J({ "victory" : "combo" }), PROBE,
                        J([ { "do" : "wait", "ms" : 100 }, { "do" : "end", "winner" : "right" } ]),
                        COMMANDS, J([ { "attacker" : "A", "cmd" : "probe" } ]));

  assert_picture(playback, B, 6, "stand 1 0");
  assert_picture(playback, B, 7, "combo 0 0");
  assert_picture(playback, C, 100, "combo 5 0");
  assert_picture(playback, A, 7, "stand 1 0");
}

static void
test_a_clip_rounds_its_running_total(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel("/sprites/soldier/clips/attack", J({ "frames" : 100, "fps" : 25 }), ATTACK);

  rp_assert_log(playback, "damage", "240 damage B 400 600");
}

static void
test_aliases_ping_pong_and_frame_times(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/sprites/soldier/aliases", J({ "attack" : "Slash" }), "/sprites/soldier/clips/Slash",
      J({ "pingpong" : true, "sequence" : [ { "ms" : 100 }, { "ms" : 50 }, {} ] }), ATTACK);

  assert_picture(playback, A, 5, "Slash 0 0");
  assert_picture(playback, A, 9, "Slash 2 0");
  assert_picture(playback, A, 14, "Slash 1 0");
  rp_assert_log(playback, "damage", "17 damage B 400 600");
}

static void
test_a_four_direction_sheet_serves_diagonals_by_their_side(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel("/sprites/soldier/clips/stand/directions",
                        J({ "2" : 0, "4" : 3, "6" : 6, "8" : 9 }), "/battles/b/cast/A/facing", "7");

  assert_picture(playback, A, 0, "stand 0 4");
  g_assert_false(rp_test_find_item(playback, 0, RP_ITEM_ACTOR, A).mirror);
}

static void
test_the_side_that_the_art_does_not_face_is_mirrored(void)
{
  g_autoptr(RpPlayback) right = rp_test_play_duel(ATTACK);
  g_autoptr(RpPlayback) left = rp_test_play_duel("/sprites/soldier/faces", "\"left\"");

  g_assert_false(rp_test_find_item(right, 0, RP_ITEM_ACTOR, A).mirror);
  g_assert_true(rp_test_find_item(right, 0, RP_ITEM_ACTOR, B).mirror);
  g_assert_true(rp_test_find_item(left, 0, RP_ITEM_ACTOR, A).mirror);
  g_assert_false(rp_test_find_item(left, 0, RP_ITEM_ACTOR, B).mirror);
}

static void
test_bars_drain_in_opposite_directions_when_the_blow_lands(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(ATTACK);
  RpItem bar = rp_test_find_item(playback, 20, RP_ITEM_BAR, B);

  g_assert_cmpint(rp_test_find_item(playback, 19, RP_ITEM_BAR, B).value, ==, 1000);
  g_assert_cmpint(rp_test_find_item(playback, 19, RP_ITEM_DAMAGE, B).kind, ==, RP_N_ITEM_KINDS);
  g_assert_true(bar.value == 600 && bar.trail == 1000 && bar.max == 1000 && bar.mirror);
  g_assert_cmpint(rp_test_find_item(playback, 20, RP_ITEM_DAMAGE, B).value, ==, 400);
  g_assert_cmpint(rp_test_find_item(playback, 60, RP_ITEM_BAR, B).trail, ==, 600);
  g_assert_false(rp_test_find_item(playback, 20, RP_ITEM_BAR, A).mirror);
}

static void
test_actors_are_sorted_by_depth_between_the_layers(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([
        { "do" : "move", "by" : [ 0, 99 ], "ms" : 0 }, { "do" : "effect", "wait" : false },
        { "do" : "effect", "who" : "target", "layer" : "below" }
      ]),
      COMMANDS, J([ { "attacker" : "A", "target" : "B", "cmd" : "probe" } ]));
  const int expected[][2] = { { RP_ITEM_EFFECT, B }, { RP_ITEM_ACTOR, B },  { RP_ITEM_ACTOR, C },
                              { RP_ITEM_ACTOR, A },  { RP_ITEM_EFFECT, A }, { RP_ITEM_BAR, B } };
  g_auto(RpScene) scene = { 0 };

  rp_run_sample(rp_playback_get_run(playback), 1, &scene);
  for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
    g_assert_true((int)scene.items[i].kind == expected[i][0] &&
                  scene.items[i].actor == expected[i][1]);
}

static void
test_slots_are_mirrored_and_keep_their_owners(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel("/arenas/hall/slots", "[[100, 200], [50, 300]]", "/battles/b/arena",
                        "\"hall\"", "/battles/b/cast/C/at", NULL);

  g_assert_cmpint(rp_test_view(playback, C, 0).x, ==, 910);
  g_assert_cmpint(rp_test_view(playback, C, 0).y, ==, 300);
}

static int32_t
note_span(const RpSpan *span, void *text)
{
  g_string_append_printf(text, "%s %d-%d;", span->name, span->start, span->end);
  return 0;
}

static void
test_spans_are_in_ticks_and_only_those_in_view(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([
        { "do" : "play" }, { "do" : "move", "by" : [ 9, 0 ] }, { "do" : "hit-stop", "ms" : 100 },
        { "do" : "play", "clip" : "combo" }, { "do" : "popup", "text" : "!" }, { "do" : "play" }
      ]),
      COMMANDS, J([ { "attacker" : "A", "cmd" : "probe" } ]));
  g_autoptr(GString) text = g_string_new(NULL);

  for (int lane = 0; lane < RP_N_LANES; lane++)
    rp_run_visit_spans(rp_playback_get_run(playback), A, lane, 21, 80, note_span, text);
  g_assert_cmpstr(text->str, ==, "combo 38-74;move 20-38;popup 74-122;");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/scene/each-frame-shows-for-five-ticks-and-gives-way-to-stand",
                  test_each_frame_shows_for_five_ticks_and_gives_way_to_stand);
  g_test_add_func("/scene/winners-cheer-once-it-is-over", test_winners_cheer_once_it_is_over);
  g_test_add_func("/scene/a-clip-rounds-its-running-total", test_a_clip_rounds_its_running_total);
  g_test_add_func("/scene/aliases-ping-pong-and-frame-times",
                  test_aliases_ping_pong_and_frame_times);
  g_test_add_func("/scene/a-four-direction-sheet-serves-diagonals-by-their-side",
                  test_a_four_direction_sheet_serves_diagonals_by_their_side);
  g_test_add_func("/scene/the-side-that-the-art-does-not-face-is-mirrored",
                  test_the_side_that_the_art_does_not_face_is_mirrored);
  g_test_add_func("/scene/bars-drain-in-opposite-directions-when-the-blow-lands",
                  test_bars_drain_in_opposite_directions_when_the_blow_lands);
  g_test_add_func("/scene/actors-are-sorted-by-depth-between-the-layers",
                  test_actors_are_sorted_by_depth_between_the_layers);
  g_test_add_func("/scene/slots-are-mirrored-and-keep-their-owners",
                  test_slots_are_mirrored_and_keep_their_owners);
  g_test_add_func("/scene/spans-are-in-ticks-and-only-those-in-view",
                  test_spans_are_in_ticks_and_only_those_in_view);
  return g_test_run();
}
