/* The stage: layers, backdrops, second forms, auras, and where a side stands unless it is told. */
#include "analysis/checks/check.h"
#include "battles.h"

/* clang-format off */
#define STAGE \
  "/battles/b/arena", "\"day\"", \
  "/arenas/day", J({ "color": "#000000", "background": "day.png", "layers": [ \
    { "emitter": "snow", "front": true }, { "sprite": "cloud", "scroll": [30, 0] }] }), \
  "/arenas/night", J({ "color": "#0000c8", "background": "night.png", "layers": [{ "sprite": "moon", "opacity": 80 }] }), \
  "/arenas/void", J({ "color": "#640000" }), \
  "/sprites/cloud/clips/a", J({ "image": "c.png", "frames": 2 }), \
  "/sprites/moon/clips/a", J({ "image": "m.png" }), \
  "/sprites/ring/clips/a", J({ "image": "r.png" }), \
  "/sprites/giant/clips", J({ "stand": { "image": "s.png", "loop": true }, \
                              "combo": { "image": "g.png", "frames": 10, "markers": { "hit": 8 } } }), \
  "/statuses/burn", J({ "tint": "#ff0000", "aura": { "sprite": "ring", "emitter": "fire", "offset": [5, 0] } }), \
  COMMANDS, J([{ "attacker": "A", "target": "B", "cmd": "probe" }])
#define PLAY(...) rp_test_play_duel(STAGE, __VA_ARGS__)
#define CUT_AFTER_500_MS(steps) \
  COMMANDS, "[]", "/battles/b/cast/B", NULL, "/battles/b/cast/C", NULL, \
  MACHINE, J({ "states": { "a": {}, "b": {} }, "transitions": [{ "from": "a", "after": 500, "to": "b" }] }), \
  "/machines/m/states/a/enter", steps
/* clang-format on */

static const char *
name_picture(const RpPlayback *playback, int index)
{
  RpPicture picture = { 0 };

  rp_program_get_picture(rp_run_get_program(rp_playback_get_run(playback)), index, &picture);
  return picture.sprite != NULL ? picture.sprite : picture.clip;
}

/* The scene's color, and its items up to the last that is no bar or badge, with any opacity. */
static void
assert_shows(const RpPlayback *playback, int tick, const char *expected)
{
  g_auto(RpScene) scene = { 0 };
  g_autoptr(GString) text = g_string_new(NULL);

  rp_run_sample(rp_playback_get_run(playback), tick, &scene);
  g_string_printf(text, "%06x", scene.color);
  for (const RpItem *item = scene.items;
       item < scene.items + scene.n_items && item->kind != RP_ITEM_BAR; item++) {
    if (item->actor > A)
      continue;
    g_string_append_printf(text, " %s",
                           item->kind == RP_ITEM_PARTICLES ? item->text
                                                           : name_picture(playback, item->picture));
    if (item->opacity < 100)
      g_string_append_printf(text, ":%d", item->opacity);
  }
  g_assert_cmpstr(text->str, ==, expected);
}

/* clang-format off */
static void
test_layers_lie_behind_and_before_the_actors_and_loop(void)
{
  g_autoptr(RpPlayback) playback = PLAY(PROBE, "[]");
  int first = rp_test_find_item(playback, 0, RP_ITEM_LAYER, RP_NONE).picture;

  assert_shows(playback, 0, "000000 day cloud soldier snow");
  g_assert_cmpint(rp_test_find_item(playback, 5, RP_ITEM_LAYER, RP_NONE).picture, ==, first + 1);
  g_assert_cmpint(rp_test_find_item(playback, 10, RP_ITEM_LAYER, RP_NONE).picture, ==, first);
  g_assert_cmpint(rp_test_find_item(playback, 0, RP_ITEM_PARTICLES, RP_NONE).width, >, 960);
}

static void
test_a_layer_scrolls_on_every_tick_of_slow_motion(void)
{
  g_autoptr(RpPlayback) playback = PLAY(PROBE, J([{ "do": "slow-motion", "ms": 1000, "wait": false }, { "do": "wait", "ms": 1000 }]));

  for (int tick = 10; tick < 20; tick++) {
    gint64 way = rp_test_find_item(playback, tick + 1, RP_ITEM_LAYER, RP_NONE).value -
                 rp_test_find_item(playback, tick, RP_ITEM_LAYER, RP_NONE).value;

    g_assert_true(way > 0 && way < 30);
  }
}

static void
test_a_layer_of_unknown_art_is_a_problem_at_its_field(void)
{
  g_autoptr(RpPlayback) playback = PLAY("/arenas/day/layers", J([{}, { "emitter": "snwo" }]));

  rp_assert_problem(playback, "unknown-reference", "/arenas/day/layers/1/emitter");
}

static void
test_a_backdrop_fades_in_and_goes_back(void)
{
  g_autoptr(RpPlayback) playback = PLAY(PROBE, J([
    { "do": "backdrop", "arena": "night", "ms": 1000 }, { "do": "backdrop", "arena": "void", "ms": 1000 },
    { "do": "backdrop", "ms": 1000 }]));

  assert_shows(playback, 15, "000032 day night:25 cloud:75 moon:20 soldier snow:75");
  assert_shows(playback, 60, "0000c8 night moon:80 soldier");
  assert_shows(playback, 90, "320064 night:50 moon:40 soldier");
  assert_shows(playback, 180, "000000 day cloud soldier snow");
  g_assert_cmpstr(rp_run_get_backdrop(rp_playback_get_run(playback), 30), ==, "night");
  g_assert_null(rp_run_get_backdrop(rp_playback_get_run(playback), 180));
}

static void
test_steps_go_back_to_a_lasting_backdrop(void)
{
  g_autoptr(RpPlayback) playback = PLAY(PROBE, J([
    { "do": "backdrop", "arena": "night", "lasting": true }, { "do": "backdrop", "arena": "void" }, { "do": "backdrop" },
    { "do": "backdrop", "lasting": true }]));

  assert_shows(playback, 72, "0000c8 night moon:80 soldier");
  assert_shows(playback, 96, "000000 day cloud soldier snow");
  g_assert_null(rp_run_get_backdrop(rp_playback_get_run(playback), 10));
}

static void
test_a_move_that_leaves_the_backdrop_changed_gets_a_warning(void)
{
  g_autoptr(RpNode) root = rp_test_duel(STAGE, PROBE, J([{ "do": "backdrop", "arena": "night" }]),
    "/moves/phase/steps", J([{ "do": "backdrop", "arena": "night", "lasting": true }]),
    "/moves/tidy/steps", J([{ "do": "backdrop", "arena": "night" }, { "do": "backdrop", "wait": false }]), NULL);
  g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);

  g_assert_nonnull(rp_test_find_problem(problems, "left-backdrop", "/moves/probe"));
  g_assert_null(rp_test_find_problem(problems, "left-backdrop", "/moves/phase"));
  g_assert_null(rp_test_find_problem(problems, "left-backdrop", "/moves/tidy"));
}

static void
test_a_state_that_is_cut_short_puts_back_what_it_meant_to(void)
{
  g_autoptr(RpPlayback) passing = PLAY(CUT_AFTER_500_MS(J([
    { "do": "backdrop", "arena": "night", "ms": 100 }, { "do": "change-sprite", "sprite": "giant" },
    { "do": "wait", "ms": 2000 }, { "do": "change-sprite" }, { "do": "backdrop" }])));
  g_autoptr(RpPlayback) lasting = PLAY(CUT_AFTER_500_MS(J([
    { "do": "change-sprite", "sprite": "giant" }, { "do": "backdrop", "arena": "night", "lasting": true, "ms": 2000 }])));

  assert_shows(passing, 20, "0000c8 night moon:80 giant");
  assert_shows(passing, 60, "000000 day cloud soldier snow");
  assert_shows(lasting, 60, "0000c8 night moon:80 giant");
}

static void
test_a_second_form_has_its_own_timing_and_body(void)
{
  g_autoptr(RpPlayback) playback = PLAY(PROBE, J([
    { "do": "play", "clip": "combo", "wait": false }, { "do": "wait", "ms": 100 },
    { "do": "change-sprite", "sprite": "giant", "size": [90, 200] },
    { "do": "wait-marker" }, { "do": "damage", "amount": 1 }, { "do": "wait", "ms": 1000 },
    { "do": "change-sprite" }, { "do": "play", "clip": "combo", "wait": false },
    { "do": "wait-marker" }, { "do": "damage", "amount": 1 }]));

  rp_assert_log(playback, "damage", "40 damage B 1 999; 110 damage B 1 998");
  assert_shows(playback, 5, "000000 day cloud soldier snow");
  assert_shows(playback, 6, "000000 day cloud giant snow");
  assert_shows(playback, 80, "000000 day cloud giant snow");
  g_assert_cmpint(rp_test_view(playback, A, 10).frame, ==, 2);
  g_assert_cmpint(rp_test_view(playback, A, 10).height, ==, 200);
  g_assert_cmpint(rp_test_view(playback, A, 100).height, ==, 60);
  g_assert_cmpint(rp_test_find_item(playback, 10, RP_ITEM_BAR, A).y, <, 200);
}

static void
test_a_clip_that_the_second_form_lacks_is_a_problem_of_that_sprite(void)
{
  g_autoptr(RpPlayback) playback = PLAY(PROBE, J([{ "do": "change-sprite", "sprite": "giant" }, { "do": "call", "move": "attack" }]));

  rp_assert_problem(playback, "missing-clip", "/sprites/giant");
}

static void
test_a_status_brings_its_aura_and_tint_and_takes_them_away(void)
{
  g_autoptr(RpPlayback) playback = PLAY("/battles/b/arena", NULL, PROBE, J([
    { "do": "status", "status": "burn", "who": "everyone" }, { "do": "wait", "ms": 1000 },
    { "do": "status", "status": "burn", "on": false }, { "do": "damage", "amount": 1000 }]));

  assert_shows(playback, 6, "2b3140 ring:50 fire:50 soldier");
  assert_shows(playback, 30, "2b3140 ring fire soldier");
  assert_shows(playback, 72, "2b3140 soldier");
  g_assert_cmpint(rp_test_find_item(playback, 30, RP_ITEM_ACTOR, A).tint, ==, 35);
  g_assert_cmphex(rp_test_find_item(playback, 30, RP_ITEM_ACTOR, A).color, ==, 0xff0000);
  g_assert_cmpint(rp_test_find_item(playback, 72, RP_ITEM_ACTOR, A).tint, ==, 0);
  g_assert_cmpint(rp_test_find_item(playback, 30, RP_ITEM_AURA, A).x, ==, 305);
  g_assert_cmpint(rp_test_find_item(playback, 30, RP_ITEM_AURA, B).x, ==, 495);
  g_assert_cmpint(rp_test_find_item(playback, 30, RP_ITEM_AURA, B).y, ==, 370);
  g_assert_cmpint(rp_test_find_item(playback, 200, RP_ITEM_AURA, B).kind, ==, RP_N_ITEM_KINDS);
}

#define EVERYTHING PROBE, J([ \
  { "do": "status", "status": "burn" }, { "do": "backdrop", "arena": "night", "wait": false }, { "do": "hit-stop" }, \
  { "do": "play", "clip": "combo", "wait": false }, { "do": "wait" }, { "do": "change-sprite", "sprite": "giant" }, \
  { "do": "wait" }, { "do": "status", "status": "burn", "on": false }, { "do": "backdrop" }])
/* clang-format on */

static void
test_a_run_that_forgets_shows_the_same(void)
{
  g_autoptr(RpPlayback) playback = PLAY(EVERYTHING);
  const RpRun *whole = rp_playback_get_run(playback);
  g_autoptr(RpRun) live = rp_run_new(rp_run_get_program(whole), &(RpRunOptions){ 0 });

  rp_run_push_stored(live);
  rp_run_close(live);
  for (int tick = 0; tick <= rp_run_get_duration(whole); tick++) {
    g_autofree char *expected = rp_test_describe_scene(whole, tick);
    g_autofree char *actual = NULL;

    rp_run_advance(live, tick);
    rp_run_forget(live, tick);
    actual = rp_test_describe_scene(live, tick);
    g_assert_cmpstr(actual, ==, expected);
  }
}

static void
test_a_run_needs_every_picture_that_it_shows(void)
{
  g_autoptr(RpPlayback) playback = PLAY(EVERYTHING);
  const RpRun *run = rp_playback_get_run(playback);
  g_auto(RpScene) scene = { 0 };

  for (int tick = 0; tick <= rp_run_get_duration(run); tick++) {
    rp_run_sample(run, tick, &scene);
    for (const RpItem *item = scene.items; item < scene.items + scene.n_items; item++)
      g_assert_true(item->picture == RP_NONE || rp_run_needs_picture(run, item->picture));
  }
}

/* Nine plain figures on each side. */
static RpPlayback *
line_up(const char *stage)
{
  g_autoptr(GString) cast = g_string_new("{");

  for (int i = 0; i < 18; i++)
    g_string_append_printf(cast, "\"%d\": {\"side\": \"%s\"}%s", i, i < 9 ? "left" : "right",
                           i < 17 ? "," : "}");
  return rp_test_play_duel("/stage", stage, "/battles/b/cast", cast->str);
}

static void
test_nobody_is_cut_off_or_piled_up(gconstpointer stage)
{
  g_autoptr(RpPlayback) playback = line_up(stage);
  const RpProgram *program = rp_run_get_program(rp_playback_get_run(playback));

  for (int i = 0; i < 18; i++) {
    RpActorView one = rp_test_view(playback, i, 0);

    g_assert_cmpint(MIN(one.x, rp_program_get_width(program) - one.x), >=, one.width / 2);
    g_assert_true(one.y >= one.height && one.y <= rp_program_get_height(program));
    for (int j = 0; j < i; j++) {
      RpActorView other = rp_test_view(playback, j, 0);

      g_assert_true(ABS(one.x - other.x) >= one.width || ABS(one.y - other.y) >= one.height);
    }
  }
}

static void
test_the_usual_stage_keeps_its_slots(void)
{
  g_autoptr(RpPlayback) playback = line_up("{}");
  g_autoptr(GString) text = g_string_new(NULL);

  for (int i = 0; i < 10; i++)
    g_string_append_printf(text, "%d,%d ", rp_test_view(playback, i, 0).x,
                           rp_test_view(playback, i, 0).y);
  g_assert_cmpstr(
      text->str, ==,
      "336,399 369,313 302,486 225,399 259,313 192,486 115,399 148,313 81,486 624,399 ");
}

/* The ids of the particles that show at @tick, which are their seeds. */
static char *
list_seeds(RpNode *root, const char *battle, int tick)
{
  g_autoptr(RpBuild) build = rp_build_new(root, &(RpBuildOptions){ battle });
  g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), NULL);
  g_auto(RpScene) scene = { 0 };
  GString *text = g_string_new(NULL);

  rp_run_push_stored(run);
  rp_run_advance(run, tick);
  rp_run_sample(run, tick, &scene);
  for (int i = 0; i < scene.n_items; i++) {
    if (scene.items[i].kind == RP_ITEM_PARTICLES)
      g_string_append_printf(text, "%s %" G_GINT64_FORMAT ";", scene.items[i].text,
                             (gint64)scene.items[i].id);
  }
  return g_string_free(text, FALSE);
}

static void
test_particles_fall_alike_whatever_else_is_compiled(void)
{
  g_autoptr(RpNode) root = rp_test_duel(
      STAGE, "/statuses/ache", "{}", "/moves/another/steps",
      J([ { "do" : "backdrop", "arena" : "night" }, { "do" : "status", "status" : "ache" } ]),
      PROBE, J([ { "do" : "status", "status" : "burn" }, { "do" : "wait", "ms" : 1000 } ]), NULL);
  g_autofree char *alone = list_seeds(root, "b", 30);
  g_autofree char *among_all = list_seeds(root, NULL, 30);

  g_assert_true(strstr(alone, "snow") != NULL && strstr(alone, "fire") != NULL);
  g_assert_cmpstr(alone, ==, among_all);
}

#define ADD(name) g_test_add_func("/stage/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(layers_lie_behind_and_before_the_actors_and_loop);
  ADD(particles_fall_alike_whatever_else_is_compiled);
  ADD(a_layer_scrolls_on_every_tick_of_slow_motion);
  ADD(a_layer_of_unknown_art_is_a_problem_at_its_field);
  ADD(a_backdrop_fades_in_and_goes_back);
  ADD(steps_go_back_to_a_lasting_backdrop);
  ADD(a_move_that_leaves_the_backdrop_changed_gets_a_warning);
  ADD(a_state_that_is_cut_short_puts_back_what_it_meant_to);
  ADD(a_second_form_has_its_own_timing_and_body);
  ADD(a_clip_that_the_second_form_lacks_is_a_problem_of_that_sprite);
  ADD(a_status_brings_its_aura_and_tint_and_takes_them_away);
  ADD(a_run_that_forgets_shows_the_same);
  ADD(a_run_needs_every_picture_that_it_shows);
  ADD(the_usual_stage_keeps_its_slots);
  g_test_add_data_func("/stage/slots/portrait", J({ "width" : 540, "height" : 960 }),
                       test_nobody_is_cut_off_or_piled_up);
  g_test_add_data_func("/stage/slots/wide", J({ "width" : 1920, "height" : 1080 }),
                       test_nobody_is_cut_off_or_piled_up);
  return g_test_run();
}
