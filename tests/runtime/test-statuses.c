/* Statuses: stacks and turns, modifiers, absorption, restraints, and what a server states. */
#include "analysis/stories/stat-story.h"
#include "battles.h"
#include "model/editing/references.h"

#define STATUSES "/statuses"
#define PROBE_B J([ { "attacker" : "A", "cmd" : "probe", "target" : "B" } ])
/* A acts first by its rules, and the others rest. */
#define ROUNDS(count)                                                                       \
  "/battles/b/auto", "{\"order\": \"sides\", \"rounds\": " #count "}", "/moves/rest", "{}", \
      "/characters/soldier/rules", "[{\"move\": \"rest\", \"pick\": \"self\"}]",            \
      "/battles/b/cast/A/character", "\"hero\"", "/characters/hero/stats/hp", "1000"

static gint64
get_stat(const RpPlayback *playback, int actor, const char *stat, int tick)
{
  return rp_run_get_stat(rp_playback_get_run(playback), actor, stat, tick);
}

#define assert_final(playback, actor, stat, expected) \
  g_assert_cmpint(get_stat((playback), (actor), (stat), RP_FOREVER - 1), ==, (expected))

/* clang-format off */

static void
test_stacks_stop_at_the_most(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"venom": {"stacks": 3, "turns": 4}}), COMMANDS, PROBE_B,
      PROBE, J([{"do": "status", "status": "venom"}, {"do": "status", "status": "venom", "stacks": 5, "turns": 9},
                {"do": "wait", "ms": 100}, {"do": "status", "status": "venom", "on": false, "stacks": 1},
                {"do": "wait", "ms": 100}, {"do": "status", "status": "venom"},
                {"do": "wait", "ms": 100}, {"do": "status", "status": "venom", "on": false}]));

  rp_assert_log(playback, "status countdown",
                "0 status A venom=1; 0 status A venom=3; 6 countdown A venom; 12 status A venom=3; 18 status A venom=0");
  g_assert_cmpint(get_stat(playback, A, "venom", 6), ==, 2);
  g_assert_cmpint(get_stat(playback, A, "venom.turns", 6), ==, 9);
  g_assert_cmpint(get_stat(playback, A, "venom.turns", 12), ==, 4);
  assert_final(playback, A, "venom.turns", 0);
}

static void
test_turns_spare_the_turn_of_giving(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(3), STATUSES, J({"mark": {"turns": 1}}),
      "/characters/hero/rules", J([{"move": "probe", "when": "battle.round == 1"}, {"move": "idle", "when": "battle.round > 1"}]),
      "/moves/idle/steps", J([{"do": "wait", "ms": 100}]),
      PROBE, J([{"do": "status", "status": "mark"}, {"do": "status", "who": "target", "status": "mark"}, {"do": "wait", "ms": 100}]));

  rp_assert_log(playback, "status", "0 status A mark=1; 0 status B mark=1; 6 status B mark=0; 12 status A mark=0");
}

static void
test_modifiers_add_up(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"rage": {"stacks": 2, "modifiers": {"atk": 15}}, "weak": {"percentages": {"atk": -25}}}),
      "/characters/soldier/stats/atk", "21", COMMANDS, PROBE_B,
      PROBE, J([{"do": "status", "status": "rage", "stacks": 2}, {"do": "status", "status": "weak"}, {"do": "wait", "ms": 100},
                {"do": "set", "stat": "atk", "value": "self.atk + 9"}, {"do": "set", "stat": "plain", "value": "self.atk.base"},
                {"do": "cleanse", "who": "self"}]));
  g_autofree char *story = rp_explain_stat(rp_playback_get_run(playback), A, "atk", 0);

  rp_assert_log(playback, "stat", "0 stat A atk=51; 0 stat A atk=38; 6 stat A atk=45; 6 stat A plain=30; 6 stat A atk=22; 6 stat A atk=30");
  g_assert_cmpstr(story, ==, "21 + 30 (rage ×2) − 25% (weak)");
  g_assert_null(rp_explain_stat(rp_playback_get_run(playback), A, "atk", 6));
}

static void
test_most_health_can_be_modified(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"giant": {"percentages": {"max_hp": 50}}, "withered": {"modifiers": {"max_hp": -5000}}}),
      "/battles/b/cast/A/stats", J({"giant": 1}), COMMANDS, PROBE_B,
      PROBE, J([{"do": "wait", "ms": 100}, {"do": "status", "status": "giant", "on": false}, {"do": "status", "who": "target", "status": "withered"}]));

  g_assert_cmpint(get_stat(playback, A, "hp", 0), ==, 1500);
  assert_final(playback, A, "hp", 1000);
  assert_final(playback, B, "hp", 1);
}

static void
test_health_and_statuses_cannot_be_modified(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(STATUSES, J({"odd": {"modifiers": {"hp": 5}, "percentages": {"odd": 5}}}));

  rp_assert_problem(playback, "bad-value", "/statuses/odd/modifiers/hp");
  rp_assert_problem(playback, "bad-value", "/statuses/odd/percentages/odd");
}

static void
test_a_shield_absorbs_until_it_is_used_up(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"ward": {"absorb": "self.power * 2 + target.hp / 100"}}), "/battles/b/cast/A/stats", J({"power": 20}),
      "/moves/bless/steps", J([{"do": "status", "who": "target", "status": "ward"}]),
      PROBE, J([{"do": "notify", "name": "fatal", "when": "cmd.kill"}, {"do": "set", "stat": "doomed", "value": "cmd.kill"}, {"do": "wait", "ms": 100}, {"do": "damage"}]),
      COMMANDS, J([{"attacker": "A", "cmd": "bless", "target": "B"}, {"attacker": "A", "cmd": "probe", "target": "B", "hurt": 30},
                   {"attacker": "A", "cmd": "probe", "target": "B", "hurt": 1010}]));

  rp_assert_log(playback, "absorbed damage status notify",
                "0 status B ward=1; 6 absorbed B ward; 6 damage B 0 1000; 12 absorbed B ward; 12 status B ward=0; 12 damage B 990 10");
  g_assert_cmpint(get_stat(playback, B, "ward.absorb", 5), ==, 50);
  g_assert_cmpint(get_stat(playback, B, "ward.absorb", 6), ==, 20);
  assert_final(playback, A, "doomed", 0);
}

static void
test_only_anothers_blow_wakes(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"sleep": {"ends_when_hit": true}}), "/battles/b/cast/B/stats", J({"sleep": 1}),
      PROBE, J([{"do": "wait", "ms": 100}, {"do": "damage"}]),
      COMMANDS, J([{"attacker": "B", "cmd": "probe", "target": "B", "hurt": 1}, {"attacker": "A", "cmd": "probe", "target": "B", "miss": true},
                   {"attacker": "A", "cmd": "probe", "target": "B", "hurt": 1}]));

  rp_assert_log(playback, "status", "18 status B sleep=0");
}

static void
test_chance_is_rolled_for_each(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"burn": {"stacks": 1000}}), COMMANDS, PROBE_B, PROBE, J([{"do": "call", "move": "try", "times": 1000}]),
      "/moves/try/steps", J([{"do": "status", "who": "enemies", "status": "burn", "chance": "30 * (target.name == 'B')"}]));

  g_assert_cmpint(get_stat(playback, B, "burn", 0), >, 250);
  g_assert_cmpint(get_stat(playback, B, "burn", 0), <, 350);
  assert_final(playback, C, "burn", 0);
}

static void
test_cleansing_goes_by_group(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"ache": {"group": "bad"}, "boon": {"group": "good"}, "curse": {"group": ["magic", "bad"]}, "doom": {"group": "bad"}}),
      "/battles/b/cast/B/stats", J({"ache": 1, "boon": 1, "curse": 1, "doom": 1}), COMMANDS, PROBE_B,
      PROBE, J([{"do": "cleanse", "group": "bad", "most": 2}]));

  rp_assert_log(playback, "status", "0 status B ache=0; 0 status B curse=0");
}

static void
test_reviving_ends_timed_statuses(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"gift": {}, "venom": {"turns": 3}}), "/battles/b/cast/B/stats", J({"gift": 1, "venom": 1}), COMMANDS, PROBE_B,
      PROBE, J([{"do": "damage", "amount": 1000}, {"do": "status", "who": "target", "status": "daze", "turns": 2}, {"do": "revive", "who": "target"}]));

  rp_assert_log(playback, "revive status", "0 revive B; 0 status B venom=0");
}

static void
test_a_server_has_the_last_word(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      STATUSES, J({"rage": {"turns": 2, "modifiers": {"atk": 10}}, "ward": {"absorb": 5}}),
      PROBE, J([{"do": "wait", "ms": 100}, {"do": "damage"}, {"do": "status", "who": "target", "status": "rage", "chance": 0}]),
      COMMANDS, J([{"attacker": "A", "cmd": "probe", "target": "B", "status": "rage", "statuses": [{"name": "rage", "stacks": 4, "turns": 7}, {"name": "ward", "absorb": 80}]},
                   {"attacker": "A", "cmd": "probe", "target": "B", "hurt": 30, "hp": 970, "statuses": [{"name": "rage", "turns": 6}]},
                   {"attacker": "A", "cmd": "probe", "target": "B", "statuses": [{"name": "rage", "turns": 0}, {"name": "ward", "stacks": 0}]}]));

  rp_assert_log(playback, "status countdown resisted absorbed damage",
                "6 status B rage=4; 6 status B ward=1; 12 damage B 30 970; 12 countdown B rage; 18 status B rage=0; 18 status B ward=0");
  g_assert_cmpint(get_stat(playback, B, "atk", 12), ==, 40);
  g_assert_cmpint(get_stat(playback, B, "rage.turns", 12), ==, 6);
  g_assert_cmpint(get_stat(playback, B, "ward.absorb", 12), ==, 80);
}

static void
test_a_stun_costs_its_turns(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(3), STATUSES, J({"stun": {"skips": true, "turns": 2}}), "/characters/hero/stats/stun", "1",
      "/characters/hero/rules", J([{"move": "probe"}]), PROBE, J([{"do": "damage", "amount": 5}]));

  rp_assert_log(playback, "skipped status damage", "0 skipped A stun; 0 skipped A stun; 0 status A stun=0; 0 damage B 5 995");
}

static void
test_a_barred_move_gives_way(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(2), STATUSES, J({"mute": {"bars": "probe", "turns": 1}}), "/characters/hero/stats/mute", "1",
      "/characters/hero/moves", J({"spell": "probe"}), "/characters/hero/rules", J([{"move": "spell", "priority": 1}, {"move": "jab"}]),
      PROBE, J([{"do": "damage", "amount": 50}]), "/moves/jab/steps", J([{"do": "damage", "amount": 1}]));

  rp_assert_log(playback, "damage", "0 damage B 1 999; 0 damage B 50 949");
}

static void
test_a_target_can_be_forced(void)
{
  static const struct {
    const char *status, *bearer, *pick, *log;
  } cases[] = {
    { J({"target": "bearer"}), "C", "front", "0 forced A lure; 0 damage C 5 995" },
    { J({"target": "bearer"}), "C", "all", "0 damage B 5 995; 0 damage C 5 995" },
    { J({"target": "giver"}), "A", "front", "0 forced A lure; 0 damage C 5 995" },
    { J({"target": "ally"}), "A", "weakest", "0 forced A lure; 0 damage A 5 995" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *rules = g_strdup_printf("[{\"move\": \"probe\", \"pick\": \"%s\"}]", cases[i].pick);
    g_autofree char *commands = g_strdup_printf("[{\"attacker\": \"C\", \"cmd\": \"rest\", \"target\": \"%s\", \"status\": \"lure\"}]", cases[i].bearer);
    g_autoptr(RpPlayback) playback = rp_test_play_duel(
        ROUNDS(1), "/statuses/lure", cases[i].status, COMMANDS, commands, "/characters/hero/rules", rules, PROBE, J([{"do": "damage", "amount": 5}]));

    rp_assert_log(playback, "forced damage", cases[i].log);
  }
}

static void
test_confusion_hits_anyone_else(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(60), STATUSES, J({"dizzy": {"target": "anyone"}}), "/characters/hero/stats/dizzy", "1", "/battles/b/cast/D", J({"character": "soldier"}),
      "/characters/hero/rules", J([{"move": "probe"}]), PROBE, J([{"do": "damage", "amount": 1}]));

  assert_final(playback, A, "hp", 1000);
  for (int other = B; other <= C + 1; other++)
    g_assert_cmpint(get_stat(playback, other, "hp", 0), <, 990);
}

static void
test_renaming_follows_a_status_everywhere(void)
{
  g_autoptr(RpNode) root = rp_test_duel(
      STATUSES, J({"venom": {}}), "/characters/soldier/stats/venom", "1", "/moves/probe/amount", "\"self.venom.turns\"",
      COMMANDS, J([{"target": "B", "statuses": [{"name": "venom", "turns": 2}]}]), NULL);
  g_autoptr(RpNode) renamed = rp_references_rename(root, "/statuses/venom", "snake bite", NULL);

  rp_test_assert_json(renamed, "/characters/soldier/stats", "{ 'hp': 1000, 'snake bite': 1 }");
  rp_test_assert_json(renamed, COMMANDS "/0/statuses/0/name", "'snake bite'");
  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(renamed, "/moves/probe/amount")), ==, "self.\"snake bite\".turns");
}

/* clang-format on */

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/statuses/stacks-stop-at-the-most", test_stacks_stop_at_the_most);
  g_test_add_func("/statuses/turns-spare-the-turn-of-giving", test_turns_spare_the_turn_of_giving);
  g_test_add_func("/statuses/modifiers-add-up", test_modifiers_add_up);
  g_test_add_func("/statuses/most-health-can-be-modified", test_most_health_can_be_modified);
  g_test_add_func("/statuses/health-and-statuses-cannot-be-modified",
                  test_health_and_statuses_cannot_be_modified);
  g_test_add_func("/statuses/a-shield-absorbs-until-it-is-used-up",
                  test_a_shield_absorbs_until_it_is_used_up);
  g_test_add_func("/statuses/only-anothers-blow-wakes", test_only_anothers_blow_wakes);
  g_test_add_func("/statuses/chance-is-rolled-for-each", test_chance_is_rolled_for_each);
  g_test_add_func("/statuses/cleansing-goes-by-group", test_cleansing_goes_by_group);
  g_test_add_func("/statuses/reviving-ends-timed-statuses", test_reviving_ends_timed_statuses);
  g_test_add_func("/statuses/a-server-has-the-last-word", test_a_server_has_the_last_word);
  g_test_add_func("/statuses/a-stun-costs-its-turns", test_a_stun_costs_its_turns);
  g_test_add_func("/statuses/a-barred-move-gives-way", test_a_barred_move_gives_way);
  g_test_add_func("/statuses/a-target-can-be-forced", test_a_target_can_be_forced);
  g_test_add_func("/statuses/confusion-hits-anyone-else", test_confusion_hits_anyone_else);
  g_test_add_func("/statuses/renaming-follows-a-status-everywhere",
                  test_renaming_follows_a_status_everywhere);
  return g_test_run();
}
