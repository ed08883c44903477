/* A run for statistics skips work, and is restarted many times. On battles made at random from the
 * field tables, it has to give the same fight as a new run that records everything. */
#include "battles.h"
#include "model/fields/types.h"

#define N_BATTLES 450
#define N_SEEDS 3
/* A chase may never end. */
#define LAST_TICK 3600
#define FIGHT "damage heal miss death"

#define PICK(...) pick((const char *const[]){ __VA_ARGS__, NULL })

static const char *
pick(const char *const *words)
{
  return words[g_test_rand_int_range(0, (int)g_strv_length((char **)words))];
}

static const char *
pick_choice(const RpChoice *choices)
{
  int count = 0;

  while (choices[count].key != NULL)
    count++;
  return choices[g_test_rand_int_range(0, count)].key;
}

/* Few battles ask where anyone is, so that the others can do without places. */
static const char *
pick_expression(const char *key)
{
  if (g_test_rand_int_range(0, 25) == 0)
    return PICK("self.x % 200 + 20", "target.y % 90 + 20", "self.distance + 20");
  if (g_str_equal(key, "when"))
    return PICK("self.hp > 700", "self.hp <= 900", "self.rage != 0", "self.rage == 0",
                "self.rage < 60", "self.rage >= 60", "target.hp > self.hp", "random(0, 1)",
                "target.alive", "cmd.crit", "!cmd.miss", "cmd.kill");
  return PICK("60", "250", "random(20, 400)", "self.hp / 5 + 20", "cmd.hurt + 20");
}

static const char *
pick_name(RpNames names, const char *callee)
{
  switch (names) {
  case RP_NAMES_MOVE:
    return callee;
  case RP_NAMES_SPRITE:
    return PICK("soldier", "giant");
  case RP_NAMES_ARENA:
    return "cave";
  case RP_NAMES_CLIP:
    return PICK("attack", "combo", "stand");
  case RP_NAMES_EMITTER:
    return PICK("sparks", "fire");
  case RP_NAMES_EVENT:
    return PICK("go", "back");
  case RP_NAMES_STAT:
    return PICK("rage", "rage", "hp");
  default:
    return "hit";
  }
}

static void
append_value(GString *json, const RpField *field, const char *callee)
{
  if (field->kind == RP_KIND_BOOL)
    g_string_append(json, PICK("true", "false"));
  else if (field->choices != NULL)
    g_string_append_printf(json, "\"%s\"", pick_choice(field->choices));
  else if (field->kind == RP_KIND_INT || field->kind == RP_KIND_CURVE)
    g_string_append_printf(json, "%d", MAX((int)field->min, g_test_rand_int_range(1, 4)));
  else if (field->kind == RP_KIND_POINT)
    g_string_append_printf(json, "[%d, 1]", g_test_rand_int_range(1, 90));
  else if (field->kind == RP_KIND_EXPRESSION)
    g_string_append_printf(json, "\"%s\"", pick_expression(field->key));
  else if (field->kind == RP_KIND_COLOR)
    g_string_append(json, "\"#102030\"");
  else
    g_string_append_printf(json, "\"%s\"",
                           field->kind == RP_KIND_TEXT ? "62" : pick_name(field->refers, callee));
}

static void
append_step(GString *json, const char *callee)
{
  const RpType *const *kinds = rp_step_type.variants;
  const RpType *kind = kinds[g_test_rand_int_range(0, (int)g_strv_length((char **)kinds))];

  if (g_test_rand_bit())
    kind = rp_type_find_variant(&rp_step_type, PICK("damage", "move", "send", "call", "set"));
  g_string_append_printf(json, "{\"do\": \"%s\"", kind->name);
  for (const RpField *field = kind->fields + 1; field->key != NULL; field++) {
    if (!field->required && g_test_rand_bit())
      continue;
    g_string_append_printf(json, ", \"%s\": ", field->key);
    append_value(json, field, callee);
  }
  g_string_append_c(json, '}');
}

/* Up to @most steps as JSON, whose calls and timers play @callee. */
static const char *
make_steps(GStringChunk *texts, int most, const char *callee)
{
  g_autoptr(GString) json = g_string_new("[{\"do\": \"wait\", \"ms\": 20}");

  for (int count = g_test_rand_int_range(0, most + 1); count > 0; count--) {
    g_string_append_c(json, ',');
    append_step(json, callee);
  }
  g_string_append_c(json, ']');
  return g_string_chunk_insert(texts, json->str);
}

static const char machine[] = J({
  "states" : { "calm" : {}, "angry" : {}, "gone" : { "final" : true } },
  "transitions" : [
    { "event" : "go", "from" : "calm", "to" : "angry" },
    { "event" : "hurt", "to" : "angry", "when" : "self.rage == 0" },
    { "event" : "back", "to" : "calm", "when" : "self.hp < 950" },
    { "event" : "finished", "from" : "angry", "to" : "calm" },
    { "after" : "random(300, 900)", "from" : "calm", "to" : "angry" },
    { "event" : "died", "to" : "gone" }
  ]
});

static const char giant[] = J({
  "clips" : {
    "attack" : { "image" : "a.png", "frames" : 9, "markers" : { "hit" : 7 } },
    "combo" : { "image" : "c.png", "frames" : 2 }
  }
});

static RpNode *
new_random_battle(void)
{
  GStringChunk *texts = g_string_chunk_new(4096);
  RpNode *root =
      rp_test_duel(MACHINE, machine, "/machines/m/states/calm/enter", make_steps(texts, 4, "probe"),
                   "/machines/m/states/angry/enter", make_steps(texts, 6, "probe"),
                   "/machines/m/states/angry/exit", make_steps(texts, 2, "heal"),
                   "/machines/m/states/gone/enter", make_steps(texts, 3, "heal"), PROBE,
                   make_steps(texts, 5, "attack"), "/moves/probe/amount", "\"random(50, 300)\"",
                   "/characters/soldier/rules", J([ { "move" : "probe", "pick" : "random" }, {} ]),
                   "/battles/b/auto", J({ "rounds" : 3 }), "/battles/b/limit", "5",
                   "/sprites/giant", giant, "/arenas/cave", "{}", NULL);

  g_string_chunk_free(texts);
  return root;
}

/* Without machines, most commands play alone. */
static RpNode *
new_random_turns(void)
{
  GStringChunk *texts = g_string_chunk_new(4096);
  RpNode *root = rp_test_duel(PROBE, make_steps(texts, 4, "inner"), "/moves/inner/steps",
                              make_steps(texts, 3, "attack"), "/moves/probe/amount",
                              "\"random(100, 700)\"", "/moves/probe/accuracy", "80",
                              "/moves/probe/critical", "30", "/characters/soldier/rules", J([
                                { "move" : "probe", "pick" : "random", "when" : "random(0, 1)" },
                                { "move" : "probe", "pick" : "all" }
                              ]),
                              "/battles/b/auto", J({ "rounds" : 3 }), "/battles/b/limit", "5",
                              "/sprites/giant", giant, "/arenas/cave", "{}", NULL);

  g_string_chunk_free(texts);
  return root;
}

static void
assert_same_fight(RpRun *reused, gint64 seed)
{
  g_autoptr(RpRun) fresh =
      rp_run_new(rp_run_get_program(reused),
                 &(RpRunOptions){ .has_seed = true, .seed = seed, .detail = RP_DETAIL_REASONS });
  g_autofree char *expected = NULL;
  g_autofree char *actual = NULL;

  rp_run_restart(reused, seed);
  rp_run_close(reused);
  rp_run_close(fresh);
  rp_run_advance(reused, LAST_TICK);
  rp_run_advance(fresh, LAST_TICK);
  expected = rp_test_transcribe(fresh, FIGHT);
  actual = rp_test_transcribe(reused, FIGHT);
  g_assert_cmpstr(actual, ==, expected);
  g_assert_cmpint(rp_run_get_ticks(reused), ==, rp_run_get_ticks(fresh));
  g_assert_cmpint(rp_run_get_outcome(reused), ==, rp_run_get_outcome(fresh));
}

static void
test_a_run_for_statistics_gives_the_same_fight(void)
{
  int n_fights = 0;

  for (int i = 0; i < N_BATTLES; i++) {
    g_autoptr(RpNode) root = i % 3 == 0 ? new_random_battle() : new_random_turns();
    g_autoptr(RpBuild) build = rp_build_new(root, &(RpBuildOptions){ "b" });
    g_autoptr(RpRun) reused =
        rp_run_new(rp_build_get_program(build), &(RpRunOptions){ .detail = RP_DETAIL_OUTCOME });

    for (int seed = 0; seed < N_SEEDS; seed++)
      assert_same_fight(reused, seed);
    n_fights += rp_run_count_events(reused) > 3;
  }
  g_assert_cmpint(n_fights, >, N_BATTLES / 2);
}

static void
test_a_condition_on_a_stat_holds_as_its_expression_does(void)
{
  static const char *const operators[] = { "==", "!=", "<", "<=", ">", ">=" };
  static const char *const numbers[] = { "0", "4", "5", "6", "9223372036854775807" };

  for (guint i = 0; i < G_N_ELEMENTS(operators) * G_N_ELEMENTS(numbers); i++) {
    g_autofree char *condition =
        g_strdup_printf("self.rage %s %s", operators[i % G_N_ELEMENTS(operators)],
                        numbers[i / G_N_ELEMENTS(operators)]);
    g_autofree char *steps =
        g_strdup_printf("[{\"do\": \"set\", \"stat\": \"seen\", \"value\": 1, \"when\": \"%s\"},"
                        " {\"do\": \"set\", \"stat\": \"value\", \"value\": \"%s\"}]",
                        condition, condition);
    g_autoptr(RpPlayback) playback =
        rp_test_play_duel(PROBE, steps, "/characters/soldier/stats/rage", "5", COMMANDS,
                          J([ { "attacker" : "A", "cmd" : "probe" } ]));
    const RpRun *run = rp_playback_get_run(playback);

    g_test_message("%s", condition);
    g_assert_cmpint(rp_run_get_stat(run, A, "seen", 1), ==, rp_run_get_stat(run, A, "value", 1));
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/statistics/a-run-for-statistics-gives-the-same-fight",
                  test_a_run_for_statistics_gives_the_same_fight);
  g_test_add_func("/statistics/a-condition-on-a-stat-holds-as-its-expression-does",
                  test_a_condition_on_a_stat_holds_as_its_expression_does);
  return g_test_run();
}
