/* What holds for any fight in automatic turns, tried on random ones that use every rule: statuses,
 * triggers, costs, gauges, waves and ends. */
#include "battles.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "runtime/program/program.h"

#define N_FIGHTS 30
#define N_STATUSES 4
#define N_MOVES 6
#define N_CHARACTERS 3
#define N_ACTORS 6
/* What the commands alone must bring about. */
#define SHOWN                                                                                   \
  "command damage heal miss death revive summon leave status countdown resisted absorbed stat " \
  "sent state wave end"

typedef struct {
  GRand *rules; /* decides the fight */
  GRand *times; /* decides only how long things take */
  GString *json;
} Writer;

static int
roll(Writer *writer, int count)
{
  return g_rand_int_range(writer->rules, 0, count);
}

static const char *
choose_from(Writer *writer, const char *const *words)
{
  return words[roll(writer, (int)g_strv_length((GStrv)words))];
}

#define ANY(...) choose_from(writer, (const char *const[]){ __VA_ARGS__, NULL })

/* Appends @text, in which ' is a quote, and each of $ and @ names any status or move. */
static void
put(Writer *writer, const char *text)
{
  for (; *text != '\0'; text++) {
    if (*text == '$')
      g_string_append_printf(writer->json, "s%d", roll(writer, N_STATUSES));
    else if (*text == '@')
      g_string_append_printf(writer->json, "m%d", roll(writer, N_MOVES));
    else
      g_string_append_c(writer->json, *text == '\'' ? '"' : *text);
  }
}

static void
put_sometimes(Writer *writer, int one_in, const char *text)
{
  if (roll(writer, one_in) == 0)
    put(writer, text);
}

static void
put_key(Writer *writer, char letter, int number)
{
  g_string_append_printf(writer->json, "\"%c%d\": {", letter, number);
}

/* clang-format off */

static void
put_triggers(Writer *writer)
{
  put(writer, "'on': [");
  for (int count = roll(writer, 3); count > 0; count--) {
    put(writer, "{'move': '@', ");
    put(writer, ANY("'event': 'hurt', 'pick': 'attacker',", "'event': 'hurt', 'when': 'cmd.dealt > 9',", "'event': 'dealt', 'pick': 'victim',",
                    "'event': 'dealt',", "'event': 'killed', 'pick': 'weakest',", "'event': 'died', 'pick': 'all',", "'event': 'died',",
                    "'event': 'ally-died', 'pick': 'attacker',", "'event': 'enemy-died',", "'event': 'turn-start',", "'event': 'turn-end', 'pick': 'giver',",
                    "'event': 'round-start', 'pick': 'random',", "'event': 'round-end', 'pick': 'allies',", "'event': 'battle-start',",
                    "'event': 'battle-end',", "'event': 'won',", "'event': 'lost',"));
    put_sometimes(writer, 3, "'chance': 50");
    put(writer, "},");
  }
  put(writer, "]},");
}

static void
put_status(Writer *writer)
{
  put(writer, ANY("", "'turns': 1,", "'turns': 2,", "'turns': 3,"));
  put_sometimes(writer, 2, "'stacks': 3,");
  put_sometimes(writer, 2, ANY("'modifiers': {'atk': 7, 'speed': -2},", "'modifiers': {'max_hp': -30},"));
  put_sometimes(writer, 3, ANY("'percentages': {'atk': -30},", "'percentages': {'speed': 50, 'max_hp': 20},"));
  put_sometimes(writer, 2, "'group': 'bad',");
  put_sometimes(writer, 5, "'skips': true,");
  put_sometimes(writer, 4, "'bars': ['@', '@'],");
  put_sometimes(writer, 3, ANY("'target': 'bearer',", "'target': 'giver',", "'target': 'ally',", "'target': 'anyone',"));
  put_sometimes(writer, 3, "'absorb': 'self.atk + random(0, 9)',");
  put_sometimes(writer, 4, "'ends_when_hit': true,");
  put_triggers(writer);
}

static void
put_move(Writer *writer)
{
  put(writer, ANY("'amount': 'self.atk + random(0, 20)',", "'amount': '9 * self.$ + cmd.dealt / 2',", "'amount': 15, 'heals': true,", "'amount': '8 * battle.round + battle.wave',"));
  put_sometimes(writer, 3, "'accuracy': 80, 'critical': 30,");
  put_sometimes(writer, 3, ANY("'cost': {'mana': 4}, 'cooldown': 1,", "'cost': {'hp': 20, 'mana': 1},", "'cooldown': 2,"));
  put_sometimes(writer, 3, ANY("'gain': {'mana': 3},", "'gain': {'speed': 1, 'mana': 9},"));
  put(writer, "'steps': [");
  for (int count = 2 + roll(writer, 4); count > 0; count--) {
    g_string_append_printf(writer->json, "{\"do\": \"wait\", \"ms\": %d}, {\"do\": \"call\", \"wait\": %s, ",
                           g_rand_int_range(writer->times, 0, 4) * 50, g_rand_boolean(writer->times) ? "true" : "false");
    put(writer, count == 1 ? "'move': 'blow'}," : ANY("'move': 'blow'},", "'move': 'give'},", "'move': 'give'},", "'move': 'boon'},", "'move': 'odd'},"));
  }
  put(writer, "]},");
}

/* The moves call these without always waiting, so what they settle shows in any order. */
static void
put_parts(Writer *writer)
{
  static const char *const names[] = { "blow", "give", "boon", "odd" };
  const char *const steps[] = {
    "{'do': 'damage'}",
    "{'do': 'status', 'who': 'target', 'status': '$', 'chance': 70}, {'do': 'status', 'who': 'target', 'status': '$', 'when': '!cmd.miss'}",
    ANY("{'do': 'status', 'status': '$', 'stacks': 2}", "{'do': 'status', 'who': 'allies', 'status': '$', 'turns': 4}"),
    ANY("{'do': 'cleanse', 'group': 'bad'}", "{'do': 'status', 'status': '$', 'on': false, 'stacks': 1}", "{'do': 'set', 'stat': 'atk', 'value': 'self.atk + 2'}",
        "{'do': 'damage', 'who': 'enemies', 'amount': '3 + target.$.turns'}", "{'do': 'revive', 'amount': 20, 'when': 'random(0, 1)'}"),
  };

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_string_append_printf(writer->json, "\"%s\": {\"steps\": [{\"do\": \"wait\", \"ms\": %d}, ", names[i], g_rand_int_range(writer->times, 0, 6) * 70);
    put(writer, steps[i]);
    put(writer, "]},");
  }
}

static void
put_character(Writer *writer)
{
  put(writer, "'stats': {'hp': 120, 'atk': 12, 'mana': 8, 'max_mana': 12, ");
  put_sometimes(writer, 2, "'$': 1, ");
  put(writer, ANY("'speed': 5},", "'speed': 9},"));
  put_sometimes(writer, 2, "'machine': 'phases',");
  put(writer, "'rules': [{'move': '@'}, {'move': '@', 'pick': 'random'}, ");
  put(writer, ANY("{'move': '@', 'pick': 'all', 'priority': 1, 'when': 'self.$'}", "{'move': '@', 'pick': 'ally'}", "{'move': '@', 'prefer': 'target.atk'}",
                  "{'move': 'revive', 'pick': 'fallen', 'priority': 2, 'when': 'battle.round == 2'}", "{'move': '@', 'pick': 'row', 'prefer': 'random(0, 2)'}"));
  put(writer, "],");
  put_triggers(writer);
}

static void
put_actor(Writer *writer, int number)
{
  g_string_append_printf(writer->json, "\"character\": \"c%d\", ", roll(writer, N_CHARACTERS));
  put(writer, number % 2 == 0 ? "'side': 'left'," : "'side': 'right',");
  if (number >= 3)
    put_sometimes(writer, 3, ANY("'wave': 2", "'wave': 2", "'wave': 4"));
  put(writer, "},");
}

static void
put_section(Writer *writer, const char *start, char letter, int count, void (*put_one)(Writer *writer))
{
  put(writer, start);
  for (int i = 0; i < count; i++) {
    put_key(writer, letter, i);
    put_one(writer);
  }
}

static RpNode *
new_fight(guint32 rules, guint32 times)
{
  g_autoptr(GRand) rule_dice = g_rand_new_with_seed(rules);
  g_autoptr(GRand) time_dice = g_rand_new_with_seed(times);
  g_autoptr(GString) json = g_string_new(NULL);
  Writer *writer = &(Writer){ rule_dice, time_dice, json };

  put_section(writer, "{'riposte': 2, 'statuses': {", 's', N_STATUSES, put_status);
  put_section(writer, "}, 'moves': {", 'm', N_MOVES, put_move);
  put_parts(writer);
  put_section(writer, "}, 'characters': {", 'c', N_CHARACTERS, put_character);
  put(writer, "}, 'machines': {'phases': {'states': {'calm': {}, 'glad': {}, 'angry': {'enter': [{'do': 'status', 'status': '$'}, {'do': 'queue', 'move': '@', 'pick': 'all'}]}},"
              "'transitions': [{'event': 'turn-start', 'from': 'calm', 'to': 'angry', 'when': 'self.hp < 90'}, {'event': 'round-end', 'from': 'angry', 'to': 'calm'},"
              "{'event': 'won', 'to': 'glad'}]}}, 'battles': {'b': {'auto': {'rounds': 5, ");
  put(writer, ANY("'order': 'speed',", "'order': 'sides',", "'order': 'gauge',"));
  put_sometimes(writer, 3, "'opening': 'boon', 'between_waves': 'odd', 'ending': 'odd',");
  put_sometimes(writer, 3, ANY("'ends': [{'fallen': 'a1', 'winner': 'left'}]", "'ends': [{'when': 'self.hp < 20', 'winner': 'draw'}]", "'ends': [{'rounds': 3, 'winner': 'right'}]"));
  put(writer, "}, 'cast': {");
  for (int i = 0; i < N_ACTORS; i++) {
    put_key(writer, 'a', i);
    put_actor(writer, i);
  }
  put(writer, "}}}}");
  g_test_message("%s", json->str);
  return rp_test_parse(json->str);
}

/* clang-format on */

/* Every stat of every actor at @tick, the counts of statuses among them. */
static char *
describe_stats(const RpRun *run, int tick)
{
  const RpProgram *program = rp_run_get_program(run);
  GString *text = g_string_new(NULL);

  for (int actor = 0; actor < N_ACTORS; actor++) {
    for (int i = 0; i < program->counts[RP_TABLE_STAT]; i++) {
      const char *stat = rp_program_get_string(program, program->stats[i]);
      gint64 value = rp_run_get_stat(run, actor, stat, tick);

      if (value != 0)
        g_string_append_printf(text, "a%d.%s=%" G_GINT64_FORMAT " ", actor, stat, value);
    }
  }
  return g_string_free(text, FALSE);
}

static char *
describe_turn(const RpRun *run, int tick)
{
  GString *text = g_string_new(NULL);
  RpTurnView turn;

  rp_run_view_turn(run, tick, &turn);
  g_string_printf(text, "round %d, wave %d of %d:", turn.round, turn.wave, turn.n_waves);
  for (int i = 0; i < turn.n_order; i++)
    g_string_append_printf(text, " %d", rp_run_get_turn_order(run, tick, i));
  return g_string_free(text, FALSE);
}

static void
assert_same_text(char *one, char *other)
{
  g_assert_cmpstr(one, ==, other);
  g_free(one);
  g_free(other);
}

static void
assert_same_end(const RpRun *one, const RpRun *other)
{
  g_assert_cmpint(rp_run_get_outcome(one), ==, rp_run_get_outcome(other));
  assert_same_text(describe_stats(one, RP_FOREVER - 1), describe_stats(other, RP_FOREVER - 1));
}

static RpNode *
freeze(const RpPlayback *playback)
{
  RpNode *root = rp_playback_get_root(playback);
  g_autoptr(RpNode) manual = rp_path_replace(root, "/battles/b/auto", NULL);

  return rp_edit_insert_rows(manual, COMMANDS, 0, rp_node_ref(rp_playback_get_generated(playback)));
}

static void
test_a_frozen_fight_replays_the_same(void)
{
  int counts[RP_N_EVENT_KINDS] = { 0 };

  for (guint32 i = 0; i < N_FIGHTS; i++) {
    g_autoptr(RpPlayback) live = rp_test_play(new_fight(i, i));
    g_autoptr(RpPlayback) frozen = rp_test_play(freeze(live));
    const RpRun *run = rp_playback_get_run(live);
    const RpRun *replay = rp_playback_get_run(frozen);

    g_assert_null(rp_problems_find_error(rp_playback_get_problems(live)));
    g_assert_null(rp_test_find_problem(rp_playback_get_problems(live), "dead-actor", NULL));
    assert_same_text(rp_test_transcribe(run, SHOWN), rp_test_transcribe(replay, SHOWN));
    assert_same_end(run, replay);
    rp_test_assert_round_trip(rp_playback_get_root(frozen));
    for (int tick = 0; tick < rp_run_get_ticks(run); tick += 1 + rp_run_get_ticks(run) / 8) {
      assert_same_text(describe_stats(run, tick), describe_stats(replay, tick));
      assert_same_text(describe_turn(run, tick), describe_turn(replay, tick));
      assert_same_text(rp_test_describe_scene(run, tick), rp_test_describe_scene(replay, tick));
    }
    for (int j = 0; j < rp_run_count_events(run); j++)
      counts[rp_run_get_event(run, j)->kind]++;
  }
  for (RpEventKind kind = RP_EVENT_COUNTDOWN; kind <= RP_EVENT_UNTRIGGERED; kind++)
    g_assert_cmpint(counts[kind], >, 10);
  g_assert_cmpint(counts[RP_EVENT_WAVE], >, 0);
  g_assert_cmpint(counts[RP_EVENT_GOAL], >, 0);
}

static void
test_a_run_for_statistics_agrees(void)
{
  for (guint32 i = 0; i < N_FIGHTS; i++) {
    g_autoptr(RpNode) root = new_fight(N_FIGHTS + i, i);
    g_autoptr(RpBuild) build = rp_build_new(root, &(RpBuildOptions){ "b" });
    const RpProgram *program = rp_build_get_program(build);
    g_autoptr(RpRun) reused = rp_run_new(program, &(RpRunOptions){ .detail = RP_DETAIL_OUTCOME });

    for (int seed = 0; seed < 3; seed++) {
      g_autoptr(RpRun) full = rp_run_new(
          program, &(RpRunOptions){ .has_seed = true, .seed = seed, .detail = RP_DETAIL_REASONS });

      rp_run_restart(reused, seed);
      rp_run_play_stored(reused);
      rp_run_play_stored(full);
      assert_same_text(rp_test_transcribe(reused, "damage heal miss death fault"),
                       rp_test_transcribe(full, "damage heal miss death fault"));
      assert_same_end(reused, full);
    }
  }
}

static void
test_durations_decide_nothing(void)
{
  for (guint32 i = 0; i < N_FIGHTS; i++) {
    g_autoptr(RpPlayback) one = rp_test_play(new_fight(2 * N_FIGHTS + i, 1));
    g_autoptr(RpPlayback) other = rp_test_play(new_fight(2 * N_FIGHTS + i, 2));

    g_assert_true(rp_node_equal(rp_playback_get_generated(one), rp_playback_get_generated(other)));
    assert_same_end(rp_playback_get_run(one), rp_playback_get_run(other));
  }
}

/* Makes any choice that is allowed, and returns it as a battle holds it. */
static RpNode *
choose_at_random(RpRun *run, GRand *dice)
{
  const char *attacker = rp_run_get_actor_name(run, rp_run_get_chooser(run));
  const char *target;
  RpOptionView option;

  do
    target = rp_run_get_actor_name(run, g_rand_int_range(dice, 0, N_ACTORS));
  while (!rp_run_view_option(run, g_rand_int_range(dice, 0, N_MOVES), &option) ||
         !rp_run_may_choose(run, option.move, target));
  g_assert_cmpint(option.verdict, ==, RP_VERDICT_ALLOWED);
  g_assert_cmpint(rp_run_choose(run, option.move, target), ==, RP_OK);
  return rp_node_build(&rp_choice_type, "attacker", rp_node_new_text(attacker), "cmd",
                       rp_node_new_text(option.move), "target", rp_node_new_text(target), NULL);
}

static void
test_recorded_choices_replay_a_game(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  guint n_choices = 0;

  for (guint32 i = 0; i < N_FIGHTS; i++) {
    g_autoptr(RpNode) root = new_fight(3 * N_FIGHTS + i, i);
    g_autoptr(RpBuild) build = rp_build_new(root, &(RpBuildOptions){ "b" });
    g_autoptr(RpRun) live =
        rp_run_new(rp_build_get_program(build), &(RpRunOptions){ .detail = RP_DETAIL_REASONS });
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    g_autoptr(RpPlayback) recorded = NULL;

    rp_run_control(live, i % 2, true);
    for (rp_run_play_stored(live); rp_run_get_chooser(live) != RP_NONE;
         rp_run_advance(live, RP_FOREVER))
      g_ptr_array_add(choices, choose_at_random(live, dice));
    n_choices += choices->len;
    recorded =
        rp_test_play(rp_path_replace(root, "/battles/b/auto/choices",
                                     rp_node_new_list((RpNode **)choices->pdata, choices->len)));
    assert_same_text(rp_test_transcribe(live, SHOWN),
                     rp_test_transcribe(rp_playback_get_run(recorded), SHOWN));
    assert_same_end(live, rp_playback_get_run(recorded));
  }
  g_assert_cmpuint(n_choices, >, N_FIGHTS);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/fights/a-frozen-fight-replays-the-same", test_a_frozen_fight_replays_the_same);
  g_test_add_func("/fights/a-run-for-statistics-agrees", test_a_run_for_statistics_agrees);
  g_test_add_func("/fights/durations-decide-nothing", test_durations_decide_nothing);
  g_test_add_func("/fights/recorded-choices-replay-a-game", test_recorded_choices_replay_a_game);
  return g_test_run();
}
