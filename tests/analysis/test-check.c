/* The checks of moves and machines: each fault is found, and sound projects raise no alarm. */
#include "analysis/checks/check.h"
#include "analysis/surveys/machine-survey.h"
#include "model/document/built-in-moves.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

typedef struct {
  const char *name;
  const char *part; /* the moves or the machine to put in the project */
  const char *code; /* the only problem; NULL for none */
  const char *path;
  const char *words;
} Case;

/* clang-format off */
static const Case move_cases[] = {
  { "sound", RP_JSON("m": {"steps": [{"do": "move", "to": "front"}, {"do": "damage"},
                                     {"do": "move", "to": "home"}]}) },
  { "away", RP_JSON("m": {"steps": [{"do": "move", "to": "front"}, {"do": "damage"}]}),
    "left-away", "/moves/m", "performer away from home" },
  { "target-knocked-back", RP_JSON("m": {"steps": [{"do": "damage"},
                                                   {"do": "move", "who": "target", "by": [-20, 0]}]}),
    "left-away", "/moves/m", "another actor" },
  { "off-stage", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "move", "by": [-2000, 0]}]}),
    "left-off-stage", "/moves/m", "off the stage" },
  { "invisible-on-a-miss", RP_JSON("m": {"steps": [{"do": "fade"}, {"do": "damage"},
                                         {"do": "fade", "opacity": 100, "when": "!cmd.miss"}]}),
    "left-invisible", "/moves/m", "(Miss)" },
  { "invisible-from-the-right", RP_JSON("m": {"steps": [{"do": "damage"},
                                              {"do": "fade", "when": "self.x > 480"}]}),
    "left-invisible", "/moves/m", "(From the right side)" },
  { "turned-on-a-critical", RP_JSON("m": {"steps": [{"do": "damage"},
                                    {"do": "face", "toward": "backward", "when": "cmd.crit"}]}),
    "left-turned", "/moves/m", "(Critical)" },
  { "faint", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "fade", "opacity": 40}]}),
    "left-faint", "/moves/m", "performer faint" },
  { "shrunk", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "scale", "who": "target", "size": 50}]}),
    "left-resized", "/moves/m", "another actor shrunk" },
  { "tilted", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "spin", "degrees": 90}]}),
    "left-tilted", "/moves/m", "at an angle" },
  { "two-whole-spins", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "spin", "degrees": -720}]}) },
  { "zoomed", RP_JSON("m": {"steps": [{"do": "camera", "zoom": 200, "ms": 0}, {"do": "damage"}]}),
    "left-camera", "/moves/m", "zoomed" },
  { "panned", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "camera", "by": [90, 0], "wait": false}]}),
    "left-camera", "/moves/m", "moved" },
  { "camera-put-back", RP_JSON("m": {"steps": [{"do": "camera", "to": "head", "zoom": 200}, {"do": "damage"},
                                               {"do": "shake", "wait": false}, {"do": "camera", "wait": false}]}) },
  { "effect-off-stage", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "effect", "wait": false},
                                                {"do": "effect", "by": [0, -800]}]}),
    "effect-off-stage", "/moves/m/steps/2", "off the stage" },
  { "effect-off-stage-from-the-right", RP_JSON("m": {"steps": [{"do": "damage"},
                                               {"do": "effect", "by": [-600, 0], "when": "self.x > 480"}]}),
    "effect-off-stage", "/moves/m/steps/1", "(From the right side)" },
  { "projectile-off-stage", RP_JSON("m": {"steps": [{"do": "move", "who": "everyone", "by": [0, 900]},
                                    {"do": "projectile"}, {"do": "damage"},
                                    {"do": "move", "who": "everyone", "to": "home"}]}),
    "effect-off-stage", "/moves/m/steps/1", "off the stage" },
  { "meteor", RP_JSON("m": {"steps": [{"do": "projectile", "by": [0, -1200]}, {"do": "damage"}]}) },
  { "fleeing", RP_JSON("m": {"steps": [{"do": "move", "by": [-900, 0]}, {"do": "leave"}]}) },
  { "fading-the-dead", RP_JSON("m": {"steps": [{"do": "damage"},
                                     {"do": "fade", "who": "target", "when": "target.hp <= 0"}]}) },
  { "part-of-another", RP_JSON("go": {"steps": [{"do": "move", "to": "front"}]},
                               "m": {"steps": [{"do": "call", "move": "go"}, {"do": "damage"},
                                               {"do": "move", "to": "home"}]}) },
  { "walking", RP_JSON("m": {"steps": [{"do": "walk"}]}) },
  { "no-damage-step", RP_JSON("m": {"steps": [{"do": "play"}]}), "no-damage-step", "/moves/m", "" },
  { "misspelt-stat", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "wait", "ms": "self.hpp"}]}),
    "unknown-stat", "/moves/m/steps/1/ms", "“hpp”" },
  { "stats-of-every-source", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "set", "stat": "rage"},
    {"do": "status", "status": "burn", "when": "self.rage + target.burn + self.x + cmd.any"}]}) },
  { "calling-itself", RP_JSON("m": {"steps": [{"do": "damage"}, {"do": "call", "move": "m"}]}),
    "endless-loop", NULL, "" },
};

#define STATES "\"states\": {\"a\": {}, \"b\": {}, \"end\": {\"final\": true}}, "
#define RING RP_JSON({"event": "hurt", "from": "a", "to": "b"}, {"event": "died", "to": "end"})

static const Case machine_cases[] = {
  { "sound", STATES "\"transitions\": [" RING "]" },
  { "one-state", RP_JSON("states": {"a": {}}) },
  { "unreachable", STATES RP_JSON("transitions": [{"event": "died", "to": "end"},
                                                  {"event": "hurt", "from": "b", "to": "b"}]),
    "unreachable-state", "/machines/m/states/b", "“b”" },
  { "no-way-out", STATES RP_JSON("transitions": [{"after": 5, "from": "a", "to": "b"},
                                                 {"event": "hurt", "from": "b", "to": "b"},
                                                 {"event": "died", "from": "a", "to": "end"}]),
    "dead-end-state", "/machines/m/states/b", "“b”" },
  { "hidden-by-any", STATES "\"transitions\": [" RING "," RP_JSON({"event": "died", "from": "b", "to": "a"}) "]",
    "hidden-row", "/machines/m/transitions/2", "row 2" },
  { "hidden-in-one-state-only", STATES "\"transitions\": [" RING "," RP_JSON({"event": "hurt", "from": ["a", "b"], "to": "a"}) "]" },
  { "any-spares-final-states", STATES "\"transitions\": [" RING "," RP_JSON({"event": "died", "from": "end", "to": "a"}) "]" },
  { "same-condition", STATES "\"transitions\": [" RING "," RP_JSON({"event": "healed", "to": "a", "when": "self.hp > 5"},
                                                                   {"event": "healed", "to": "b", "when": "self.hp > 5"}) "]",
    "hidden-row", "/machines/m/transitions/3", "row 3" },
  { "same-dice", STATES "\"transitions\": [" RING "," RP_JSON({"event": "healed", "to": "a", "when": "random(0, 1)"},
                                                              {"event": "healed", "to": "b", "when": "random(0, 1)"}) "]" },
  { "unsent", STATES "\"transitions\": [" RING "," RP_JSON({"event": "roar", "to": "a"}) "]",
    "unsent-event", "/machines/m/transitions/2/event", "“roar”" },
  { "untaken", RP_JSON("states": {"a": {"enter": [{"do": "send", "event": "roar"}]}}),
    "untaken-event", "/machines/m/states/a/enter/0/event", "“roar”" },
};
/* clang-format on */

static void
check_case(const Case *expected, const char *json)
{
  g_autoptr(RpNode) root = rp_test_parse(json);
  g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);

  if (expected->code != NULL) {
    const RpProblem *problem = rp_test_find_problem(problems, expected->code, expected->path);

    g_assert_nonnull(problem);
    rp_assert_contains(problem->message, expected->words);
    g_ptr_array_remove(problems, (gpointer)problem);
  }
  rp_test_assert_no_problems(problems);
}

static void
test_move(gconstpointer data)
{
  const Case *expected = data;
  g_autofree char *json = g_strdup_printf("{\"riposte\": 1, \"moves\": {%s}}", expected->part);

  check_case(expected, json);
}

static void
test_machine(gconstpointer data)
{
  const Case *expected = data;
  g_autofree char *json =
      g_strdup_printf("{\"riposte\": 1, \"machines\": {\"m\": {%s}}}", expected->part);

  check_case(expected, json);
}

/* clang-format off */
static const char clips[] = RP_JSON({"riposte": 1,
  "sprites": {"full": {"clips": {"stand": {"image": "a.png"}, "defense": {"image": "a.png"},
                                 "cast": {"image": "a.png"}}},
              "plain": {"clips": {"stand": {"image": "a.png"}, "defense": {"image": "a.png"}}}},
  "moves": {"spell": {"amount": 5, "steps": [{"do": "play", "clip": "cast"}, {"do": "damage"}]}},
  "characters": {"mage": {"sprite": "full", "rules": [{"move": "spell"}]},
                 "thug": {"sprite": "plain"}}});
/* clang-format on */

static void
test_clips_count_only_for_performers(void)
{
  g_autoptr(RpChecker) checker = rp_checker_new();
  g_autoptr(RpNode) root = rp_test_parse(clips);
  g_autoptr(RpNode) taught =
      rp_path_replace(root, "/characters/thug/moves/7", rp_node_new_text("spell"));
  g_autoptr(GPtrArray) before = rp_checker_check(checker, root, NULL);
  g_autoptr(GPtrArray) after = rp_checker_check(checker, taught, NULL);
  const RpProblem *problem = rp_test_find_problem(after, "missing-clip", "/moves/spell/steps/0");

  rp_test_assert_no_problems(before);
  g_assert_cmpuint(after->len, ==, 1);
  g_assert_nonnull(problem);
  rp_assert_contains(problem->message, "The sprite “plain” has no clip");
}

static void
test_a_move_is_checked_for_those_who_play_it_by_id(void)
{
  g_autoptr(RpNode) root = rp_test_parse(clips);
  g_autoptr(RpNode) ids = rp_test_parse(
      RP_JSON({ "riposte" : 1, "reports" : { "server" : { "moves" : { "7" : "spell" } } } }));
  g_autoptr(RpNode) mapped =
      rp_node_with(root, "reports", rp_node_ref(rp_node_get(ids, "reports")));
  g_autoptr(RpNode) ruled =
      rp_node_with(rp_path_lookup(root, "/characters/mage/rules/0"), "move", rp_node_new_text("7"));
  g_autoptr(RpNode) taught = rp_path_replace(
      mapped, "/characters/thug/rules", rp_node_new_list(&(RpNode *){ rp_node_ref(ruled) }, 1));
  g_autoptr(GPtrArray) problems = rp_check_project(taught, NULL, NULL);

  g_assert_nonnull(rp_test_find_problem(problems, "missing-clip", "/moves/spell/steps/0"));
}

static void
test_a_stat_may_come_from_a_battle(void)
{
  g_autoptr(RpNode) root = rp_test_parse(clips);
  g_autoptr(RpNode) read =
      rp_path_replace(root, "/moves/spell/amount", rp_node_new_text("self.luck"));
  g_autoptr(RpNode) lucky = rp_test_parse(RP_JSON({
    "riposte" : 1,
    "battles" : { "b" : { "cast" : { "A" : { "stats" : { "luck" : 1 } } } } }
  }));
  g_autoptr(RpNode) given =
      rp_node_with(read, "battles", rp_node_ref(rp_node_get(lucky, "battles")));
  g_autoptr(GPtrArray) before = rp_check_project(read, NULL, NULL);
  g_autoptr(GPtrArray) after = rp_check_project(given, NULL, NULL);

  g_assert_nonnull(rp_test_find_problem(before, "unknown-stat", "/moves/spell/amount"));
  g_assert_null(rp_test_find_problem(after, "unknown-stat", NULL));
}

static void
test_a_marker_that_the_clip_lacks(void)
{
  /* clang-format off */
  g_autoptr(RpNode) plain = rp_test_parse(RP_JSON({"riposte": 1,
    "sprites": {"art": {"clips": {"stand": {"image": "a.png"}, "defense": {"image": "a.png"},
                                  "attack": {"image": "a.png", "frames": 4}}}},
    "moves": {"jab": {"steps": [{"do": "play", "wait": false}, {"do": "wait-marker"}, {"do": "damage"}]}},
    "characters": {"thug": {"sprite": "art"}},
    "battles": {"b": {"cast": {"A": {"character": "thug"}, "B": {"side": "right"}},
                      "commands": [{"attacker": "A", "target": "B", "hurt": 100}]}}}));
  /* clang-format on */
  g_autoptr(RpNode) misnamed =
      rp_path_replace(plain, "/sprites/art/clips/attack/markers/Hit", rp_node_new_int(1));
  g_autoptr(RpNode) taught =
      rp_path_replace(plain, "/characters/thug/moves/7", rp_node_new_text("jab"));
  g_autoptr(RpNode) marked =
      rp_path_replace(taught, "/sprites/art/clips/attack/markers/hit", rp_node_new_int(1));
  g_autoptr(GPtrArray) of_plain = rp_check_project(plain, NULL, NULL);
  g_autoptr(GPtrArray) of_misnamed = rp_check_project(misnamed, NULL, NULL);
  g_autoptr(GPtrArray) of_taught = rp_check_project(taught, NULL, NULL);
  g_autoptr(GPtrArray) of_marked = rp_check_project(marked, NULL, NULL);

  rp_test_assert_no_problems(of_plain);
  g_assert_nonnull(rp_test_find_problem(of_misnamed, "missing-marker", "/sprites/art"));
  rp_assert_contains(
      rp_test_find_problem(of_taught, "missing-marker", "/moves/jab/steps/1")->message,
      "its clip “attack” has no marker called “hit”");
  rp_test_assert_no_problems(of_marked);
}

static void
test_a_lack_is_listed_once(void)
{
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({ "riposte": 2,
    "sprites": { "art": { "clips": { "stand": { "image": "s.png" } } } },
    "characters": { "thug": { "sprite": "art" }, "boss": { "sprite": "art" } },
    "moves": { "wave": { "steps": [ { "do": "play", "clip": "wave" } ] } },
    "battles": { "b": { "cast": { "A": { "character": "thug" }, "B": { "character": "boss" } },
      "commands": [ { "attacker": "A", "cmd": "wave" }, { "attacker": "B", "cmd": "wave" } ] } } }));
  /* clang-format on */
  g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += g_str_equal(((RpProblem *)problems->pdata[i])->code, "missing-clip");
  g_assert_cmpint(count, ==, 1);
  g_assert_cmpstr(rp_test_find_problem(problems, "missing-clip", "/moves/wave/steps/0")->battle, ==,
                  "b");
}

static void
test_an_amount_needs_a_damage_step(void)
{
  g_autoptr(RpNode) root = rp_test_parse(clips);
  g_autoptr(RpNode) edited = rp_path_replace(root, "/moves/spell/steps/1", NULL);
  g_autoptr(GPtrArray) problems = rp_check_project(edited, NULL, NULL);

  g_assert_nonnull(rp_test_find_problem(problems, "no-impact", "/moves/spell"));
}

static void
test_copies_of_built_in_moves_are_sound(void)
{
  g_autoptr(RpNode) empty = rp_test_parse(RP_JSON({ "riposte" : 1 }));
  g_autoptr(RpNode) root = rp_node_with(empty, "moves", rp_node_ref(rp_built_in_moves_get()));
  g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);

  rp_test_assert_no_problems(problems);
}

static void
assert_same_problems(const GPtrArray *one, const GPtrArray *other)
{
  g_assert_cmpuint(one->len, ==, other->len);
  for (guint i = 0; i < one->len; i++)
    g_assert_cmpstr(((RpProblem *)one->pdata[i])->message, ==,
                    ((RpProblem *)other->pdata[i])->message);
}

/* Each edit changes the problems, through a different input of a remembered part. */
static void
test_memory_never_goes_stale(void)
{
  static const char *const removals[] = {
    "/moves/back/steps/0",         "/characters/ogre/stats",  "/battles/b/commands/0/hurt",
    "/battles/b/commands/0/event", "/reports/server/moves/7",
  };
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({"riposte": 1,
    "moves": {"back": {"steps": [{"do": "move", "to": "home"}]},
              "m": {"steps": [{"do": "move", "to": "front"}, {"do": "damage"},
                              {"do": "call", "move": "back"}]}},
    "machines": {"mind": {"states": {"a": {}}, "transitions": [{"event": "poke", "to": "a"}]}},
    "characters": {"ogre": {"machine": "mind", "stats": {"hp": 10}}},
    "reports": {"server": {"moves": {"7": "attack"}}},
    "battles": {"b": {"cast": {"A": {}, "B": {"character": "ogre", "side": "right"}},
                      "commands": [{"attacker": "A", "target": "B", "hurt": 10, "cmd": 7,
                                    "event": "poke"}]}}}));
  /* clang-format on */
  g_autoptr(RpChecker) checker = rp_checker_new();

  for (guint i = 0; i < G_N_ELEMENTS(removals); i++) {
    g_autoptr(RpNode) edited = rp_path_replace(root, removals[i], NULL);
    g_autoptr(GPtrArray) clean = rp_checker_check(checker, root, NULL);
    g_autoptr(GPtrArray) found = rp_checker_check(checker, edited, NULL);
    g_autoptr(GPtrArray) recalled = rp_checker_check(checker, edited, NULL);
    g_autoptr(GPtrArray) fresh = rp_check_project(edited, NULL, NULL);

    rp_test_assert_no_problems(clean);
    assert_same_problems(found, fresh);
    assert_same_problems(recalled, fresh);
    g_assert_cmpuint(fresh->len, >, 0);
  }
}

/* The names of those among @names whose results @memo would have to find anew for @root. */
static char *
list_replayed(RpMemo *memo, RpNode *root, const char *names)
{
  GString *replayed = g_string_new(NULL);

  rp_memo_begin(memo, root);
  for (; *names != '\0'; names++) {
    g_autofree char *key = g_strdup_printf("battle\n%c", *names);

    if (rp_memo_recall(memo, key) == NULL)
      g_string_append_c(replayed, *names);
  }
  return g_string_free(replayed, FALSE);
}

static void
test_an_edit_replays_only_the_battles_that_use_it(void)
{
  static const struct {
    const char *path, *text, *replayed;
  } edits[] = {
    { "/moves/slash/steps/0/who", "self", "a" },
    { "/moves/part/steps/0/ms", "self.x", "b" },
    { "/moves/unused/steps/0/who", "self", "" },
    { "/characters/ogre/title", "Ogre", "b" },
    { "/battles/c/follow", "A", "c" },
    /* An id may change what a cmd means, unless it is a character's own. */
    { "/moves/unused/id", "7", "ac" },
  };
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({"riposte": 2,
    "moves": {"slash": {"steps": [{"do": "damage"}]}, "unused": {"steps": [{"do": "damage"}]},
              "part": {"steps": [{"do": "wait"}]},
              "smash": {"steps": [{"do": "call", "move": "part"}, {"do": "damage"}]}},
    "characters": {"ogre": {"moves": {"attack": "smash"}}},
    "battles": {"a": {"cast": {"A": {}}, "commands": [{"attacker": "A", "cmd": "slash"}]},
                "b": {"cast": {"A": {"character": "ogre"}}, "commands": [{"attacker": "A"}]},
                "c": {"cast": {"A": {}}, "commands": [{"attacker": "A", "cmd": "attack"}]}}}));
  /* clang-format on */
  g_autoptr(RpMemo) memo = rp_memo_new();

  rp_memo_begin(memo, root);
  g_ptr_array_unref(rp_check_project(root, memo, NULL));
  for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autoptr(RpNode) edited =
        rp_path_replace(root, edits[i].path, rp_node_new_text(edits[i].text));
    g_autofree char *replayed = list_replayed(memo, edited, "abc");

    g_assert_cmpstr(replayed, ==, edits[i].replayed);
  }
}

static void
test_cancelling(void)
{
  g_autoptr(RpChecker) checker = rp_checker_new();
  g_autoptr(RpNode) root = rp_test_parse(clips);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(rp_checker_check(checker, root, cancellable));
}

static void
test_the_grid(void)
{
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({"riposte": 1, "machines": {"m": {
    "states": {"a": {}, "b": {}, "end": {"final": true}},
    "transitions": [{"event": "hurt", "to": "end", "when": "self.hp < 5"},
                    {"event": "hurt", "from": "a", "to": "b"},
                    {"event": "hurt", "to": "a", "when": "self.hp > 50"}]}}}));
  /* clang-format on */
  g_autoptr(RpMachineSurvey) survey = rp_machine_survey_new(root, "m");
  const RpSurveyCell cells[] = { { RP_COVER_ALWAYS, 0, 2 },
                                 { RP_COVER_SOMETIMES, 0, 2 },
                                 { RP_COVER_NONE, -1, 0 } };

  g_assert_cmpuint(rp_machine_survey_count_events(survey), ==, 1);
  for (guint state = 0; state < G_N_ELEMENTS(cells); state++) {
    RpSurveyCell cell = rp_machine_survey_get_cell(survey, state, 0);

    g_assert_cmpmem(&cell, sizeof cell, &cells[state], sizeof cell);
  }
}

static void
add_cases(const char *group, const Case *cases, guint n_cases, GTestDataFunc test)
{
  for (guint i = 0; i < n_cases; i++) {
    g_autofree char *path = g_strconcat(group, cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  add_cases("/check/move/", move_cases, G_N_ELEMENTS(move_cases), test_move);
  add_cases("/check/machine/", machine_cases, G_N_ELEMENTS(machine_cases), test_machine);
  g_test_add_func("/check/clips-count-only-for-performers", test_clips_count_only_for_performers);
  g_test_add_func("/check/a-move-is-checked-for-those-who-play-it-by-id",
                  test_a_move_is_checked_for_those_who_play_it_by_id);
  g_test_add_func("/check/a-stat-may-come-from-a-battle", test_a_stat_may_come_from_a_battle);
  g_test_add_func("/check/a-marker-that-the-clip-lacks", test_a_marker_that_the_clip_lacks);
  g_test_add_func("/check/an-amount-needs-a-damage-step", test_an_amount_needs_a_damage_step);
  g_test_add_func("/check/built-in-moves-are-sound", test_copies_of_built_in_moves_are_sound);
  g_test_add_func("/check/memory-never-goes-stale", test_memory_never_goes_stale);
  g_test_add_func("/check/an_edit_replays_only_the_battles_that_use_it",
                  test_an_edit_replays_only_the_battles_that_use_it);
  g_test_add_func("/check/cancelling", test_cancelling);
  g_test_add_func("/check/grid", test_the_grid);
  g_test_add_func("/check/what-a-sprite-lacks-is-listed-once", test_a_lack_is_listed_once);
  return g_test_run();
}
