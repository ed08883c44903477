/* The screen layer, slow motion, trails and beams. */
#include "battles.h"

#define A_HITS_B J([ { "attacker" : "A", "target" : "B", "cmd" : "probe", "hurt" : 10 } ])
#define A_HITS_BOTH \
  J([ { "attacker" : "A", "target" : [ "B", "C" ], "cmd" : "probe", "hurt" : 10 } ])
#define PLAY(steps) rp_test_play_duel(PROBE, steps, COMMANDS, A_HITS_B)

/* The items of @kind at @tick. */
static GArray *
list_items(const RpPlayback *playback, int tick, RpItemKind kind)
{
  g_auto(RpScene) scene = { 0 };
  GArray *items = g_array_new(FALSE, FALSE, sizeof(RpItem));

  rp_run_sample(rp_playback_get_run(playback), tick, &scene);
  for (int i = 0; i < scene.n_items; i++) {
    if (scene.items[i].kind == kind)
      g_array_append_val(items, scene.items[i]);
  }
  return items;
}

static int
count_items(const RpPlayback *playback, int tick, RpItemKind kind)
{
  g_autoptr(GArray) items = list_items(playback, tick, kind);

  return (int)items->len;
}

/* The ends of the strands of @kind, as in "300,370-500,370 ". */
static void
assert_strands(const RpPlayback *playback, int tick, RpItemKind kind, const char *expected)
{
  g_autoptr(GArray) knots = list_items(playback, tick, kind);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < knots->len; i++) {
    const RpItem *knot = &g_array_index(knots, RpItem, i);

    if (knot->trail == 0)
      g_string_append_printf(text, "%d,%d-", knot->x, knot->y);
    else if (i + 1 == knots->len || knot[1].trail == 0)
      g_string_append_printf(text, "%d,%d ", knot->x, knot->y);
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static int
get_tint(const RpPlayback *playback, int tick, int actor)
{
  return rp_test_find_item(playback, tick, RP_ITEM_ACTOR, actor).tint;
}

static void
test_dimming_spares_those_who_act_and_ends_with_the_command(void)
{
  g_autoptr(RpPlayback) playback = PLAY(J([ { "do" : "screen" }, { "do" : "wait", "ms" : 2000 } ]));

  g_assert_cmpint(rp_run_get_ticks(rp_playback_get_run(playback)), ==, 120);
  g_assert_cmpint(rp_run_get_duration(rp_playback_get_run(playback)), <=, 180);
  g_assert_cmpint(get_tint(playback, 0, C), ==, 0);
  g_assert_cmpint(get_tint(playback, 60, A), ==, 0);
  g_assert_cmpint(get_tint(playback, 60, B), ==, 0);
  g_assert_cmpint(get_tint(playback, 60, C), ==, 70);
  g_assert_cmpint(rp_test_find_item(playback, 60, RP_ITEM_BAR, C).opacity, ==, 30);
  g_assert_cmpint(get_tint(playback, 126, C), ==, 35);
  g_assert_cmpint(count_items(playback, 132, RP_ITEM_VEIL), ==, 0);
}

static void
test_dimming_darkens_the_layers_in_front(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/arenas/a/layers", J([ { "sprite" : "soldier" }, { "sprite" : "soldier", "front" : true } ]),
      "/battles/b/arena", "\"a\"", PROBE, J([ { "do" : "screen" }, { "do" : "wait", "ms" : 500 } ]),
      COMMANDS, A_HITS_B);
  g_autoptr(GArray) layers = list_items(playback, 20, RP_ITEM_LAYER);

  g_assert_cmpint(layers->len, ==, 2);
  g_assert_cmpint(g_array_index(layers, RpItem, 0).tint, ==, 0);
  g_assert_cmpint(g_array_index(layers, RpItem, 1).tint, ==, 70);
}

static void
test_commands_that_dim_together_share_one_veil(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([ { "do" : "screen" }, { "do" : "wait", "ms" : 1000 } ]), COMMANDS, J([
        { "attacker" : "A", "target" : "B", "cmd" : "probe" },
        { "attacker" : "C", "target" : "C", "cmd" : "probe", "together" : true }
      ]));

  g_assert_cmpint(count_items(playback, 30, RP_ITEM_VEIL), ==, 1);
  for (int actor = A; actor <= C; actor++)
    g_assert_cmpint(get_tint(playback, 30, actor), ==, 0);
}

static void
test_leaving_a_state_ends_its_letterbox_and_trail(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      MACHINE, J({
        "initial" : "on",
        "states" : {
          "on" : {
            "enter" : [
              { "do" : "screen", "look" : "letterbox", "ms" : 9000 }, { "do" : "trail" },
              { "do" : "move", "by" : [ 900, 0 ], "ms" : 9000 }
            ]
          },
          "off" : {}
        },
        "transitions" : [ { "from" : "on", "to" : "off", "after" : 500 } ]
      }),
      COMMANDS, "[]");

  g_assert_cmpint(count_items(playback, 29, RP_ITEM_VEIL), >, 0);
  g_assert_cmpint(count_items(playback, 29, RP_ITEM_AFTER_IMAGE), >, 0);
  g_assert_cmpint(count_items(playback, 42, RP_ITEM_VEIL), ==, 0);
  g_assert_cmpint(count_items(playback, 48, RP_ITEM_AFTER_IMAGE), ==, 0);
}

static void
test_a_flash_fades_through_a_hit_stop(void)
{
  g_autoptr(RpPlayback) playback =
      PLAY(J([ { "do" : "screen", "look" : "flash" }, { "do" : "hit-stop", "ms" : 1000 } ]));

  g_assert_cmpint(rp_test_find_item(playback, 0, RP_ITEM_VEIL, A).opacity, ==, 90);
  g_assert_cmpint(count_items(playback, 18, RP_ITEM_VEIL), ==, 0);
}

static int
find_portrait(const char *steps, const char *aliases)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(PROBE, steps, COMMANDS, A_HITS_B, "/sprites/soldier/aliases", aliases);

  return rp_test_find_item(playback, 1, RP_ITEM_PORTRAIT, A).picture;
}

static void
test_a_cut_in_prefers_its_own_clip_and_then_the_portrait(void)
{
  const char *bare = J([ { "do" : "cut-in" } ]);
  const char *own = J([ { "do" : "cut-in", "sprite" : "soldier", "clip" : "combo" } ]);
  g_autoptr(RpPlayback) playback = PLAY(bare);

  g_assert_cmpstr(rp_test_find_item(playback, 30, RP_ITEM_TITLE, A).text, ==, "probe");
  g_assert_cmpint(find_portrait(bare, "{}"), ==,
                  rp_test_find_item(playback, 1, RP_ITEM_ACTOR, A).picture);
  g_assert_cmpint(find_portrait(bare, "{}"), !=, find_portrait(own, "{}"));
  g_assert_cmpint(find_portrait(bare, J({ "portrait" : "combo" })), ==, find_portrait(own, "{}"));
  g_assert_cmpint(find_portrait(own, J({ "portrait" : "attack" })), ==, find_portrait(own, "{}"));
}

static void
test_slow_motion_moves_on_every_tick(void)
{
  g_autoptr(RpPlayback) playback = PLAY(J([
    { "do" : "slow-motion", "speed" : 25, "ms" : 500 },
    { "do" : "move", "by" : [ 480, 0 ], "ms" : 1000 }
  ]));

  g_assert_cmpint(rp_run_get_ticks(rp_playback_get_run(playback)), ==, 150);
  for (int tick = 3; tick < 120; tick++)
    g_assert_cmpint(rp_test_find_item(playback, tick, RP_ITEM_ACTOR, A).x, ==, 294 + 2 * tick);
  g_assert_cmpint(rp_test_find_item(playback, 121, RP_ITEM_ACTOR, A).x, ==, 548);
}

static void
test_slow_motion_goes_on_after_a_hit_stop(void)
{
  g_autoptr(RpPlayback) playback = PLAY(J([
    { "do" : "slow-motion", "speed" : 50, "ms" : 1000 }, { "do" : "wait", "ms" : 500 },
    { "do" : "hit-stop", "ms" : 100 }, { "do" : "wait", "ms" : 1000 }, { "do" : "damage" }
  ]));

  rp_assert_log(playback, "damage", "156 damage B 10 990");
}

static void
test_a_trail_lies_where_the_actor_was(void)
{
  g_autoptr(RpPlayback) playback = PLAY(J([
    { "do" : "trail" }, { "do" : "trail", "look" : "ribbon" }, { "do" : "wait", "ms" : 500 },
    { "do" : "move", "by" : [ 300, 0 ], "ms" : 500 }, { "do" : "wait", "ms" : 500 }
  ]));
  RpItem oldest = rp_test_find_item(playback, 55, RP_ITEM_AFTER_IMAGE, A);

  g_assert_cmpint(count_items(playback, 29, RP_ITEM_AFTER_IMAGE), ==, 0);
  assert_strands(playback, 29, RP_ITEM_RIBBON, "");
  g_assert_cmpint(count_items(playback, 55, RP_ITEM_AFTER_IMAGE), ==, 6);
  g_assert_cmpint(oldest.x, ==, rp_test_view(playback, A, 39).x);
  g_assert_cmpint(oldest.picture, ==, rp_test_find_item(playback, 39, RP_ITEM_ACTOR, A).picture);
  assert_strands(playback, 55, RP_ITEM_RIBBON, "550,370-370,370 ");
  g_assert_cmpint(count_items(playback, 78, RP_ITEM_AFTER_IMAGE), ==, 0);
  assert_strands(playback, 78, RP_ITEM_RIBBON, "");
}

static void
test_a_ribbon_on_a_point_is_laid_by_its_clip_alone(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/sprites/soldier/clips/attack/points", J({ "tip" : [ 30, -50 ] }), PROBE, J([
        { "do" : "trail", "look" : "ribbon", "point" : "tip", "length" : 1000 },
        { "do" : "move", "by" : [ 600, 0 ], "ms" : 1000, "wait" : false },
        { "do" : "wait", "ms" : 100 }, { "do" : "play" }
      ]),
      COMMANDS, A_HITS_B);

  assert_strands(playback, 5, RP_ITEM_RIBBON, "");
  assert_strands(playback, 40, RP_ITEM_RIBBON, "580,350-390,350 ");
}

static void
test_a_beam_follows_both_ends(void)
{
  g_autoptr(RpPlayback) playback = PLAY(J([
    { "do" : "beam", "ms" : 100 }, { "do" : "move", "who" : "everyone", "by" : [ 20, 0 ], "ms" : 0 }
  ]));

  assert_strands(playback, 2, RP_ITEM_BEAM, "300,370-400,370 ");
  assert_strands(playback, 10, RP_ITEM_BEAM, "320,370-480,370 ");
  assert_strands(playback, 33, RP_ITEM_BEAM, "");
}

static void
test_a_chain_shares_its_time_among_its_hops(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([ { "do" : "beam", "chain" : true, "ms" : 200 } ]), COMMANDS, A_HITS_BOTH);

  assert_strands(playback, 5, RP_ITEM_BEAM, "300,370-500,370 ");
  assert_strands(playback, 12, RP_ITEM_BEAM, "300,370-500,370 500,370-600,410 ");
}

static void
test_each_target_is_hurt_as_its_hop_arrives(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/moves/hop/steps", J([ { "do" : "beam", "chain" : true, "ms" : 100 }, { "do" : "damage" } ]),
      PROBE, J([ { "do" : "call", "move" : "hop", "each" : true } ]), COMMANDS, A_HITS_BOTH);

  rp_assert_log(playback, "damage", "6 damage B 10 990; 12 damage C 10 990");
  assert_strands(playback, 12, RP_ITEM_BEAM, "300,370-500,370 500,370-600,410 ");
}

static RpPlayback *
play_everything(void)
{
  return rp_test_play_duel(
      PROBE, J([
        { "do" : "screen" }, { "do" : "screen", "look" : "letterbox" }, { "do" : "trail" },
        { "do" : "trail", "look" : "ribbon", "length" : 1000 },
        { "do" : "slow-motion", "speed" : 30, "ms" : 700 }, { "do" : "cut-in", "ms" : 300 },
        { "do" : "beam", "look" : "lightning", "chain" : true, "wait" : false },
        { "do" : "jump", "to" : "front", "ms" : 200 }, { "do" : "screen", "look" : "flash" },
        { "do" : "hit-stop" }, { "do" : "damage" }, { "do" : "move", "to" : "home" }
      ]),
      COMMANDS, J([
        { "attacker" : "A", "target" : [ "B", "C" ], "cmd" : "probe", "hurt" : 10 },
        { "attacker" : "B", "target" : "A", "cmd" : "probe", "hurt" : 10 }
      ]));
}

static RpRun *
start_again(const RpRun *run, RpDetail detail)
{
  RpRun *again = rp_run_new(rp_run_get_program(run), &(RpRunOptions){ .detail = detail });

  rp_run_push_stored(again);
  rp_run_close(again);
  return again;
}

static void
test_a_tick_is_the_same_in_a_live_run_that_forgets(void)
{
  g_autoptr(RpPlayback) playback = play_everything();
  const RpRun *whole = rp_playback_get_run(playback);
  g_autoptr(RpRun) live = start_again(whole, RP_DETAIL_SCENES);

  for (int tick = 0; tick <= rp_run_get_duration(whole); tick++) {
    g_autofree char *expected = rp_test_describe_scene(whole, tick);
    g_autofree char *played = NULL;

    rp_run_advance(live, tick);
    rp_run_forget(live, tick);
    played = rp_test_describe_scene(live, tick);
    g_assert_cmpstr(played, ==, expected);
  }
}

static void
test_statistics_take_the_same_time(void)
{
  g_autoptr(RpPlayback) playback = play_everything();
  const RpRun *whole = rp_playback_get_run(playback);
  g_autoptr(RpRun) quick = start_again(whole, RP_DETAIL_OUTCOME);

  rp_run_advance(quick, RP_FOREVER);
  g_assert_cmpint(rp_run_get_ticks(quick), ==, rp_run_get_ticks(whole));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/staging/dimming-spares-those-who-act-and-ends-with-the-command",
                  test_dimming_spares_those_who_act_and_ends_with_the_command);
  g_test_add_func("/staging/dimming-darkens-the-layers-in-front",
                  test_dimming_darkens_the_layers_in_front);
  g_test_add_func("/staging/commands-that-dim-together-share-one-veil",
                  test_commands_that_dim_together_share_one_veil);
  g_test_add_func("/staging/leaving-a-state-ends-its-letterbox-and-trail",
                  test_leaving_a_state_ends_its_letterbox_and_trail);
  g_test_add_func("/staging/a-flash-fades-through-a-hit-stop",
                  test_a_flash_fades_through_a_hit_stop);
  g_test_add_func("/staging/a-cut-in-prefers-its-own-clip-and-then-the-portrait",
                  test_a_cut_in_prefers_its_own_clip_and_then_the_portrait);
  g_test_add_func("/staging/slow-motion-moves-on-every-tick", test_slow_motion_moves_on_every_tick);
  g_test_add_func("/staging/slow-motion-goes-on-after-a-hit-stop",
                  test_slow_motion_goes_on_after_a_hit_stop);
  g_test_add_func("/staging/a-trail-lies-where-the-actor-was",
                  test_a_trail_lies_where_the_actor_was);
  g_test_add_func("/staging/a-ribbon-on-a-point-is-laid-by-its-clip-alone",
                  test_a_ribbon_on_a_point_is_laid_by_its_clip_alone);
  g_test_add_func("/staging/a-beam-follows-both-ends", test_a_beam_follows_both_ends);
  g_test_add_func("/staging/a-chain-shares-its-time-among-its-hops",
                  test_a_chain_shares_its_time_among_its_hops);
  g_test_add_func("/staging/each-target-is-hurt-as-its-hop-arrives",
                  test_each_target_is_hurt_as_its_hop_arrives);
  g_test_add_func("/staging/a-tick-is-the-same-in-a-live-run-that-forgets",
                  test_a_tick_is_the_same_in_a_live_run_that_forgets);
  g_test_add_func("/staging/statistics-take-the-same-time", test_statistics_take_the_same_time);
  return g_test_run();
}
