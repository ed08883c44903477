/* Effects and projectiles: their curves, layers and points, lingering, and volleys. */
#include "analysis/checks/check.h"
#include "battles.h"
#include "model/document/value.h"
#include "model/fields/types.h"

#define BY_A COMMANDS, J([ { "attacker" : "A", "target" : "B", "cmd" : "probe" } ])
#define BY_B COMMANDS, J([ { "attacker" : "B", "target" : "A", "cmd" : "probe" } ])
/* The tip is 30 ahead and 50 up, and from tick 10 of the clip, 50 ahead and 20 up. */
#define ARMED                                                                            \
  "/sprites/soldier/clips/attack/points", "{\"tip\": [30, -50]}",                        \
      "/sprites/soldier/clips/attack/sequence",                                          \
      "[{\"cell\": 0}, {\"cell\": 1}, {\"cell\": 2, \"points\": {\"tip\": [50, -20]}}, " \
      "{\"cell\": 3}]"

#define EFFECT(playback, tick) rp_test_find_item((playback), (tick), RP_ITEM_EFFECT, RP_NONE)
#define assert_effect_at(playback, tick, expected_x, expected_y) \
  G_STMT_START                                                   \
  {                                                              \
    g_assert_cmpint(EFFECT(playback, tick).x, ==, (expected_x)); \
    g_assert_cmpint(EFFECT(playback, tick).y, ==, (expected_y)); \
  }                                                              \
  G_STMT_END

/* clang-format off */

static void
test_curves_change_an_effect_over_its_life(void)
{
  const char *steps = J([{"do": "effect", "ms": 1000, "opacity": [[50, 100], [100, 0, "in"]],
    "scale": [0, 300], "angle": [[0, 0], [50, 90], [50, 10]], "tint": "#ff8000", "tint_strength": [100, 0]}]);
  g_autoptr(RpPlayback) left = rp_test_play_duel(PROBE, steps, BY_A);
  g_autoptr(RpPlayback) right = rp_test_play_duel(PROBE, steps, BY_B);

  g_assert_cmpint(EFFECT(left, 15).opacity, ==, 100);
  g_assert_cmpint(EFFECT(left, 45).opacity, ==, 75);
  g_assert_cmpint(EFFECT(left, 15).scale, ==, 75);
  g_assert_cmpint(EFFECT(left, 15).angle, ==, 45);
  g_assert_cmpint(EFFECT(right, 15).angle, ==, -45);
  g_assert_cmpint(EFFECT(left, 30).angle, ==, 10);
  g_assert_cmpint(EFFECT(left, 45).tint, ==, 25);
  g_assert_cmphex(EFFECT(left, 45).color, ==, 0xff8000);
}

static void
test_a_tint_changes_color(void)
{
  const char *steps = J([{"do": "effect", "ms": 1000, "tint": "#ff0000", "end_tint": "#0000ff", "tint_ease": "in"}]);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(PROBE, steps, BY_A);

  g_assert_cmphex(EFFECT(playback, 0).color, ==, 0xff0000);
  g_assert_cmphex(EFFECT(playback, 30).color, ==, 0xbf0040);
}

static void
test_a_curve_is_read_or_refused_with_the_reason(void)
{
  static const char *const cases[][3] = {
    { " 40 ", "40" },
    { "[[30, 40]]", "40" },
    { "[0, 100, 0]", "[[0, 0], [50, 100], [100, 0]]" },
    { "[[0, \"5\", \"linear\"], [9, 7, \"OUT\"]]", "[[0, 5], [9, 7, \"out\"]]" },
    { "[]", "A curve has from 1 to 16 keys" },
    { "[[50, 1], [40, 2]]", "The keys of a curve must be in order of time" },
    { "[[0, 101]]", "This must be from 0 to 100" },
    { "[[101, 0]]", "This must be from 0 to 100" },
    { "[[0, 0, \"up\"]]", "This must be one of: *" },
    { "[[0, 0, \"in\", 1]]", "*keys of a time and a value*" },
    { "[[]]", "*keys of a time and a value*" },
    { " In-Out ", "in-out", "ease" },
    { "[[0, 0], [100, 100, \"in\"]]", "in", "ease" },
    { "[0, -20, 100]", "[[0, 0], [50, -20], [100, 100]]", "ease" },
    { "[0, 100, 0]", "The keys of an easing must go from [0, 0] to [100, 100]", "ease" },
    { "[100]", "The keys of an easing must go from [0, 0] to [100, 100]", "ease" },
    { "40", "This must be one of: linear, *", "ease" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const RpType *step = rp_type_find_variant(&rp_step_type, cases[i][2] ? "move" : "effect");
    const RpField *field = rp_type_find_field(step, cases[i][2] ? cases[i][2] : "opacity");
    g_autoptr(GError) error = NULL;
    g_autoptr(RpNode) value = rp_value_from_text(field, cases[i][0], &error);
    g_autofree char *text = value != NULL ? rp_value_format(value) : g_strdup(error->message);

    if (!g_pattern_match_simple(cases[i][1], text))
      g_test_fail_printf("%s gives %s", cases[i][0], text);
  }
}

/* The bodies by name, and the effects by their opacity, back to front. */
static char *
list_layers(const RpPlayback *playback, int tick)
{
  g_auto(RpScene) scene = { 0 };
  GString *text = g_string_new(NULL);

  rp_run_sample(rp_playback_get_run(playback), tick, &scene);
  for (int i = 0; i < scene.n_items; i++) {
    if (scene.items[i].kind == RP_ITEM_ACTOR || scene.items[i].kind == RP_ITEM_POPUP || scene.items[i].kind == RP_ITEM_BANNER)
      g_string_append_printf(text, " %s", scene.items[i].text);
    else if (scene.items[i].kind == RP_ITEM_EFFECT)
      g_string_append_printf(text, " %d%s", scene.items[i].opacity, scene.items[i].on_screen ? "s" : "");
  }
  return g_string_free(text, FALSE);
}

static void
test_effects_lie_in_their_layers(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(PROBE, J([
    {"do": "banner", "text": "banner", "wait": false},
    {"do": "effect", "layer": "screen", "opacity": 7, "ms": 900, "wait": false},
    {"do": "popup", "text": "popup", "wait": false},
    {"do": "effect", "opacity": 6, "ms": 900, "wait": false},
    {"do": "effect", "layer": "before", "opacity": 4, "ms": 900, "wait": false},
    {"do": "projectile", "layer": "before", "opacity": 5, "ms": 900, "wait": false},
    {"do": "effect", "layer": "behind", "opacity": 3, "ms": 900, "wait": false},
    {"do": "effect", "who": "target", "layer": "behind", "opacity": 2, "ms": 900, "wait": false},
    {"do": "effect", "layer": "below", "opacity": 1, "ms": 900, "wait": false},
    {"do": "wait", "ms": 100}, {"do": "leave", "who": "target"}]), BY_A);
  g_autofree char *all_there = list_layers(playback, 1);
  g_autofree char *one_gone = list_layers(playback, 10);

  g_assert_cmpstr(all_there, ==, " 1 2 B 3 A 4 5 C 6 popup 7s banner");
  g_assert_cmpstr(one_gone, ==, " 2 1 3 A 4 5 C 6 popup 7s banner");
}

static void
test_an_effect_hangs_on_a_point(void)
{
  const char *steps = J([{"do": "play", "wait": false}, {"do": "effect", "point": "tip", "by": [1, 2], "ms": 1000}]);
  g_autoptr(RpPlayback) left = rp_test_play_duel(ARMED, PROBE, steps, BY_A);
  g_autoptr(RpPlayback) right = rp_test_play_duel(ARMED, PROBE, steps, BY_B);
  g_autoptr(GPtrArray) problems = rp_check_project(rp_playback_get_root(left), NULL, NULL);

  assert_effect_at(left, 9, 331, 352);
  assert_effect_at(left, 10, 351, 382);
  assert_effect_at(left, 19, 351, 382);
  assert_effect_at(right, 10, 449, 382);
  /* The clip that follows has no such point. */
  assert_effect_at(left, 30, 331, 352);
  g_assert_null(rp_test_find_problem(problems, "missing-point", PROBE "/1"));
}

static void
test_a_point_follows_scale_and_spin(void)
{
  const char *steps = J([{"do": "scale", "size": 200, "ms": 0}, {"do": "spin", "degrees": 90, "ms": 0},
    {"do": "play", "wait": false}, {"do": "effect", "point": "tip", "ms": 100}]);
  g_autoptr(RpPlayback) left = rp_test_play_duel(ARMED, "/sprites/soldier/scale", "50", PROBE, steps, BY_A);
  g_autoptr(RpPlayback) right = rp_test_play_duel(ARMED, "/sprites/soldier/scale", "50", PROBE, steps, BY_B);

  /* It lies 30 ahead of the middle and 10 below it, before the quarter turn. */
  assert_effect_at(left, 1, 290, 370);
  assert_effect_at(right, 1, 510, 370);
}

static void
test_a_missing_point_is_a_warning(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(PROBE, J([{"do": "projectile", "point": "tip"}]), BY_A);
  g_autoptr(GPtrArray) problems = rp_check_project(rp_playback_get_root(playback), NULL, NULL);

  g_assert_nonnull(rp_test_find_problem(problems, "missing-point", PROBE "/0"));
  assert_effect_at(playback, 0, 300, 370);
}

static void
test_a_state_warns_of_a_missing_point_too(void)
{
  g_autoptr(RpNode) root = rp_test_duel(MACHINE, J({"states": {"one": {"enter": [{"do": "effect", "point": "tip"}]}}}), NULL);
  g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);

  g_assert_nonnull(rp_test_find_problem(problems, "missing-point", "/machines/m/states/one/enter/0"));
}

static void
test_what_lingers_holds_nothing_up(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(PROBE, J([{"do": "effect", "ms": 2000, "linger": true},
    {"do": "projectile", "ms": 1000, "linger": true}, {"do": "wait", "ms": 100}]), BY_A);

  g_assert_cmpint(rp_run_get_ticks(rp_playback_get_run(playback)), ==, 6);
  g_assert_cmpint(EFFECT(playback, 119).kind, ==, RP_ITEM_EFFECT);
  g_assert_cmpint(rp_run_get_duration(rp_playback_get_run(playback)), ==, 120);
}

static void
test_what_lingers_outlives_its_state(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(MACHINE, J({
    "states": {"one": {"enter": [{"do": "effect", "ms": 1000, "opacity": 1, "linger": true},
                                 {"do": "effect", "ms": 1000, "opacity": 2}]}, "two": {}},
    "transitions": [{"from": "one", "to": "two", "after": 100}]}));
  g_autofree char *layers = list_layers(playback, 30);

  g_assert_cmpstr(layers, ==, " A B C 1 1 1");
}

static GArray *
list_effects(const RpPlayback *playback, int tick)
{
  g_auto(RpScene) scene = { 0 };
  GArray *effects = g_array_new(FALSE, FALSE, sizeof(RpItem));

  rp_run_sample(rp_playback_get_run(playback), tick, &scene);
  for (int i = 0; i < scene.n_items; i++) {
    if (scene.items[i].kind == RP_ITEM_EFFECT)
      g_array_append_val(effects, scene.items[i]);
  }
  return effects;
}

static void
test_a_volley_fans_out_alike_from_both_sides(void)
{
  const char *steps = J([{"do": "projectile", "count": 3, "spread": 60, "stagger": 0, "ms": 1000}]);
  g_autoptr(RpPlayback) left = rp_test_play_duel(PROBE, steps, BY_A);
  g_autoptr(RpPlayback) right = rp_test_play_duel(PROBE, steps, BY_B);
  g_autoptr(GArray) ours = list_effects(left, 30);
  g_autoptr(GArray) theirs = list_effects(right, 30);
  static const int heights[] = { 370, 310, 430 };

  g_assert_cmpuint(ours->len, ==, 3);
  for (guint i = 0; i < ours->len; i++) {
    g_assert_cmpint(g_array_index(ours, RpItem, i).y, ==, heights[i]);
    g_assert_cmpint(g_array_index(theirs, RpItem, i).y, ==, heights[i]);
    g_assert_cmpint(g_array_index(ours, RpItem, i).x, ==, 800 - g_array_index(theirs, RpItem, i).x);
  }
}

#define VOLLEY J([{"do": "play", "wait": false}, {"do": "move", "by": [-40, 0], "ms": 333, "wait": false}, \
  {"do": "projectile", "point": "tip", "count": 2, "stagger": 166, "ms": 1000, "opacity": [100, 0]}, \
  {"do": "damage", "amount": 1}])

static void
test_each_shot_sets_off_from_where_the_point_then_is(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(ARMED, PROBE, VOLLEY, BY_A);
  g_autoptr(GArray) before = list_effects(playback, 9);
  g_autoptr(GArray) after = list_effects(playback, 10);

  assert_effect_at(playback, 0, 330, 350);
  g_assert_cmpuint(before->len, ==, 1);
  g_assert_cmpuint(after->len, ==, 2);
  g_assert_cmpint(g_array_index(after, RpItem, 1).x, ==, 330);
  g_assert_cmpint(g_array_index(after, RpItem, 1).y, ==, 380);
  g_assert_cmpint(g_array_index(after, RpItem, 1).opacity, ==, 100);
  rp_assert_log(playback, "damage", "70 damage B 1 999");
}

static void
test_a_volley_is_the_same_after_forgetting(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(ARMED, PROBE, VOLLEY, BY_A);
  const RpRun *whole = rp_playback_get_run(playback);
  g_autoptr(RpRun) live = rp_run_new(rp_run_get_program(whole), NULL);

  rp_run_push_stored(live);
  rp_run_close(live);
  for (int tick = 0; tick <= 70; tick++) {
    g_autofree char *expected = rp_test_describe_scene(whole, tick);
    g_autofree char *played = NULL;

    rp_run_advance(live, tick);
    rp_run_forget(live, tick);
    played = rp_test_describe_scene(live, tick);
    g_assert_cmpstr(played, ==, expected);
  }
}

/* clang-format on */

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/effects/curves-change-an-effect-over-its-life",
                  test_curves_change_an_effect_over_its_life);
  g_test_add_func("/effects/a-curve-is-read-or-refused-with-the-reason",
                  test_a_curve_is_read_or_refused_with_the_reason);
  g_test_add_func("/effects/effects-lie-in-their-layers", test_effects_lie_in_their_layers);
  g_test_add_func("/effects/an-effect-hangs-on-a-point", test_an_effect_hangs_on_a_point);
  g_test_add_func("/effects/a-point-follows-scale-and-spin", test_a_point_follows_scale_and_spin);
  g_test_add_func("/effects/a-missing-point-is-a-warning", test_a_missing_point_is_a_warning);
  g_test_add_func("/effects/what-lingers-holds-nothing-up", test_what_lingers_holds_nothing_up);
  g_test_add_func("/effects/what-lingers-outlives-its-state", test_what_lingers_outlives_its_state);
  g_test_add_func("/effects/a-volley-fans-out-alike-from-both-sides",
                  test_a_volley_fans_out_alike_from_both_sides);
  g_test_add_func("/effects/each-shot-sets-off-from-where-the-point-then-is",
                  test_each_shot_sets_off_from_where_the_point_then_is);
  g_test_add_func("/effects/a-volley-is-the-same-after-forgetting",
                  test_a_volley_is_the_same_after_forgetting);
  g_test_add_func("/effects/a-state-warns-of-a-missing-point-too",
                  test_a_state_warns_of_a_missing_point_too);
  g_test_add_func("/effects/a-tint-changes-color", test_a_tint_changes_color);
  return g_test_run();
}
