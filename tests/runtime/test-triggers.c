/* Triggers: which events set them off, in what order, and what machines hear of it. */
#include "analysis/balance/balance.h"
#include "analysis/checks/status-problems.h"
#include "battles.h"

/* A is the hero, who acts first and strikes the front enemy for 10. The others rest. Every blow
 * takes 6 ticks, and lands at its end. */
#define ROUNDS(count)                                                                   \
  "/battles/b/auto", "{\"order\": \"sides\", \"rounds\": " #count "}", "/moves", moves, \
      "/characters/soldier/rules", "[{\"move\": \"rest\", \"pick\": \"self\"}]",        \
      "/battles/b/cast/A/character", "\"hero\"", "/characters/hero",                    \
      "{\"stats\": {\"hp\": 500, \"max_hp\": 1000}, \"rules\": [{\"move\": \"blow\"}]}"
#define HERO_ON "/characters/hero/on"
#define FOE_ON "/characters/soldier/on"

/* clang-format off */

static const char moves[] = J({
  "rest": {},
  "blow": {"amount": 10, "steps": [{"do": "wait", "ms": 100}, {"do": "damage"}]},
  "flurry": {"amount": 30, "steps": [{"do": "damage"}, {"do": "wait", "ms": 100}, {"do": "damage"}]},
  "slay": {"amount": 5000, "steps": [{"do": "wait", "ms": 100}, {"do": "damage"}]},
  "drain": {"amount": "cmd.dealt / 2", "heals": true, "steps": [{"do": "damage"}]},
  "echo": {"steps": [{"do": "damage", "amount": "cmd.dealt"}]},
  "rise": {"steps": [{"do": "revive", "amount": 1}]} });

static void
test_moments_come_in_order(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(2), "/battles/b/cast/C", NULL, "/battles/b/cast/B/stats", J({"hp": 20}), MACHINE,
      J({"states": {"s": {}}, "transitions": [{"event": "battle-start", "to": "s"}, {"event": "round-start", "to": "s"}, {"event": "turn-start", "to": "s"},
        {"event": "turn-end", "to": "s"}, {"event": "round-end", "to": "s"}, {"event": "battle-end", "to": "s"}, {"event": "won", "to": "s"},
        {"event": "lost", "to": "s"}, {"event": "dealt", "to": "s"}, {"event": "killed", "to": "s"}]}),
      "/characters/hero/machine", "\"m\"");

  rp_assert_log(playback, "sent ignored fault",
                "0 sent A battle-start; 0 sent B battle-start; 0 sent A round-start; 0 sent B round-start; 0 sent A turn-start; 6 sent A dealt; "
                "6 sent A turn-end; 6 sent B turn-start; 6 sent B turn-end; 6 sent A round-end; 6 sent B round-end; 6 sent A round-start; "
                "6 sent B round-start; 6 sent A turn-start; 12 sent A dealt; 12 sent A killed; 12 sent A battle-end; 12 sent B battle-end; "
                "12 sent A won; 12 sent B lost");
}

static void
test_every_event_sets_a_trigger_off(void)
{
  static const struct {
    const char *event, *log;
  } cases[] = {
    { "battle-start", "ABC" }, { "round-start", "ABCAC" }, { "turn-start", "ACA" }, { "turn-end", "AC" }, { "round-end", "AC" },
    { "dealt", "AA" }, { "killed", "AA" }, { "died", "BC" }, { "ally-died", "C" }, { "enemy-died", "AA" },
    { "battle-end", "A" }, { "won", "A" }, { "lost", "" }, { "hurt", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *on = g_strdup_printf("[{\"event\": \"%s\", \"move\": \"rest\"}]", cases[i].event);
    g_autoptr(RpPlayback) playback = rp_test_play_duel(ROUNDS(2), "/characters/hero/rules", J([{"move": "slay"}]), HERO_ON, on, FOE_ON, on);
    const RpRun *run = rp_playback_get_run(playback);
    g_autoptr(GString) fired = g_string_new(NULL);
    const RpEvent *event;

    for (int j = 0; (event = rp_run_get_event(run, j)) != NULL; j++) {
      g_assert_cmpint(event->fault, ==, RP_FAULT_NONE);
      if (event->kind == RP_EVENT_COMMAND && g_strcmp0(event->from, cases[i].event) == 0)
        g_string_append(fired, rp_run_get_actor_name(run, event->actor));
    }
    g_assert_cmpstr(fired->str, ==, cases[i].log);
  }
}

static void
test_blows_of_one_command_are_one_event(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(1), "/characters/hero/rules", J([{"move": "flurry", "pick": "all"}]), "/battles/b/cast/C/stats", J({"hp": 20}),
      HERO_ON, J([{"event": "dealt", "move": "drain"}]), FOE_ON, J([{"event": "hurt", "move": "echo", "pick": "attacker"}]));

  rp_assert_log(playback, "damage heal untriggered",
                "0 damage B 15 985; 0 damage C 15 5; 6 damage B 15 970; 6 damage C 15 0; 6 heal A 25 525; 6 damage A 30 495; 6 untriggered C echo");
}

static void
test_a_reaction_comes_before_those_that_wait(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(1), "/characters/hero/rules", J([{"move": "blow", "pick": "all"}]),
      FOE_ON, J([{"event": "hurt", "move": "blow", "pick": "attacker"}, {"event": "dealt", "move": "drain"}]));

  rp_assert_log(playback, "triggered", "6 triggered B blow; 12 triggered B drain; 12 triggered C blow; 18 triggered C drain");
}

static void
test_a_follow_up_does_not_follow_itself(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(ROUNDS(1), HERO_ON, J([{"event": "dealt", "move": "blow", "pick": "victim"}]));

  rp_assert_log(playback, "damage untriggered", "6 damage B 10 990; 12 damage B 10 980; 12 untriggered A blow");
}

static void
test_a_last_blow_can_make_a_draw(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(1), "/characters/hero/rules", J([{"move": "slay", "pick": "all"}]), FOE_ON, J([{"event": "died", "move": "slay", "pick": "attacker"}]));

  rp_assert_log(playback, "death fault untriggered", "6 death B; 6 death C; 12 death A; 12 untriggered C slay");
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(playback)), ==, RP_OUTCOME_DRAW);
}

static void
test_a_condition_reads_the_cause(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(1), FOE_ON, J([{"event": "hurt", "move": "rest", "when": "cmd.cmd == 'blow' && cmd.dealt > 10"}, {"event": "hurt", "move": "drain", "when": "cmd.hurt == 10"},
                            {"event": "hurt", "move": "blow", "chance": 0}]));

  rp_assert_log(playback, "triggered untriggered saw",
                "6 untriggered B rest; 6 saw B cmd=0; 6 saw B dealt=10; 6 triggered B drain; 6 saw B hurt=10; 6 untriggered B blow");
}

static void
test_a_status_acts_in_its_last_turn(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(3), "/statuses/seed", J({"turns": 2, "on": [{"event": "turn-end", "move": "blow", "pick": "giver"}]}),
      "/characters/hero/rules", J([{"move": "rest"}]), COMMANDS, J([{"attacker": "C", "cmd": "rest", "target": "A", "status": "seed"}]));

  rp_assert_log(playback, "damage status", "0 status A seed=1; 6 damage C 10 990; 12 damage C 10 980; 12 status A seed=0");
}

static void
test_a_later_wave_hears_the_battle_start(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(2), "/battles/b/cast/C/wave", "2", "/characters/hero/rules", J([{"move": "slay"}]), "/moves/enter/steps", J([{"do": "summon"}]),
      "/moves/vanish", J({"posthumous": true, "steps": [{"do": "leave"}]}), FOE_ON, J([{"event": "battle-start", "move": "rest"}]));

  rp_assert_log(playback, "triggered", "0 triggered B rest; 6 triggered C rest");
}

static void
test_stored_commands_set_nothing_off(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(1), "/characters/hero/rules", J([{"move": "rest"}]), FOE_ON, J([{"event": "hurt", "move": "blow", "pick": "attacker"}]),
      COMMANDS, J([{"attacker": "A", "cmd": "blow", "target": "B", "hurt": 7}]));

  rp_assert_log(playback, "damage", "6 damage B 7 993");
}

static void
test_a_state_queues_a_command(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(1), "/characters/hero/rules", J([{"move": "flurry"}]), HERO_ON, J([{"event": "hurt", "move": "drain"}]), MACHINE,
      J({"states": {"calm": {}, "angry": {"enter": [{"do": "queue", "move": "blow", "pick": "front"}]}}, "transitions": [{"event": "hurt", "from": "calm", "to": "angry"}]}));

  rp_assert_log(playback, "damage heal", "0 damage B 15 985; 6 damage B 15 970; 12 damage A 10 490; 12 heal A 5 495");
}

static void
test_an_endless_chain_is_named(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(1), "/characters/hero/rules", J([{"move": "slay"}]), "/statuses/undying", J({"on": [{"event": "died", "move": "rise"}]}),
      "/battles/b/cast/B/stats", J({"undying": 1}), HERO_ON, J([{"event": "turn-start", "move": "rest"}, {"event": "killed", "move": "slay", "pick": "front"}]));
  const GPtrArray *problems = rp_playback_get_problems(playback);
  const RpProblem *problem = problems->pdata[0];

  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_cmpstr(problem->code, ==, "endless-loop");
  g_assert_cmpstr(problem->path, ==, "/characters/hero/on/1");
  g_assert_cmpstr(problem->message, ==, "Triggers set each other off without end: hero (killed → slay), undying (died → rise)");
}

static void
test_a_game_may_forget_the_past(void)
{
  g_autoptr(RpNode) root = rp_test_duel(
      ROUNDS(1), "/characters/hero/rules", J([{"move": "blow", "pick": "all"}]),
      FOE_ON, J([{"event": "hurt", "move": "blow", "pick": "attacker", "when": "cmd.hurt == 10"}]), NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), NULL);

  rp_run_close(run);
  for (int tick = 0; tick < 30; tick++) {
    rp_run_advance(run, tick);
    rp_run_forget(run, tick);
  }
  g_assert_cmpint(rp_run_get_stat(run, A, "hp", 30), ==, 480);
}

static void
test_older_machines_keep_their_events(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ROUNDS(1), "/riposte", "1", MACHINE, J({"states": {"s": {}}, "transitions": [{"event": "turn-start", "to": "s"}]}),
      COMMANDS, J([{"attacker": "C", "cmd": "signal", "event": "turn-start"}]));

  rp_assert_log(playback, "sent", "0 sent C turn-start");
}

static void
test_likely_slips_are_warnings(void)
{
  static const struct {
    const char *path, *json, *code, *place;
  } cases[] = {
    { HERO_ON, J([{"event": "hurt", "move": "blow"}]), "self-aimed", HERO_ON "/0/pick" },
    { HERO_ON, J([{"event": "won", "pick": "attacker"}]), "idle-trigger", HERO_ON "/0/pick" },
    { HERO_ON, J([{"event": "hurt", "pick": "giver"}]), "idle-trigger", HERO_ON "/0/pick" },
    { HERO_ON, J([{"event": "killed", "move": "drain"}]), "nothing-dealt", HERO_ON "/0/event" },
    { "/battles/b/auto", NULL, "idle-trigger", FOE_ON "/0" },
    { "/statuses/stone", J({"skips": true}), "endless-stun", "/statuses/stone/turns" },
    { "/moves/rest/steps", J([{"do": "cleanse", "group": "debuf"}]), "unknown-group", "/moves/rest/steps/0/group" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpNode) root = rp_test_duel(
        ROUNDS(1), "/statuses/daze", J({"skips": true, "group": "debuff"}), FOE_ON, J([{"event": "dealt", "move": "drain"}]), cases[i].path, cases[i].json, NULL);
    g_autoptr(GPtrArray) problems = rp_problems_new();

    rp_status_problems_find(root, problems);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_nonnull(rp_test_find_problem(problems, cases[i].code, cases[i].place));
  }
}

static void
test_balance_credits_the_giver(void)
{
  g_autoptr(RpNode) root = rp_test_duel(
      ROUNDS(1), "/statuses/venom", J({"on": [{"event": "turn-start", "move": "slay"}]}),
      "/moves/blow/steps", J([{"do": "status", "who": "target", "status": "venom"}]), NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpTally) tally = rp_balance_play(build, &(RpBalanceOptions){ .battle = "b", .n_runs = 1 }, NULL);

  g_assert_cmpint(rp_tally_get_damage(tally, &(RpDamage){ .character = (char *)"hero", .move = (char *)"slay", .side = RP_SIDE_LEFT })->total, ==, 5000);
}

/* clang-format on */

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/triggers/moments-come-in-order", test_moments_come_in_order);
  g_test_add_func("/triggers/every-event-sets-a-trigger-off", test_every_event_sets_a_trigger_off);
  g_test_add_func("/triggers/blows-of-one-command-are-one-event",
                  test_blows_of_one_command_are_one_event);
  g_test_add_func("/triggers/a-reaction-comes-before-those-that-wait",
                  test_a_reaction_comes_before_those_that_wait);
  g_test_add_func("/triggers/a-follow-up-does-not-follow-itself",
                  test_a_follow_up_does_not_follow_itself);
  g_test_add_func("/triggers/a-last-blow-can-make-a-draw", test_a_last_blow_can_make_a_draw);
  g_test_add_func("/triggers/a-condition-reads-the-cause", test_a_condition_reads_the_cause);
  g_test_add_func("/triggers/a-status-acts-in-its-last-turn", test_a_status_acts_in_its_last_turn);
  g_test_add_func("/triggers/a-later-wave-hears-the-battle-start",
                  test_a_later_wave_hears_the_battle_start);
  g_test_add_func("/triggers/stored-commands-set-nothing-off",
                  test_stored_commands_set_nothing_off);
  g_test_add_func("/triggers/a-state-queues-a-command", test_a_state_queues_a_command);
  g_test_add_func("/triggers/an-endless-chain-is-named", test_an_endless_chain_is_named);
  g_test_add_func("/triggers/a-game-may-forget-the-past", test_a_game_may_forget_the_past);
  g_test_add_func("/triggers/older-machines-keep-their-events",
                  test_older_machines_keep_their_events);
  g_test_add_func("/triggers/likely-slips-are-warnings", test_likely_slips_are_warnings);
  g_test_add_func("/triggers/balance-credits-the-giver", test_balance_credits_the_giver);
  return g_test_run();
}
