/* The picture agrees with the fight. */
#include "analysis/checks/check.h"
#include "battles.h"
#include "model/document/built-in-moves.h"
#include "model/editing/edits.h"

#define DASH(attacker, target)                             \
  "{\"attacker\": \"" attacker "\", \"target\": \"" target \
  "\", \"hurt\": 1, \"cmd\": \"dash-strike\""
/* By then a dash has arrived, and its blow has not landed. */
#define ARRIVED 25

static int
find_depth(const RpPlayback *playback, int tick, int actor)
{
  g_auto(RpScene) scene = { 0 };

  rp_run_sample(rp_playback_get_run(playback), tick, &scene);
  for (int i = 0; i < scene.n_items; i++) {
    if (scene.items[i].kind == RP_ITEM_ACTOR && scene.items[i].actor == actor)
      return i;
  }
  g_assert_not_reached();
}

static gboolean
shows(const RpPlayback *playback, int tick, RpItemKind kind)
{
  return rp_test_find_item(playback, tick, kind, RP_NONE).kind == kind;
}

static void
test_whoever_acts_is_in_front(void)
{
  g_autoptr(RpPlayback) left = rp_test_play_duel(COMMANDS, "[" DASH("A", "B") "}]");
  g_autoptr(RpPlayback) right = rp_test_play_duel(COMMANDS, "[" DASH("B", "A") "}]");

  g_assert_cmpint(find_depth(left, ARRIVED, A), >, find_depth(left, ARRIVED, B));
  g_assert_cmpint(find_depth(right, ARRIVED, B), >, find_depth(right, ARRIVED, A));
}

static void
test_built_in_moves_face_their_target_and_turn_back(void)
{
  static const char *const names[] = { "attack", "dash-strike", "ranged-shot", "area-spell",
                                       "heal" };

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *commands = g_strdup_printf(
        "[{\"attacker\": \"B\", \"target\": \"C\", \"hurt\": 1, \"cmd\": \"%s\"}]", names[i]);
    g_autoptr(RpPlayback) playback = rp_test_play_duel(COMMANDS, commands);

    g_assert_cmpint(rp_test_view(playback, B, 17).facing, ==, 6);
    g_assert_cmpint(rp_test_view(playback, B, RP_FOREVER).facing, ==, 4);
  }
}

/* Each lands the whole result and puts everything back, whichever side plays it. */
static void
test_the_presets_pass_every_check(void)
{
  g_autoptr(RpNode) duel = rp_test_duel("/characters/soldier/sprite", NULL, "/moves", NULL, NULL);
  RpNode *moves = rp_built_in_moves_get();
  static const char *const names[] = { "combo", "fireball", "chain-lightning", "ultimate" };

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(RpNode) root =
        rp_edit_add(duel, "/moves", "copy", rp_node_ref(rp_node_get(moves, names[i])), NULL);
    g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);

    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_nonnull(rp_test_find_problem(problems, "undecided", NULL));
  }
}

static void
test_one_that_attacks_away_from_home_keeps_its_back_to_it(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([ { "do" : "move", "to" : "front" }, { "do" : "call", "move" : "attack" } ]),
      COMMANDS, J([
        { "attacker" : "A", "target" : "B", "hurt" : 1, "cmd" : "probe" },
        { "attacker" : "B", "target" : "C", "hurt" : 1 },
        { "attacker" : "B", "target" : "C", "hurt" : 1, "together" : true }
      ]));

  g_assert_cmpint(rp_test_view(playback, A, RP_FOREVER).facing, ==, 6);
  g_assert_cmpint(rp_test_view(playback, B, RP_FOREVER).facing, ==, 4);
}

static void
test_a_gang_spreads_and_frees_its_places(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      COMMANDS,
      "[" DASH("B", "A") "}, " DASH("C", "A") ", \"together\": true}, " DASH("C", "A") "}]");
  RpActorView first = rp_test_view(playback, B, ARRIVED);
  RpActorView second = rp_test_view(playback, C, ARRIVED);
  RpCommandView last;

  g_assert_true(first.x == 340 && first.y == 400);
  g_assert_true(second.x > first.x && second.y >= first.y + 15);
  rp_run_view_command(rp_playback_get_run(playback), 2, &last);
  g_assert_cmpint(rp_test_view(playback, C, last.start + ARRIVED).y, ==, 400);
}

static void
test_a_corpse_neither_strikes_nor_flinches(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/battles/b/reported", "true", "/battles/b/cast/B/stats", J({ "hp" : 0, "max_hp" : 9 }),
      COMMANDS, "[" DASH("B", "A") "}, " DASH("A", "B") "}]");

  for (int tick = 0; tick < 120; tick++) {
    g_assert_cmpstr(rp_test_view(playback, B, tick).clip, ==, "dead");
    g_assert_cmpint(rp_test_view(playback, B, tick).x, ==, 500);
  }
  rp_assert_log(playback, "damage", "0 damage A 1 999; 52 damage B 1 0");
}

static void
test_a_shot_ends_on_its_target(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(PROBE, J([ { "do" : "projectile", "ms" : 1000 } ]), "/moves/run/steps",
                        J([ { "do" : "move", "by" : [ -200, -120 ], "ms" : 500 } ]), COMMANDS, J([
                          { "attacker" : "A", "target" : "B", "cmd" : "probe" },
                          { "attacker" : "B", "cmd" : "run", "together" : true }
                        ]));
  RpItem shot = rp_test_find_item(playback, 59, RP_ITEM_EFFECT, A);

  g_assert_cmpint(ABS(shot.x - 700), <, 10);
  g_assert_cmpint(ABS(shot.y - 250), <, 10);
}

static void
test_no_number_floats_over_nobody(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([
        { "do" : "damage" }, { "do" : "wait", "ms" : 100 }, { "do" : "leave", "who" : "target" }
      ]),
      COMMANDS, J([ { "attacker" : "A", "target" : "B", "hurt" : 1, "cmd" : "probe" } ]));

  g_assert_true(shows(playback, 5, RP_ITEM_DAMAGE));
  g_assert_false(shows(playback, 6, RP_ITEM_DAMAGE));
}

static void
test_a_number_stays_with_its_actor(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([
        { "do" : "damage" }, { "do" : "move", "who" : "target", "by" : [ -200, 0 ], "ms" : 100 }
      ]),
      COMMANDS, J([ { "attacker" : "A", "target" : "B", "hurt" : 1, "cmd" : "probe" } ]));

  g_assert_cmpint(rp_test_find_item(playback, 10, RP_ITEM_DAMAGE, B).x, ==, 700);
}

/* Everyone does @steps in a state that is left at tick 30. */
static RpPlayback *
interrupt(const char *steps)
{
  return rp_test_play_duel(
      MACHINE, J({
        "states" : { "go" : {}, "reel" : { "enter" : [ { "do" : "wait", "ms" : 2000 } ] } },
        "transitions" : [ { "after" : 500, "from" : "go", "to" : "reel" } ]
      }),
      "/machines/m/states/go/enter", steps);
}

static void
test_a_cancelled_shot_goes_with_its_step(void)
{
  g_autoptr(RpPlayback) playback = interrupt(J([ { "do" : "projectile", "ms" : 1000 } ]));

  g_assert_true(shows(playback, 29, RP_ITEM_EFFECT));
  g_assert_false(shows(playback, 30, RP_ITEM_EFFECT));
}

static void
test_a_cancelled_state_puts_unfinished_looks_back(void)
{
  /* clang-format off */
  static const struct {
    const char *steps;
    int angle, opacity, scale, zoom;
  } rows[] = {
    { J([{"do": "spin", "ms": 1000}]), 0, 100, 100, 100 },
    { J([{"do": "spin", "degrees": 180, "ms": 100}, {"do": "wait", "ms": 900}, {"do": "spin", "degrees": 180}]), 0, 100, 100, 100 },
    { J([{"do": "fade", "ms": 0}, {"do": "wait", "ms": 900}, {"do": "fade", "opacity": 100}]), 0, 100, 100, 100 },
    { J([{"do": "camera", "zoom": 250, "ms": 200}, {"do": "wait", "ms": 800}, {"do": "camera"}]), 0, 100, 100, 100 },
    { J([{"do": "camera", "zoom": 250, "ms": 1000}]), 0, 100, 100, 100 },
    { J([{"do": "scale", "size": 150, "ms": 100}, {"do": "wait", "ms": 900}]), 0, 100, 150, 100 },
  };
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RpPlayback) playback = interrupt(rows[i].steps);
    g_auto(RpScene) scene = { 0 };
    RpActorView view = rp_test_view(playback, A, 60);

    g_test_message("%s", rows[i].steps);
    rp_run_sample(rp_playback_get_run(playback), 60, &scene);
    g_assert_cmpint(view.angle, ==, rows[i].angle);
    g_assert_cmpint(view.opacity, ==, rows[i].opacity);
    g_assert_cmpint(view.scale, ==, rows[i].scale);
    g_assert_cmpint(scene.zoom, ==, rows[i].zoom);
  }
}

static void
test_those_who_return_look_as_they_did(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([
        { "do" : "damage" }, { "do" : "fade", "who" : "target" },
        { "do" : "spin", "who" : "target", "degrees" : 90 },
        { "do" : "face", "who" : "target", "toward" : "backward", "when" : "target.alive" },
        { "do" : "leave", "who" : "target", "when" : "target.alive" }
      ]),
      COMMANDS, J([
        {
          "attacker" : "A",
          "cmd" : "probe",
          "results" : [ { "target" : "B", "hurt" : 1000 }, { "target" : "C" } ]
        },
        { "attacker" : "A", "target" : "B", "cmd" : "revive" },
        { "attacker" : "A", "target" : "C", "cmd" : "summon" }
      ]));

  for (int actor = B; actor <= C; actor++) {
    RpActorView view = rp_test_view(playback, actor, RP_FOREVER);

    g_assert_true(view.alive && view.present);
    g_assert_true(view.opacity == 100 && view.angle == 0 && view.facing == 4);
  }
}

static void
assert_apart(const RpRun *run, int tick)
{
  g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
  RpActorView view;

  for (int i = 0; rp_run_view_actor(run, i, tick, &view); i++) {
    if (view.alive && view.present)
      g_assert_true(g_hash_table_add(cells, GINT_TO_POINTER(view.row * 100 + view.column + 1)));
  }
}

static void
test_the_living_never_share_a_cell(void)
{
  g_autoptr(RpNode) root =
      rp_test_duel("/arenas/yard", J({ "grid" : { "rows" : [ "...", ".#.", "..." ] } }),
                   "/battles/b/arena", "\"yard\"", "/battles/b/cast", J({
                     "A" : { "cell" : [ 0, 0 ] },
                     "B" : { "cell" : [ 1, 0 ], "side" : "right" },
                     "C" : { "cell" : [ 0, 0 ] },
                     "D" : { "cell" : [ 0, 1 ], "reserve" : true },
                     "E" : {},
                     "F" : {}
                   }),
                   COMMANDS, J([
                     { "attacker" : "A", "target" : "B", "hurt" : 100 },
                     { "attacker" : "A", "cmd" : "walk", "path" : "6" },
                     { "attacker" : "A", "target" : "B", "cmd" : "revive" },
                     { "attacker" : "A", "target" : "D", "cmd" : "summon" }
                   ]),
                   NULL);
  g_autoptr(RpPlayback) playback = rp_test_play(rp_node_ref(root));
  g_autoptr(RpRun) run = rp_run_new(rp_run_get_program(rp_playback_get_run(playback)), NULL);

  rp_assert_problem(playback, "cell-taken", "/battles/b/cast/C/cell");
  rp_run_push_stored(run);
  rp_run_advance(run, 300);
  rp_run_join(run, &(RpCastEntry){ "G", .has_cell = true });
  rp_run_join(run, &(RpCastEntry){ "H", .has_cell = true });
  for (int tick = 0; tick <= 300; tick++)
    assert_apart(run, tick);
  g_assert_cmpint(rp_run_get_event(run, rp_run_count_events(run) - 1)->fault, ==, RP_FAULT_NONE);
  rp_run_join(run, &(RpCastEntry){ "I" });
  g_assert_cmpint(rp_run_get_event(run, rp_run_count_events(run) - 1)->fault, ==, RP_FAULT_NO_ROOM);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/agreement/whoever-acts-is-in-front", test_whoever_acts_is_in_front);
  g_test_add_func("/agreement/built-in-moves-face-their-target-and-turn-back",
                  test_built_in_moves_face_their_target_and_turn_back);
  g_test_add_func("/agreement/a-gang-spreads-and-frees-its-places",
                  test_a_gang_spreads_and_frees_its_places);
  g_test_add_func("/agreement/a-corpse-neither-strikes-nor-flinches",
                  test_a_corpse_neither_strikes_nor_flinches);
  g_test_add_func("/agreement/a-shot-ends-on-its-target", test_a_shot_ends_on_its_target);
  g_test_add_func("/agreement/no-number-floats-over-nobody", test_no_number_floats_over_nobody);
  g_test_add_func("/agreement/a-cancelled-shot-goes-with-its-step",
                  test_a_cancelled_shot_goes_with_its_step);
  g_test_add_func("/agreement/a-cancelled-state-puts-unfinished-looks-back",
                  test_a_cancelled_state_puts_unfinished_looks_back);
  g_test_add_func("/agreement/those-who-return-look-as-they-did",
                  test_those_who_return_look_as_they_did);
  g_test_add_func("/agreement/the-living-never-share-a-cell", test_the_living_never_share_a_cell);
  g_test_add_func("/agreement/a-number-stays-with-its-actor", test_a_number_stays_with_its_actor);
  g_test_add_func("/agreement/one-that-attacks-away-from-home-keeps-its-back-to-it",
                  test_one_that_attacks_away_from_home_keeps_its_back_to_it);
  g_test_add_func("/agreement/the-presets-pass-every-check", test_the_presets_pass_every_check);
  return g_test_run();
}
