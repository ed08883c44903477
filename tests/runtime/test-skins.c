/* Skins: where their elements go, what they read, and which of them show. */
#include "analysis/staging/sample-fight.h"
#include "easel.h"
#include "model/document/built-ins.h"
#include "model/editing/references.h"
#include "runtime/drawing/draw-list.h"

#define SKIN "/skin", "\"s\"", "/skins/s/elements"
#define HIT(...) COMMANDS, J([ { "attacker" : "A", "cmd" : "probe", __VA_ARGS__ } ])
#define AT_ONCE PROBE, J([ { "do" : "damage" }, { "do" : "wait", "ms" : 2000 } ])

static void
lay_out(Easel *easel, int tick)
{
  easel->list->keeps_placements = true;
  rp_easel_draw(easel, tick);
}

/* Each box of the element at @place among the skin's, as "x y width height;". */
static char *
describe_boxes(const Easel *easel, const char *place)
{
  g_autofree char *path = g_strconcat("/skins/s/elements/", place, NULL);
  GString *text = g_string_new(NULL);

  for (int i = 0; i < easel->list->placements.end; i++) {
    const RpPlacement *at = RP_AT(&easel->list->placements, RpPlacement, i);

    if (g_strcmp0(rp_build_get_element_path(rp_playback_get_build(easel->playback), at->element),
                  path) == 0)
      g_string_append_printf(text, "%g %g %g %g;", at->box.x, at->box.y, at->box.width,
                             at->box.height);
  }
  return g_string_free(text, FALSE);
}

/* The texts of the scene's parts, each followed by a semicolon. */
static char *
read_parts(Easel *easel, int tick)
{
  GString *text = g_string_new(NULL);

  rp_easel_draw(easel, tick);
  for (int i = 0; i < easel->scene.n_items; i++) {
    if (easel->scene.items[i].kind == RP_ITEM_PART && easel->scene.items[i].text != NULL)
      g_string_append_printf(text, "%s;", easel->scene.items[i].text);
  }
  return g_string_free(text, FALSE);
}

#define assert_text(call, expected)        \
  G_STMT_START                             \
  {                                        \
    g_autofree char *actual = call;        \
    g_assert_cmpstr(actual, ==, expected); \
  }                                        \
  G_STMT_END

/* clang-format off */

static void
test_anchors_hold_on_any_stage(void)
{
  static const char *const stages[] = { J({ "width": 960, "height": 540 }), J({ "width": 400, "height": 800 }) };
  static const char *const corners[] = { "850 490 100 30;", "290 750 100 30;" };
  static const char *const strips[] = { "40 8 880 20;", "40 8 320 20;" };

  for (int i = 0; i < 2; i++) {
    g_auto(Easel) easel = SET_UP("/stage", stages[i], SKIN, J([
      { "kind": "panel", "anchor": "bottom-right", "offset": [-10, -20], "size": [100, 30] },
      { "kind": "group", "anchor": "top", "offset": [0, 8], "size": [-80, 20], "stretch": "x" }]));

    lay_out(&easel, 0);
    assert_text(describe_boxes(&easel, "0"), corners[i]);
    assert_text(describe_boxes(&easel, "1"), strips[i]);
  }
}

static void
test_a_side_is_mirrored_with_all_that_it_holds(void)
{
  g_auto(Easel) easel = SET_UP(SKIN, J([
    { "kind": "panel", "on": "side", "anchor": "top-left", "offset": [10, 10], "size": [200, 40], "elements": [
      { "kind": "panel", "anchor": "left", "offset": [4, 0], "size": [30, 20] },
      { "kind": "text", "text": "{self.name} {shown.side_hp}" }] }]));

  lay_out(&easel, 0);
  assert_text(describe_boxes(&easel, "0"), "10 10 200 40;750 10 200 40;");
  assert_text(describe_boxes(&easel, "0/elements/0"), "14 20 30 20;916 20 30 20;");
  assert_text(read_parts(&easel, 0), "A 1000;B 2000;");
}

static void
test_a_list_closes_up_and_lists_nest(void)
{
  g_auto(Easel) easel = SET_UP(AT_ONCE, HIT("target": "C", "status": ["burn", "slow"]), SKIN, J([
    { "kind": "list", "of": "right", "direction": "down", "gap": 5, "anchor": "bottom-left", "size": [100, 20], "elements": [
      { "kind": "text", "text": "{shown.index} {self.name}" },
      { "kind": "list", "of": "statuses", "only": "shown.status != 'burn'", "anchor": "right", "size": [10, 10],
        "elements": [{ "kind": "text", "text": "{shown.status} {shown.index}" }] }] }]));

  lay_out(&easel, 5);
  assert_text(describe_boxes(&easel, "0"), "0 495 100 20;0 520 100 20;");
  assert_text(describe_boxes(&easel, "0/elements/1"), "90 525 10 10;");
  assert_text(read_parts(&easel, 5), "1 B;2 C;slow;slow 1;");
}

static void
test_a_list_wraps_where_the_stage_ends(void)
{
  g_auto(Easel) easel = SET_UP(SKIN, J([{ "kind": "list", "of": "right", "anchor": "bottom", "size": [500, 20] }]));

  lay_out(&easel, 0);
  assert_text(describe_boxes(&easel, "0"), "230 520 500 20;230 500 500 20;");
}

static void
test_the_turn_order_and_the_round_follow_the_commands(void)
{
  g_auto(Easel) easel = SET_UP(AT_ONCE, HIT("round": 3, "turn_order": ["A", "C", "B", "A"]), SKIN, J([
    { "kind": "text", "text": "{battle.round}" },
    { "kind": "list", "of": "order", "limit": 3, "elements": [{ "kind": "text", "text": "{self.name}" }] }]));

  assert_text(read_parts(&easel, 5), "3;A;C;B;");
}

static void
test_a_bar_of_any_value_drains_whatever_was_forgotten(void)
{
  g_auto(Easel) easel = SET_UP("/characters/soldier/stats/mana", "50", PROBE, J([
    { "do": "wait", "ms": 500 }, { "do": "damage" }, { "do": "wait", "ms": 2000 }]),
    HIT("target": "A", "changes": { "mana": -30 }), SKIN, J([
    { "kind": "bar", "value": "self.mana * 2", "max": 100, "trail_color": "#ffffff", "size": [100, 10] }]));
  static const int ticks[] = { 29, 30, 42, 54, 66 }, trails[] = { 100, 100, 100, 70, 40 };
  RpRun *run = (RpRun *)rp_playback_get_run(easel.playback);

  for (gsize i = 0; i < G_N_ELEMENTS(ticks); i++) {
    rp_run_forget(run, ticks[i]);
    rp_easel_draw(&easel, ticks[i]);
    g_assert_cmpint(rp_easel_find_item(&easel, RP_ITEM_PART, A)->value, ==, i == 0 ? 100 : 40);
    g_assert_cmpint(rp_easel_find_item(&easel, RP_ITEM_PART, A)->trail, ==, trails[i]);
  }
}

static void
test_a_condition_picks_the_style_and_the_motion_of_a_number(void)
{
  static const char *const commands[][2] = {
    { HIT("target": "B", "hurt": 5) }, { HIT("target": "B", "hurt": 5, "crit": true) },
    { HIT("target": "B", "hurt": 5, "element": "fire") }, { HIT("target": "B", "miss": true) },
  };
  static const char *const early[] = { "5;", "5!;", "hot 5;", "" }, *const late[] = { "", "", "hot 5;", "" };

  for (int i = 0; i < 4; i++) {
    g_auto(Easel) easel = SET_UP(AT_ONCE, commands[i][0], commands[i][1], SKIN, J([
      { "kind": "text", "on": "damage", "text": "{shown.amount}" },
      { "kind": "text", "on": "damage", "when": "shown.crit", "text": "{shown.amount}!" },
      { "kind": "text", "on": "damage", "when": "cmd.element == 'fire' && self.hp > 0", "text": "hot {shown.amount}",
        "anchor": "bottom", "mirror": true, "motion": { "ms": 2000, "x": [0, -120] } }]));

    assert_text(read_parts(&easel, 10), early[i]);
    assert_text(read_parts(&easel, 60), late[i]);
    if (i == 2)
      g_assert_cmpint(rp_easel_find_item(&easel, RP_ITEM_DAMAGE, B)->x, ==, 560);
  }
}

static void
test_hits_in_a_row_on_one_side_make_a_combo(void)
{
  g_auto(Easel) easel = SET_UP(PROBE, J([{ "do": "damage" }, { "do": "wait", "ms": 500 }]), COMMANDS, J([
    { "attacker": "A", "cmd": "probe", "target": "B", "hurt": 10 }, { "attacker": "A", "cmd": "probe", "target": "C", "hurt": 20 },
    { "attacker": "B", "cmd": "probe", "target": "A", "hurt": 7 }]),
    SKIN, J([{ "kind": "text", "on": "combo", "text": "{shown.count} for {shown.amount}" }]));

  assert_text(read_parts(&easel, 35), "2 for 30;");
  assert_text(read_parts(&easel, 5), "1 for 10;");
  assert_text(read_parts(&easel, 65), "1 for 7;");
  assert_text(read_parts(&easel, 110), "");
}

static void
test_the_result_is_in_the_designers_words(void)
{
  g_auto(Easel) easel = SET_UP(COMMANDS, J([{ "cmd": "end", "winner": "right" }]), SKIN, J([
    { "kind": "text", "on": "result", "when": "shown.winner == 'left'", "text": "Held" },
    { "kind": "text", "on": "result", "when": "shown.winner == 'right'", "text": "Lost", "motion": { "ms": 3000 } }]));

  assert_text(read_parts(&easel, 30), "Lost;");
  g_assert_cmpint(rp_run_get_duration(rp_playback_get_run(easel.playback)), ==, 180);
}

static void
test_a_battle_chooses_its_own_skin_and_an_empty_one_shows_nothing(void)
{
  g_auto(Easel) easel = SET_UP(AT_ONCE, HIT("target": "B", "hurt": 5, "status": "burn"), "/skin", "\"cards\"",
                               "/battles/b/skin", "\"bare\"", "/skins/bare", "{}");
  int count;

  rp_easel_draw(&easel, 5);
  rp_draw_list_get_stretches(easel.list, &count);
  g_assert_cmpint(count, ==, 3);
}

/* A game may take a bar out, and leave its parts in. */
static void
test_parts_are_drawn_only_with_their_own_item(void)
{
  g_auto(Easel) easel = SET_UP(SKIN, J([
    { "kind": "bar", "on": "actor", "size": [50, 8], "elements": [{ "kind": "panel", "when": "shown.right", "size": [6, 6] }] }]));
  RpItem *bar;

  lay_out(&easel, 0);
  assert_text(describe_boxes(&easel, "0/elements/0"), "497 367 6 6;597 407 6 6;");
  bar = rp_easel_find_item(&easel, RP_ITEM_BAR, B);
  memmove(bar, bar + 1, (easel.scene.items + --easel.scene.n_items - bar) * sizeof *bar);
  rp_easel_fill(&easel, 1);
  assert_text(describe_boxes(&easel, "0/elements/0"), "597 407 6 6;");
}

static void
test_what_overhangs_an_actors_element_stays_in_the_picture(void)
{
  g_auto(Easel) easel = SET_UP("/battles/b/cast/A/at", "[10, 40]", SKIN, J([
    { "kind": "panel", "on": "actor", "when": "self.name == 'A'", "anchor": "top", "pivot": "bottom", "size": [20, 10], "elements": [
      { "kind": "panel", "anchor": "top", "pivot": "bottom", "size": [120, 50] }] }]));

  lay_out(&easel, 0);
  assert_text(describe_boxes(&easel, "0/elements/0"), "0 0 120 50;");
}

static void
test_a_renamed_status_is_still_picked(void)
{
  g_autoptr(RpNode) root = rp_test_duel("/statuses/burn", "{}", SKIN,
    J([{ "kind": "list", "of": "statuses", "only": "shown.status == 'burn' && self.burn > 1" }]), NULL);
  g_autoptr(RpNode) renamed = rp_references_rename(root, "/statuses/burn", "fire", NULL);

  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(renamed, "/skins/s/elements/0/only")), ==,
                  "shown.status == \"fire\" && self.fire > 1");
}

static void
test_faults_are_problems_at_their_fields(void)
{
  g_auto(Easel) easel = SET_UP("/battles/b/skin", "\"gone\"", SKIN, J([
    { "kind": "group", "elements": [{ "kind": "text", "when": "shown.luck", "font": "gone" }] },
    { "kind": "picture", "sprite": "gone" }]));

  rp_assert_problem(easel.playback, "unknown-reference", "/battles/b/skin");
  rp_assert_problem(easel.playback, "bad-expression", "/skins/s/elements/0/elements/0/when");
  rp_assert_problem(easel.playback, "unknown-reference", "/skins/s/elements/0/elements/0/font");
  rp_assert_problem(easel.playback, "unknown-reference", "/skins/s/elements/1/sprite");
  rp_easel_draw(&easel, 0);
}

/* clang-format on */

/* Adds the roots that show at some time of the sample fight to @seen. Ids are checked on the way.
 */
static void
watch_sample(RpNode *root, const char *winner, GHashTable *seen)
{
  g_auto(Easel) easel = rp_easel_new(
      rp_test_play(rp_sample_fight_stage(root, &(RpSampleFight){ "s", NULL, winner })));
  const RpRun *run = rp_playback_get_run(easel.playback);
  int first = g_str_equal(winner, "left") ? 0 : rp_run_get_ticks(run);

  rp_assert_log(easel.playback, "fault", "");
  for (int tick = first; tick < rp_run_get_duration(run); tick += 15) {
    g_autoptr(GHashTable) ids = g_hash_table_new(g_int64_hash, g_int64_equal);

    rp_easel_draw(&easel, tick);
    for (RpItem *item = easel.scene.items; item < easel.scene.items + easel.scene.n_items; item++) {
      const char *path =
          rp_build_get_element_path(rp_playback_get_build(easel.playback), item->element - 1);

      g_assert_true(g_hash_table_add(ids, &item->id));
      if (path != NULL)
        g_hash_table_add(seen, g_strdup(path));
    }
  }
}

static void
test_the_sample_fight_shows_all_of_each_built_in_skin(void)
{
  static const char *const winners[] = { "left", "right", "draw" };
  RpNode *skins = rp_built_ins_get(RP_NAMES_SKIN);

  g_assert_cmpuint(rp_node_get_length(skins), ==, 3);
  for (guint i = 0; i < rp_node_get_length(skins); i++) {
    RpNode *roots = rp_node_get(rp_node_get_nth(skins, i), "elements");
    g_autoptr(RpNode) duel = rp_test_duel("/characters/soldier/shadow", "true", NULL);
    g_autoptr(RpNode) root =
        rp_path_replace(duel, "/skins/s", rp_node_ref(rp_node_get_nth(skins, i)));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (gsize j = 0; j < G_N_ELEMENTS(winners); j++)
      watch_sample(root, winners[j], seen);
    for (guint j = 0; j < rp_node_get_length(roots); j++) {
      g_autofree char *path = rp_path_index("/skins/s/elements", j);
      const char *name = rp_node_get_text(rp_node_get_nth(roots, j), "name");

      /* No command can declare a fight undecided. */
      if (!g_hash_table_contains(seen, path))
        g_assert_cmpstr(name, ==, "Undecided");
    }
  }
}

#define ADD(name) g_test_add_func("/skins/" #name, test_##name)

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  ADD(anchors_hold_on_any_stage);
  ADD(a_side_is_mirrored_with_all_that_it_holds);
  ADD(a_list_closes_up_and_lists_nest);
  ADD(a_list_wraps_where_the_stage_ends);
  ADD(the_turn_order_and_the_round_follow_the_commands);
  ADD(a_bar_of_any_value_drains_whatever_was_forgotten);
  ADD(a_condition_picks_the_style_and_the_motion_of_a_number);
  ADD(hits_in_a_row_on_one_side_make_a_combo);
  ADD(the_result_is_in_the_designers_words);
  ADD(a_battle_chooses_its_own_skin_and_an_empty_one_shows_nothing);
  ADD(parts_are_drawn_only_with_their_own_item);
  ADD(what_overhangs_an_actors_element_stays_in_the_picture);
  ADD(a_renamed_status_is_still_picked);
  ADD(faults_are_problems_at_their_fields);
  ADD(the_sample_fight_shows_all_of_each_built_in_skin);
  return g_test_run();
}
