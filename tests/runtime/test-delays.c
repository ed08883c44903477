/* A step's delay and overlap, beside conditions, markers, settling and states. */
#include "battles.h"

typedef struct {
  const char *name;
  const char *steps;
  const char *log;
} Case;

/* clang-format off */
static const Case moves[] = {
  { "the-next-step-waits-for-a-delay",
    J([{"do": "notify", "name": "a", "delay": 100}, {"do": "notify", "name": "b"}]),
    "6 notify A a; 6 notify A b" },
  { "a-delayed-step-that-overlaps-is-running",
    J([{"do": "wait", "ms": 100, "delay": 100, "wait": false}, {"do": "notify", "name": "a"},
       {"do": "wait-all"}, {"do": "notify", "name": "b"}]),
    "0 notify A a; 12 notify A b" },
  { "a-skipped-step-keeps-its-delay",
    J([{"do": "wait", "delay": 100, "when": "0"}, {"do": "notify", "name": "a"}]),
    "6 notify A a" },
  { "an-overlap-counts-back-from-the-end",
    J([{"do": "wait", "ms": 200, "overlap": 50}, {"do": "notify", "name": "a"},
       {"do": "wait", "ms": 17, "overlap": 500}, {"do": "notify", "name": "b"},
       {"do": "wait-all"}, {"do": "notify", "name": "c"}]),
    "9 notify A a; 9 notify A b; 12 notify A c" },
  { "a-marker-is-that-of-a-clip-yet-to-start",
    J([{"do": "play", "clip": "combo", "delay": 100, "wait": false}, {"do": "wait-marker"},
       {"do": "notify", "name": "a"}]),
    "16 notify A a" },
  { "a-marker-that-was-overlapped-is-not-waited-for-again",
    J([{"do": "play", "clip": "combo", "wait": false}, {"do": "wait-marker", "overlap": 100},
       {"do": "notify", "name": "a"}, {"do": "wait-marker"}, {"do": "notify", "name": "b"}]),
    "4 notify A a; 30 notify A b" },
  { "a-clip-that-is-replaced-at-once-is-still-waited-for",
    J([{"do": "play", "clip": "combo", "wait": false},
       {"do": "play", "who": "allies", "clip": "defense", "wait": false},
       {"do": "wait-marker"}, {"do": "notify", "name": "a"}]),
    "10 notify A a" },
  { "several-actors-are-all-waited-for-at-the-same-marker",
    J([{"do": "play", "who": "enemies", "clip": "combo", "wait": false},
       {"do": "wait-marker", "who": "enemies", "overlap": 50}, {"do": "notify", "name": "a"},
       {"do": "wait-marker", "who": "enemies"}, {"do": "notify", "name": "b"}]),
    "7 notify A a; 30 notify A b" },
  { "death-waits-for-a-blow-that-was-put-off",
    J([{"do": "damage", "share": 3, "delay": 100, "wait": false}, {"do": "damage"}]),
    "0 damage B 250 750; 6 damage B 750 0; 6 death B" },
};

static const Case states[] = {
  { "leaving-a-state-cancels-a-delayed-step",
    J({"states": {"a": {"enter": [{"do": "notify", "name": "late", "delay": 900, "wait": false},
                                  {"do": "notify", "name": "soon", "delay": 100, "wait": false}],
                        "exit": [{"do": "notify", "name": "bye", "delay": 100}]}, "b": {}},
       "transitions": [{"from": "a", "after": 500, "to": "b"}]}),
    "6 notify A soon; 30 notify A bye" },
};
/* clang-format on */

static void
test_move(gconstpointer data)
{
  const Case *one = data;
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, one->steps, COMMANDS,
      "[{\"attacker\": \"A\", \"cmd\": \"probe\", \"target\": \"B\", \"hurt\": 1000}]");

  rp_assert_log(playback, strstr(one->log, "damage") != NULL ? "damage death" : "notify", one->log);
}

static void
test_two_lists_listen(void)
{
  /* clang-format off */
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, J([{"do": "play", "clip": "combo", "wait": false},
                {"do": "call", "move": "other", "wait": false},
                {"do": "wait-marker"}, {"do": "wait-marker"}, {"do": "notify", "name": "a"}]),
      "/moves/other/steps", J([{"do": "wait-marker", "marker": "cut", "delay": 50}]),
      COMMANDS, J([{"attacker": "A", "cmd": "probe", "target": "B"}]));
  /* clang-format on */

  rp_assert_log(playback, "notify", "30 notify A a");
}

static void
test_state(gconstpointer data)
{
  const Case *one = data;
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(MACHINE, one->steps, "/battles/b/cast/B", NULL, "/battles/b/cast/C", NULL);

  rp_assert_log(playback, "notify", one->log);
}

static void
add_cases(const Case *cases, gsize count, GTestDataFunc test)
{
  for (gsize i = 0; i < count; i++) {
    g_autofree char *path = g_strconcat("/delays/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  add_cases(moves, G_N_ELEMENTS(moves), test_move);
  add_cases(states, G_N_ELEMENTS(states), test_state);
  g_test_add_func("/delays/a-marker-is-heard-once-whoever-else-listens", test_two_lists_listen);
  return g_test_run();
}
