/* What the compiler finds wrong, where it says that is, and that the project still plays. */
#include "compile/program-writer.h"
#include "model/fields/types.h"
#include "runtime/battles.h"
#include "runtime/program/format.h"

static const struct {
  const char *setting, *value;
  const char *code, *path;
} cases[] = {
  /* clang-format off */
  { COMMANDS, J([{}, {"target": ["B", "Z"]}]), "unknown-reference", COMMANDS "/1/target" },
  { COMMANDS, J([{"attacker": "Z"}]), "unknown-reference", COMMANDS "/0/attacker" },
  { COMMANDS, J([{"cmd": "z"}]), "unknown-reference", COMMANDS "/0/cmd" },
  { COMMANDS, J([{"results": [{"target": "Z"}]}]), "unknown-reference", COMMANDS "/0/results/0/target" },
  { COMMANDS, J([{"target": ["B", "C"], "results": [{"target": "B"}, {"target": "Z"}]}]), "unknown-reference", COMMANDS "/0/results/1/target" },
  { COMMANDS, J([{"results": [{"hurt": 1}]}]), "missing-value", COMMANDS "/0/results/0/target" },
  { COMMANDS, J([{"attacker": "A", "hurt": 1}]), "no-impact", COMMANDS "/0/target" },
  { COMMANDS, J([{"cmd": "walk", "path": "2x"}]), "bad-path", COMMANDS "/0/path" },
  { "/battles/b/arena", "\"z\"", "unknown-reference" },
  { "/battles/b/follow", "\"z\"", "unknown-reference" },
  { "/battles/b/cast/A/character", "\"z\"", "unknown-reference" },
  { "/battles/b/events", J([{"actor": "Z", "event": "e"}]), "unknown-reference", "/battles/b/events/0/actor" },
  { "/characters/soldier/sprite", "\"z\"", "unknown-reference" },
  { "/characters/soldier/machine", "\"z\"", "unknown-reference" },
  { "/characters/soldier/moves/7", "\"z\"", "unknown-reference" },
  { "/characters/soldier/rules", J([{"move": "z"}]), "unknown-reference", "/characters/soldier/rules/0/move" },
  { "/sprites/soldier/aliases/run", "\"z\"", "unknown-reference" },
  { "/statuses/burn/sprite", "\"z\"", "unknown-reference" },
  { "/reports/server/moves/9", "\"z\"", "unknown-reference" },
  { PROBE, J([{"do": "call", "move": "z"}]), "unknown-reference", PROBE "/0/move" },
  { PROBE, J([{"do": "effect", "sprite": "soldier", "clip": "z"}]), "unknown-reference", PROBE "/0/clip" },
  { PROBE, J([{"do": "send"}]), "missing-value", PROBE "/0/event" },
  { "/machines/m/initial", "\"z\"", "unknown-reference" },
  { "/machines/m", J({"states": {"a": {}}, "transitions": [{"event": "e", "from": "z", "to": "a"}]}), "unknown-reference", "/machines/m/transitions/0/from" },
  { "/machines/m", J({"states": {"a": {}}, "transitions": [{"to": "a"}]}), "missing-value", "/machines/m/transitions/0/event" },
  { "/arenas/a/grid/rows", J(["..", "."]), "bad-grid" },
  { "/arenas/a/grid/rows", J([".?"]), "bad-grid" },
  /* clang-format on */
};

static void
test_each_fault_is_one_problem_at_its_field(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpNode) root = rp_test_duel(cases[i].setting, cases[i].value, NULL);
    g_autoptr(RpBuild) build = rp_build_new(root, NULL);
    g_autoptr(RpPlayback) playback = rp_playback_new(root, NULL, NULL);

    g_test_message("%s = %s", cases[i].setting, cases[i].value);
    g_assert_cmpuint(rp_build_get_problems(build)->len, ==, 1);
    g_assert_nonnull(
        rp_test_find_problem(rp_build_get_problems(build), cases[i].code,
                             cases[i].path != NULL ? cases[i].path : cases[i].setting));
    g_assert_cmpint(rp_test_find_item(playback, 0, RP_ITEM_ACTOR, A).x, ==, 300);
  }
}

static void
test_a_battle_is_not_blamed_for_what_it_does_not_use(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(PROBE, J([ { "do" : "call", "move" : "z" } ]));

  g_assert_cmpuint(rp_problems_count(rp_playback_get_problems(playback), RP_SEVERITY_ERROR), ==, 0);
}

/* Compiles a step with @key set to @value, and returns what is left of it after program.json. */
static GBytes *
compile_step(const RpType *type, const char *key, RpNode *value)
{
  g_autoptr(RpNode) duel = rp_test_duel("/arenas/other", "{}", NULL);
  g_autoptr(RpNode) step =
      rp_node_build(type, "do", rp_node_new_text(type->name), key, value, NULL);
  /* A clip is one of a sprite's. */
  RpNode *sprite = g_str_equal(key, "clip") ? rp_node_new_text("soldier") : NULL;
  g_autoptr(RpNode) root = rp_path_replace(
      duel, PROBE "/0", sprite != NULL ? rp_node_with(step, "sprite", sprite) : rp_node_ref(step));
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(GBytes) json = rp_program_write_json(rp_build_get_program(build));
  g_autoptr(RpProgram) program = rp_program_load_own(json);

  return rp_program_write_binary(program);
}

static RpNode *
new_other_value(const RpField *field)
{
  switch (field->kind) {
  case RP_KIND_BOOL:
    return rp_node_new_bool(field->fallback == 0);
  case RP_KIND_INT:
  case RP_KIND_CURVE:
    return rp_node_new_int((gint64)(field->fallback != field->max ? field->max : field->min));
  case RP_KIND_POINT:
    return rp_node_new_point(1, 2);
  default:
    return rp_node_new_text(field->refers == RP_NAMES_SPRITE    ? "soldier"
                            : field->refers == RP_NAMES_EMITTER ? "fire"
                            : field->refers == RP_NAMES_ARENA   ? "other"
                            : field->refers == RP_NAMES_MOVE    ? "probe"
                            : field->kind == RP_KIND_COLOR      ? "#010203"
                                                                : "12");
  }
}

static void
assert_changes_the_program(const RpType *type, const RpField *field, RpNode *value)
{
  g_autoptr(GBytes) plain = compile_step(type, field->key, NULL);
  g_autoptr(GBytes) changed = compile_step(type, field->key, value);

  if (g_bytes_equal(plain, changed))
    g_test_fail_printf("%s of the step %s is lost", field->key, type->name);
}

static void
test_every_field_of_every_step_reaches_the_program(void)
{
  for (const RpType *const *type = rp_step_type.variants; *type != NULL; type++) {
    for (const RpField *field = (*type)->fields + 1; field->key != NULL; field++) {
      if (field->choices == NULL)
        assert_changes_the_program(*type, field, new_other_value(field));
      for (const RpChoice *choice = field->choices; choice != NULL && choice->key != NULL;
           choice++) {
        if (!g_str_equal(choice->key, field->fallback_text))
          assert_changes_the_program(*type, field, rp_node_new_text(choice->key));
      }
    }
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/compile/each-fault-is-one-problem-at-its-field",
                  test_each_fault_is_one_problem_at_its_field);
  g_test_add_func("/compile/a-battle-is-not-blamed-for-what-it-does-not-use",
                  test_a_battle_is_not_blamed_for_what_it_does_not_use);
  g_test_add_func("/compile/every-field-of-every-step-reaches-the-program",
                  test_every_field_of_every_step_reaches_the_program);
  return g_test_run();
}
