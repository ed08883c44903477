/* The commands settle and the moves show: how long anything takes decides nothing. */
#include "battles.h"

#define N_BATTLES 120
#define N_TIMINGS 3
#define N_ACTORS 5

#define PICK(...) pick((const char *const[]){ __VA_ARGS__, NULL })
#define ANYONE PICK("A", "B", "C", "D", "E")

static const char *
pick(const char *const *words)
{
  return words[g_test_rand_int_range(0, (int)g_strv_length((char **)words))];
}

static gboolean
sometimes(int one_in)
{
  return g_test_rand_int_range(0, one_in) == 0;
}

/* ---- Random battles, with "@" in place of each duration ---- */

static void
append_step(GString *json, const char *callee)
{
  g_string_append_printf(
      json, "{'do': 'wait', 'ms': @, 'wait': %s}, {%s", PICK("true", "true", "false"),
      PICK("'do': 'damage'", "'do': 'damage', 'share': 3", "'do': 'damage', 'who': 'self'",
           "'do': 'damage', 'amount': 'random(1, 300)'", "'do': 'heal', 'amount': 'target.hp / 2'",
           "'do': 'damage', 'who': 'everyone', 'amount': '90 + self.rage'",
           "'do': 'status', 'who': 'target', 'status': 'poison'",
           "'do': 'status', 'who': 'allies', 'status': 'poison', 'on': false",
           "'do': 'set', 'stat': 'rage', 'value': 'self.rage * 2 + 1'",
           "'do': 'set', 'who': 'target', 'stat': 'max_hp', 'value': 'random(400, 1400)'",
           "'do': 'revive', 'who': 'target', 'amount': 250", "'do': 'leave', 'who': 'target'",
           "'do': 'summon', 'who': 'reserve'", "'do': 'hit-stop', 'ms': @",
           "'do': 'move', 'to': 'front', 'ms': 'random(0, @)'"));
  if (sometimes(3))
    g_string_append_printf(json, ", 'when': '%s'",
                           PICK("target.alive", "target.poison", "cmd.kill", "!cmd.miss",
                                "self.hp > 500", "self.enemies > 1", "random(0, 1)"));
  if (sometimes(3))
    g_string_append_printf(json, ", 'delay': @, 'overlap': @, 'wait': %s", PICK("true", "false"));
  g_string_append(json, "}, ");
  if (callee != NULL && sometimes(3))
    g_string_append_printf(
        json,
        "{'do': 'call', 'move': '%s', 'who': '%s', 'times': %s, 'each': %s, 'wait': %s,"
        " 'delay': @}, ",
        callee, PICK("self", "self", "target"), PICK("1", "2"), PICK("true", "false"),
        PICK("true", "false"));
}

static void
append_move(GString *json, const char *name, const char *callee)
{
  g_string_append_printf(json, "'%s': {'posthumous': %s, 'steps': [", name,
                         sometimes(5) ? "true" : "false");
  for (int count = g_test_rand_int_range(1, 5); count > 0; count--)
    append_step(json, callee);
  g_string_append(json, "{'do': 'damage'}, {'do': 'wait', 'ms': @}]}, ");
}

static void
append_command(GString *json)
{
  g_string_append_printf(json, "{'attacker': '%s', 'cmd': '%s', 'together': %s, 'results': [",
                         ANYONE, PICK("x", "y", "z", "plain"), sometimes(3) ? "false" : "true");
  for (int count = g_test_rand_int_range(1, 4); count > 0; count--)
    g_string_append_printf(json, "{'target': '%s', %s%s}%s", ANYONE,
                           PICK("'hurt': 130", "'hurt': 420", "'heal': 300", "'miss': true",
                                "'hits': [{'hurt': 200}, {'heal': 50}, {'hurt': 90}]"),
                           PICK("", "", "", ", 'status': 'poison'", ", 'cure': 'poison'",
                                ", 'changes': {'max_hp': 200, 'rage': 3}",
                                ", 'changes': {'max_hp': -150}"),
                           count > 1 ? ", " : "]}");
}

static char *
make_battle(void)
{
  GString *json = g_string_new("{'riposte': 2, 'moves': {");

  append_move(json, "x", "y");
  append_move(json, "y", "z");
  append_move(json, "z", NULL);
  g_string_append_printf(
      json,
      "'plain': {'steps': [{'do': 'wait', 'ms': @}, {'do': 'damage'}]}},"
      " 'characters': {'c': {'stats': {'hp': 1000, 'rage': 0}}},"
      " 'battles': {'b': {'reported': %s, 'cast': {'A': {'character': 'c'}, 'B': {'character': "
      "'c'},"
      " 'C': {'character': 'c', 'side': 'right'}, 'D': {'character': 'c', 'side': 'right'},"
      " 'E': {'character': 'c', 'side': 'right', 'reserve': true}}, 'commands': [",
      sometimes(4) ? "true" : "false");
  for (int count = 14; count > 0; count--) {
    append_command(json);
    g_string_append(json, count > 1 ? ", " : "]}}}");
  }
  return g_strdelimit(g_string_free(json, FALSE), "'", '"');
}

static RpPlayback *
play_with_new_times(const char *battle)
{
  g_autoptr(GString) json = g_string_new(NULL);

  for (const char *c = battle; *c != '\0'; c++) {
    if (*c == '@')
      g_string_append_printf(json, "%d", sometimes(4) ? 0 : g_test_rand_int_range(0, 900));
    else
      g_string_append_c(json, *c);
  }
  return rp_test_play(rp_test_parse(json->str));
}

/* How the fight ends, with all that was skipped, and how often each actor fell. */
static char *
describe_ending(const RpPlayback *playback)
{
  const RpRun *run = rp_playback_get_run(playback);
  GString *text = g_string_new(rp_outcome_get_name(rp_run_get_outcome(run)));
  int n_deaths[N_ACTORS] = { 0 };
  RpCommandView command;

  for (int i = 0; i < rp_run_count_events(run); i++) {
    if (rp_run_get_event(run, i)->kind == RP_EVENT_DEATH)
      n_deaths[rp_run_get_event(run, i)->actor]++;
  }
  for (int i = 0; rp_run_view_command(run, i, &command); i++)
    g_string_append_c(text, command.skipped ? '-' : '+');
  for (int i = 0; i < N_ACTORS; i++) {
    RpActorView view = rp_test_view(playback, i, RP_FOREVER);

    g_assert_cmpint(view.alive, ==, view.hp > 0);
    g_string_append_printf(text, " %s %d/%d present %d deaths %d poison %d rage %d;", view.name,
                           (int)view.hp, (int)view.max_hp, view.present, n_deaths[i],
                           (int)rp_run_get_stat(run, i, "poison", RP_FOREVER),
                           (int)rp_run_get_stat(run, i, "rage", RP_FOREVER));
  }
  return g_string_free(text, FALSE);
}

/* Changes of the maximum and revivals move a bar too, so a blow is compared with the last event. */
static void
assert_no_blow_raises_a_bar(const RpRun *run)
{
  gint64 hp[N_ACTORS] = { 1000, 1000, 1000, 1000, 1000 };

  for (int i = 0; i < rp_run_count_events(run); i++) {
    const RpEvent *event = rp_run_get_event(run, i);

    if (event->kind == RP_EVENT_DAMAGE)
      g_assert_cmpint(event->hp, <=, hp[event->actor]);
    if (event->kind == RP_EVENT_DAMAGE || event->kind == RP_EVENT_HEAL ||
        event->kind == RP_EVENT_REVIVE)
      hp[event->actor] = event->hp;
    else if (event->kind == RP_EVENT_STAT && g_str_equal(event->name, "max_hp"))
      hp[event->actor] = G_MAXINT64;
  }
}

static void
test_durations_decide_nothing(void)
{
  int n_won = 0;

  for (int i = 0; i < N_BATTLES; i++) {
    g_autofree char *battle = make_battle();
    g_autofree char *first = NULL;

    for (int timing = 0; timing < N_TIMINGS; timing++) {
      g_autoptr(RpPlayback) playback = play_with_new_times(battle);
      g_autofree char *ending = describe_ending(playback);

      assert_no_blow_raises_a_bar(rp_playback_get_run(playback));
      if (first == NULL)
        first = g_strdup(ending);
      g_assert_cmpstr(ending, ==, first);
    }
    n_won += !g_str_has_prefix(first, "undecided");
  }
  g_assert_cmpint(n_won, >, N_BATTLES / 10);
}

/* Commands that overlap without end keep changes waiting all the while. */
static void
test_forgetting_the_past_loses_no_change(void)
{
  for (int i = 0; i < N_BATTLES / 6; i++) {
    g_autofree char *battle = make_battle();
    g_autoptr(RpPlayback) whole = play_with_new_times(battle);
    g_autoptr(RpRun) live = rp_run_new(rp_run_get_program(rp_playback_get_run(whole)), NULL);
    RpHealthView health;

    rp_run_push_stored(live);
    rp_run_close(live);
    for (int tick = 0; rp_run_get_outcome(live) == RP_OUTCOME_PENDING; tick += 7) {
      rp_run_advance(live, tick);
      rp_run_forget(live, tick);
      for (int actor = 0; rp_run_view_health(live, actor, tick, &health); actor++)
        g_assert_cmpint(health.hp, ==, rp_test_view(whole, actor, tick).hp);
    }
  }
}

/* ---- Cases ---- */

typedef struct {
  const char *name;
  const char *commands;
  const char *log;
  const char *problem; /* the only one beside "undecided", if any */
  gboolean reported;
} Case;

/* clang-format off */
static const char moves[] = J({
  "quick": { "steps": [{ "do": "wait", "ms": 100 }, { "do": "damage" }] },
  "slow": { "steps": [{ "do": "wait", "ms": 1000 }, { "do": "damage" }] },
  "twice": { "steps": [{ "do": "damage" }, { "do": "wait", "ms": 100 }, { "do": "damage" }] },
  "raise": { "steps": [{ "do": "revive", "who": "target" }] },
  "curse": { "posthumous": true, "steps": [{ "do": "damage" }] },
  "phoenix": { "steps": [{ "do": "revive", "amount": 7 }] },
  "martyr": { "steps": [{ "do": "damage", "who": "self", "amount": 1000 }, { "do": "wait", "ms": 500 }] },
  "gloat": { "steps": [{ "do": "damage" }, { "do": "wait", "ms": 100 }, { "do": "call", "move": "quick", "when": 0 },
                       { "do": "heal", "amount": 1 }] },
  "lunge": { "steps": [{ "do": "move", "to": "front", "ms": 100 },
                       { "do": "damage", "amount": 5, "when": "self.distance < 50" }] },
  "sting": { "steps": [{ "do": "damage", "who": "self", "amount": 400 }] },
  "venom": { "steps": [{ "do": "timer", "who": "target", "name": "t", "ms": 100, "move": "sting" },
                       { "do": "wait", "ms": 1000 }] }
});

static const Case cases[] = {
  { "a-survivor-hangs-on-until-its-healing-shows",
    J([{"target": "B", "hurt": 900, "cmd": "quick"}, {"attacker": "C", "target": "B", "heal": 500, "cmd": "slow"},
       {"attacker": "A", "target": "B", "hurt": 300, "cmd": "quick", "together": true}]),
    "6 damage B 900 100; 12 damage B 300 1; 66 heal B 500 300" },
  { "stated-health-may-show-out-of-order",
    J([{"attacker": "A", "target": "B", "hurt": 100, "hp": 900, "cmd": "slow"},
       {"attacker": "C", "target": "B", "hurt": 200, "hp": 700, "cmd": "quick", "together": true}]),
    "6 damage B 200 800; 60 damage B 100 700" },
  { "the-fall-waits-for-the-last-blow-to-show",
    J([{"attacker": "A", "target": "B", "hurt": 600, "cmd": "slow"},
       {"attacker": "C", "target": "B", "hurt": 600, "cmd": "quick", "together": true}]),
    "6 damage B 600 600; 60 damage B 600 0; 60 death B" },
  { "the-list-decides-who-strikes-first",
    J([{"attacker": "A", "target": "B", "hurt": 1000, "cmd": "slow"},
       {"attacker": "B", "target": "A", "hurt": 1000, "cmd": "quick", "together": true}]),
    "60 damage B 1000 0; 60 death B", "dead-actor" },
  { "the-struck-down-finish-their-move",
    J([{"attacker": "A", "target": "B", "hurt": 30, "cmd": "slow"},
       {"attacker": "C", "target": "A", "hurt": 1000, "cmd": "quick", "together": true}]),
    "6 damage A 1000 0; 60 damage B 30 970; 60 death A" },
  { "one-that-kills-itself-falls-at-once",
    J([{"attacker": "A", "cmd": "martyr"}]),
    "0 damage A 1000 0; 0 death A" },
  { "a-revival-waits-for-the-death",
    J([{"attacker": "A", "target": "B", "hurt": 1000, "cmd": "slow"},
       {"attacker": "C", "target": "B", "heal": 80, "cmd": "raise", "together": true},
       {"target": "B", "hurt": 5, "cmd": "quick", "together": true}]),
    "60 damage B 1000 0; 60 death B; 60 revive B; 60 damage B 5 75" },
  { "stated-health-lands-from-the-dead",
    J([{"target": "B", "hurt": 1000, "cmd": "quick"}, {"attacker": "B", "target": "A", "hurt": 1, "hp": 999, "cmd": "quick"}]),
    "6 damage B 1000 0; 6 death B; 12 damage A 1 999" },
  { "stated-health-brings-the-dead-back",
    J([{"target": "B", "hurt": 1000, "cmd": "quick"}, {"target": "B", "hp": 40, "cmd": "quick"}]),
    "6 damage B 1000 0; 6 death B; 12 revive B" },
  { "a-report-lands-from-and-on-the-dead",
    J([{"target": "B", "hurt": 1000, "cmd": "quick"}, {"attacker": "B", "target": ["A", "B"], "hurt": 3, "cmd": "quick"}]),
    "6 damage B 1000 0; 6 death B; 12 damage A 3 997; 12 damage B 3 0", .reported = TRUE },
  { "the-dead-play-moves-that-are-meant-for-them",
    J([{"target": "B", "hurt": 1000, "cmd": "quick"}, {"attacker": "B", "target": "A", "hurt": 3, "cmd": "curse"},
       {"attacker": "B", "cmd": "phoenix"}]),
    "6 damage B 1000 0; 6 death B; 6 damage A 3 997; 6 revive B" },
  { "the-dead-revive-no-others",
    J([{"target": ["B", "C"], "hurt": 1000, "cmd": "quick"}, {"attacker": "B", "target": "C", "cmd": "raise"}]),
    "6 damage B 1000 0; 6 damage C 1000 0; 6 death B; 6 death C", "dead-actor" },
  { "a-raised-maximum-comes-before-the-healing",
    J([{"target": "B", "heal": 50, "changes": {"max_hp": 50}, "cmd": "twice"}]),
    "0 stat B max_hp=1050; 0 heal B 25 1025; 6 heal B 25 1050" },
  { "a-lowered-maximum-comes-after-the-harm",
    J([{"target": "B", "hurt": 50, "changes": {"max_hp": -50}, "cmd": "quick"}]),
    "6 damage B 50 950; 6 stat B max_hp=950" },
  { "results-for-one-actor-land-in-their-order",
    J([{"cmd": "twice", "results": [{"target": "B", "heal": 50, "hp": 1000}, {"target": "B", "hurt": 50, "hp": 950}]}]),
    "0 heal B 25 1000; 6 heal B 25 1000; 6 damage B 50 950" },
  { "a-skipped-call-leaves-the-script-in-step",
    J([{"attacker": "A", "target": "B", "hurt": 10, "cmd": "gloat"}]),
    "0 damage B 5 995; 6 heal A 1 1000; 6 damage B 5 990" },
  { "a-move-that-asks-where-someone-is-plays-live",
    J([{"attacker": "A", "target": "B", "cmd": "lunge"}]),
    "6 damage B 5 995" },
  { "a-timer-ends-with-its-victim",
    J([{"attacker": "A", "target": "B", "cmd": "venom"}]),
    "6 timer B t; 6 damage B 400 600; 12 timer B t; 12 damage B 400 200; 18 timer B t; 18 damage B 400 0; 18 death B" },
  { "a-missing-skill-plays-as-an-attack",
    J([{"attacker": "A", "target": "B", "hurt": 5, "cmd": 9001}]),
    "20 damage B 5 995", "unknown-reference" },
};
/* clang-format on */

static void
test_case(gconstpointer data)
{
  const Case *row = data;
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel("/moves", moves, COMMANDS, row->commands, "/battles/b/reported",
                        row->reported ? "true" : NULL);
  const GPtrArray *problems = rp_playback_get_problems(playback);

  rp_assert_log(playback, "damage heal death revive stat timer", row->log);
  if (row->problem != NULL)
    rp_assert_problem(playback, row->problem, NULL);
  for (guint i = 0; i < problems->len; i++) {
    const RpProblem *problem = problems->pdata[i];

    if (!g_str_equal(problem->code, "undecided"))
      g_assert_cmpstr(problem->code, ==, row->problem);
  }
}

static void
test_a_machines_blow_counts_beside_one_on_its_way(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/moves", moves, MACHINE, J({
        "states" : {
          "idle" : {},
          "bleed" : { "enter" : [ { "do" : "set", "stat" : "hp", "value" : "self.hp - 10" } ] }
        },
        "transitions" : [ { "event" : "bleed", "to" : "bleed" } ]
      }),
      "/battles/b/events", J([ { "tick" : 30, "actor" : "B", "event" : "bleed" } ]), COMMANDS,
      J([ { "attacker" : "A", "target" : "B", "hurt" : 100, "cmd" : "slow" } ]));

  rp_assert_log(playback, "damage stat", "30 stat B hp=990; 60 damage B 100 890");
}

static void
test_events_sent_by_hand_come_in_order_of_tick(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/battles/b/events", J([
        { "tick" : 9, "actor" : "A", "event" : "c" }, { "tick" : 2, "actor" : "A", "event" : "a" },
        { "tick" : 9, "actor" : "A", "event" : "d" }, { "tick" : 2, "actor" : "A", "event" : "b" }
      ]));

  rp_assert_log(playback, "sent", "2 sent A a; 2 sent A b; 9 sent A c; 9 sent A d");
}

static void
test_the_seed_breaks_ties_of_speed(void)
{
  g_autoptr(RpNode) root = rp_test_duel("/battles/b/auto", J({ "rounds" : 1 }), NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, &(RpBuildOptions){ "b" });
  g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), NULL);
  int n_first[3] = { 0 };
  RpCommandView command;

  for (int seed = 0; seed < 900; seed++) {
    rp_run_restart(run, seed);
    rp_run_play_stored(run);
    g_assert_true(rp_run_view_command(run, 0, &command));
    n_first[command.attacker]++;
  }
  for (int actor = A; actor <= C; actor++)
    g_assert_cmpint(ABS(n_first[actor] - 300), <, 50);
}

static void
test_a_chase_that_never_ends_is_an_error(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/characters/hare", J({ "machine" : "hare" }), "/battles/b/cast/B/character", "\"hare\"",
      "/machines/hare", J({
        "states" : { "flee" : { "enter" : [ { "do" : "move", "by" : [ -100, 0 ], "ms" : 500 } ] } },
        "transitions" : [ { "event" : "finished", "to" : "flee" } ]
      }),
      PROBE, J([ { "do" : "approach" }, { "do" : "damage" } ]), COMMANDS,
      J([ { "attacker" : "A", "target" : [ "B", "C" ], "hurt" : 1000, "cmd" : "probe" } ]));

  rp_assert_problem(playback, "endless-loop", "/moves/probe/steps/0");
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(playback)), ==, RP_OUTCOME_UNDECIDED);
}

static void
test_a_battle_past_190_days_is_too_large(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel("/moves/nap/steps", J([ { "do" : "wait", "ms" : 86400000 } ]), PROBE,
                        J([ { "do" : "call", "move" : "nap", "times" : 200 } ]), COMMANDS,
                        J([ { "cmd" : "probe" } ]));

  rp_assert_problem(playback, "too-large", NULL);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/settling/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/settling/durations-decide-nothing", test_durations_decide_nothing);
  g_test_add_func("/settling/forgetting-the-past-loses-no-change",
                  test_forgetting_the_past_loses_no_change);
  g_test_add_func("/settling/events-sent-by-hand-come-in-order-of-tick",
                  test_events_sent_by_hand_come_in_order_of_tick);
  g_test_add_func("/settling/a-machines-blow-counts-beside-one-on-its-way",
                  test_a_machines_blow_counts_beside_one_on_its_way);
  g_test_add_func("/settling/the-seed-breaks-ties-of-speed", test_the_seed_breaks_ties_of_speed);
  g_test_add_func("/settling/a-chase-that-never-ends-is-an-error",
                  test_a_chase_that_never_ends_is_an_error);
  g_test_add_func("/settling/a-battle-past-190-days-is-too-large",
                  test_a_battle_past_190_days_is_too_large);
  return g_test_run();
}
