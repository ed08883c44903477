/* State machines, timers, and the end of a battle. Only A has the machine unless a test says so. */
#include "battles.h"

#define ONLY_A                                                                          \
  "/characters/dummy", J({ "stats" : { "hp" : 1000 } }), "/battles/b/cast/B/character", \
      "\"dummy\"", "/battles/b/cast/C/character", "\"dummy\""

typedef struct {
  const char *name;
  const char *machine;
  const char *commands;
  const char *log;
  const char *problem;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "the-first-row-that-holds-wins",
    J({"states": {"a": {"enter": [{"do": "send", "event": "e"}]}, "b": {}, "c": {}, "d": {}},
       "transitions": [{"event": "e", "to": "b", "when": "self.hp < 5"}, {"event": "e", "from": ["b", "a"], "to": "c"}, {"event": "e", "to": "d"}]}),
    .log = "0 state A a; 0 saw A hp=1000; 0 state A c" },
  { "an-event-without-a-row-is-ignored",
    J({"states": {"a": {"enter": [{"do": "send", "event": "e"}]}}}),
    .log = "0 state A a; 0 ignored A e", .problem = "ignored-event" },
  { "leaving-cancels-steps-and-exit-steps-take-no-time",
    J({"states": {"a": {"enter": [{"do": "wait", "ms": 1000}, {"do": "notify", "name": "late"}], "exit": [{"do": "wait"}, {"do": "notify", "name": "bye"}]},
                  "b": {"enter": [{"do": "notify", "name": "hello"}]}},
       "transitions": [{"from": "a", "to": "b", "after": 500}]}),
    .log = "0 state A a; 30 state A b; 30 notify A bye; 30 notify A hello" },
  { "a-delay-lapses-with-its-state",
    J({"states": {"a": {"enter": [{"do": "wait", "ms": 100}]}, "b": {}, "c": {}},
       "transitions": [{"from": "a", "to": "c", "after": 500}, {"event": "finished", "from": "a", "to": "b"}]}),
    .log = "0 state A a; 6 state A b" },
  { "a-row-to-the-same-state-enters-it-again",
    J({"variables": {"n": 2}, "states": {"a": {"enter": [{"do": "set", "stat": "n", "value": "self.n - 1"}, {"do": "wait"}]}},
       "transitions": [{"event": "finished", "from": "a", "to": "a", "when": "self.n"}]}),
    .log = "0 state A a; 12 saw A n=1; 12 state A a; 24 saw A n=0" },
  { "a-timer-keeps-its-phase-and-a-final-state-stops-it",
    J({"states": {"a": {"enter": [{"do": "timer", "name": "t", "ms": 1000, "event": "tick"}]},
                  "b": {"enter": [{"do": "timer", "name": "t", "ms": 500, "event": "tick"}]}, "c": {}, "d": {"final": true}},
       "transitions": [{"from": "a", "to": "b", "after": 300}, {"event": "tick", "from": "b", "to": "c"}, {"event": "tick", "to": "d"}]}),
    .log = "0 state A a; 18 state A b; 60 state A c; 90 state A d" },
  { "it-reacts-to-commands",
    J({"states": {"a": {}, "sore": {}, "glad": {}, "smug": {}, "told": {}, "gone": {"final": true}},
       "transitions": [{"event": "hurt", "to": "sore", "when": "cmd.hurt < 10"}, {"event": "healed", "to": "glad"}, {"event": "missed", "to": "smug"},
                       {"event": "psst", "to": "told"}, {"event": "died", "to": "gone"}]}),
    J([{"target": "A", "hurt": 5}, {"target": "A", "heal": 1}, {"target": "A", "miss": true}, {"target": "A", "cmd": "signal", "event": "psst"}, {"attacker": "B", "target": "A", "hurt": 999}]),
    "0 state A a; 0 damage A 5 995; 0 saw A hurt=5; 0 state A sore; 15 state A glad; 30 state A smug; 45 state A told; 63 damage A 999 0; 63 saw A hurt=999; 63 state A gone" },
  { "it-hears-of-start-and-of-deaths",
    J({"states": {"a": {}, "up": {}, "cheer": {"enter": [{"do": "damage", "amount": 7}]}},
       "transitions": [{"event": "start", "to": "up"}, {"event": "enemy-died", "to": "cheer"}, {"event": "ally-died", "to": "a"}]}),
    J([{"target": "B", "hurt": 1000}]),
    "0 state A a; 0 state A up; 0 damage B 1000 0; 0 state A cheer; 0 damage C 7 993" },
  { "it-chooses-a-target",
    J({"states": {"a": {"enter": [{"do": "wait", "ms": 50}, {"do": "target", "pick": "weakest"}, {"do": "damage", "amount": 1}, {"do": "target", "pick": "nearest"}, {"do": "damage", "amount": "target.distance"}]}}}),
    J([{"target": "C", "hurt": 5}]),
    "0 state A a; 0 damage C 5 995; 3 damage C 1 994; 3 damage B 200 800" },
  { "nothing-new-takes-time-after-the-end",
    J({"states": {"a": {"enter": [{"do": "damage", "who": "enemies", "amount": 1000}, {"do": "wait"}]},
                  "b": {"enter": [{"do": "notify", "name": "now"}, {"do": "wait"}, {"do": "notify", "name": "never"}]}},
       "transitions": [{"event": "finished", "to": "b"}]}),
    .log = "0 state A a; 0 damage B 1000 0; 0 damage C 1000 0; 12 state A b; 12 notify A now" },
  { "a-timer-without-a-period-is-an-endless-loop",
    J({"states": {"a": {"enter": [{"do": "timer", "name": "t", "ms": 0}]}}}),
    .log = "0 state A a", .problem = "endless-loop" },
};
/* clang-format on */

static void
test_case(gconstpointer data)
{
  const Case *row = data;
  g_autoptr(RpPlayback) playback = rp_test_play_duel(ONLY_A, MACHINE, row->machine, COMMANDS,
                                                     row->commands != NULL ? row->commands : "[]");

  rp_assert_log(playback, "state ignored notify saw damage", row->log);
  if (row->problem != NULL)
    rp_assert_problem(playback, row->problem, NULL);
}

static RpPlayback *
play_cards(void)
{
  g_autofree char *path = rp_test_get_example("cards");

  return rp_test_play(rp_test_load(path));
}

static void
test_the_player_wins_the_cards_with_200(void)
{
  g_autoptr(RpPlayback) playback = play_cards();

  rp_assert_log(
      playback, "damage notify",
      "612 damage monster 400 600; 672 damage player 400 600; 732 damage monster 400 200; 852 "
      "damage player 400 200; 852 damage monster 400 0; 852 notify monster someone is killed");
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(playback)), ==, RP_OUTCOME_LEFT);
  g_assert_cmpstr(rp_test_view(playback, A, 479).state, ==, "walk");
  g_assert_cmpstr(rp_test_view(playback, A, 480).state, ==, "attack");
  g_assert_cmpstr(rp_test_view(playback, A, 900).state, ==, "attack");
  g_assert_cmpstr(rp_test_view(playback, B, 900).state, ==, "dead");
}

static void
test_causes_lead_back_to_the_timer(void)
{
  g_autoptr(RpPlayback) playback = play_cards();
  const RpRun *run = rp_playback_get_run(playback);
  const RpEventKind chain[] = { RP_EVENT_DAMAGE, RP_EVENT_STATE, RP_EVENT_SENT, RP_EVENT_TIMER };
  int index = rp_run_find_event(run, 612);

  while (rp_run_get_event(run, index)->kind != chain[0])
    index++;
  for (guint i = 0; i < G_N_ELEMENTS(chain); i++) {
    g_assert_cmpint(rp_run_get_event(run, index)->kind, ==, chain[i]);
    index = rp_run_get_event(run, index)->cause;
  }
}

static void
test_a_cancelled_move_holds_its_place(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(ONLY_A, MACHINE, J({
                          "states" : {
                            "a" : {
                              "enter" : [
                                { "do" : "play", "clip" : "combo", "wait" : false },
                                { "do" : "jump", "by" : [ 240, 0 ], "ms" : 800 }
                              ]
                            },
                            "b" : {}
                          },
                          "transitions" : [ { "from" : "a", "to" : "b", "after" : 400 } ]
                        }));
  RpActorView view = rp_test_view(playback, A, 29);

  g_assert_cmpint(view.x, ==, 420);
  g_assert_cmpstr(view.clip, ==, "stand");
  g_assert_cmpint(rp_test_view(playback, A, 30).lift, ==, 0);
  g_assert_cmpint(rp_run_get_ticks(rp_playback_get_run(playback)), ==, 24);
}

static void
test_an_endless_loop_names_its_states(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(ONLY_A, MACHINE, J({
                          "states" : { "first" : {}, "ping" : {}, "pong" : {} },
                          "transitions" : [
                            { "event" : "finished", "from" : "ping", "to" : "pong" },
                            { "event" : "finished", "to" : "ping" }
                          ]
                        }));
  const RpProblem *problem =
      rp_test_find_problem(rp_playback_get_problems(playback), "endless-loop", NULL);

  g_assert_nonnull(problem);
  g_assert_true(g_str_has_suffix(problem->message, ": ping, pong") ||
                g_str_has_suffix(problem->message, ": pong, ping"));
  g_assert_true(rp_path_is_within(problem->path, "/machines/m"));
}

static void
test_the_time_limit_counts_from_the_last_command(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ONLY_A, MACHINE,
      J({ "states" : { "a" : {} }, "transitions" : [ { "to" : "a", "after" : 700 } ] }),
      "/battles/b/limit", "10", COMMANDS, J([ { "attacker" : "A", "target" : "B" } ]));

  g_assert_cmpint(rp_run_get_ticks(rp_playback_get_run(playback)), ==, 638);
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(playback)), ==, RP_OUTCOME_UNDECIDED);
}

static void
test_events_sent_by_hand_keep_their_tick(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      ONLY_A, MACHINE, J({
        "states" :
            { "a" : { "enter" : [ { "do" : "hit-stop", "ms" : 100 } ] }, "b" : {}, "c" : {} },
        "transitions" : [ { "event" : "x", "to" : "b" }, { "event" : "y", "to" : "c" } ]
      }),
      "/battles/b/events", J([
        { "tick" : 90, "actor" : "A", "event" : "y" }, { "tick" : 50, "actor" : "A", "event" : "x" }
      ]));

  rp_assert_log(playback, "state", "0 state A a; 50 state A b; 90 state A c");
}

static void
test_a_summoned_actor_starts_its_machine(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      MACHINE, J({
        "states" :
            { "a" : { "enter" : [ { "do" : "wait" }, { "do" : "summon", "who" : "reserve" } ] } }
      }),
      "/battles/b/cast/C/reserve", "true");

  rp_assert_log(playback, "state summon", "0 state A a; 0 state B a; 12 summon C; 12 state C a");
  g_assert_cmpint(rp_test_find_item(playback, 11, RP_ITEM_ACTOR, C).kind, ==, RP_N_ITEM_KINDS);
}

static void
test_rows_from_any_state_keep_their_place(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/battles/b/cast/B", NULL, "/battles/b/cast/C", NULL, MACHINE, J({
        "states" : { "one" : {}, "two" : {}, "three" : {}, "last" : { "final" : true } },
        "transitions" : [
          { "event" : "go", "from" : [ "one", "one" ], "to" : "two" },
          { "event" : "go", "to" : "three" }, { "event" : "go", "from" : "two", "to" : "one" },
          { "after" : 1000, "to" : "last" }, { "after" : 1000, "from" : "three", "to" : "one" },
          { "event" : "again", "from" : [ "*", "last" ], "to" : "last" }
        ]
      }),
      "/battles/b/events", J([
        { "tick" : 1, "actor" : "A", "event" : "go" },
        { "tick" : 2, "actor" : "A", "event" : "go" },
        { "tick" : 70, "actor" : "A", "event" : "go" },
        { "tick" : 71, "actor" : "A", "event" : "again" }
      ]));

  rp_assert_log(playback, "state ignored",
                "0 state A one; 1 state A two; 2 state A three; 62 state A last; 70 ignored A go; "
                "71 state A last");
}

static void
test_each_of_many_events_finds_its_row(void)
{
  g_autoptr(GString) rows = g_string_new(NULL);
  g_autoptr(GString) events = g_string_new(NULL);
  g_autoptr(GString) expected = g_string_new("0 state A a");

  for (int i = 0; i < 50; i++) {
    g_string_append_printf(rows, "%c{\"event\": \"e%d\", \"to\": \"%c\"}", i > 0 ? ',' : '[', i,
                           "abc"[i % 3]);
    g_string_append_printf(events, "%c{\"tick\": %d, \"actor\": \"A\", \"event\": \"e%d\"}",
                           i > 0 ? ',' : '[', i + 1, i);
    g_string_append_printf(expected, "; %d state A %c", i + 1, "abc"[i % 3]);
  }
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/battles/b/cast/B", NULL, "/battles/b/cast/C", NULL, MACHINE,
      J({ "states" : { "a" : {}, "b" : {}, "c" : {} } }), "/machines/m/transitions",
      g_string_append_c(rows, ']')->str, "/battles/b/events", g_string_append_c(events, ']')->str);

  rp_assert_log(playback, "state ignored", expected->str);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/machines/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/machines/the-player-wins-the-cards-with-200",
                  test_the_player_wins_the_cards_with_200);
  g_test_add_func("/machines/causes-lead-back-to-the-timer", test_causes_lead_back_to_the_timer);
  g_test_add_func("/machines/a-cancelled-move-holds-its-place",
                  test_a_cancelled_move_holds_its_place);
  g_test_add_func("/machines/an-endless-loop-names-its-states",
                  test_an_endless_loop_names_its_states);
  g_test_add_func("/machines/the-time-limit-counts-from-the-last-command",
                  test_the_time_limit_counts_from_the_last_command);
  g_test_add_func("/machines/events-sent-by-hand-keep-their-tick",
                  test_events_sent_by_hand_keep_their_tick);
  g_test_add_func("/machines/a-summoned-actor-starts-its-machine",
                  test_a_summoned_actor_starts_its_machine);
  g_test_add_func("/machines/rows-from-any-state-keep-their-place",
                  test_rows_from_any_state_keep_their_place);
  g_test_add_func("/machines/each-of-many-events-finds-its-row",
                  test_each_of_many_events_finds_its_row);
  return g_test_run();
}
