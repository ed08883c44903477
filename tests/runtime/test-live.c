/* Runs that are fed and read as a game does it, and programs that are damaged. */
#include "battles.h"

static const char *const examples[] = { "duel", "cards", "raid", "boss", "walk", "siege" };

/* A busy battle: built-in moves with hit-stops, overlapping commands, and machines that react. */
static RpNode *
new_melee(void)
{
  return rp_test_duel(
      MACHINE, J({
        "states" : {
          "calm" : {},
          "angry" : {
            "enter" : [
              { "do" : "tint" }, { "do" : "wait", "ms" : "random(100, 900)" },
              { "do" : "damage", "amount" : "random(1, 9)" }
            ]
          }
        },
        "transitions" : [
          { "event" : "hurt", "to" : "angry", "when" : "cmd.crit" },
          { "event" : "finished", "from" : "angry", "to" : "calm" }
        ]
      }),
      "/arenas/yard", J({ "slots" : [[ 1, 2 ]], "grid" : { "rows" : [ "..*.", ".!.." ] } }),
      "/characters/soldier/rules", J([ { "pick" : "row" } ]), "/battles/b/auto",
      J({ "rounds" : 1 }), "/statuses/burn", J({ "sprite" : "soldier" }), COMMANDS, J([
        {
          "attacker" : "A",
          "target" : "B",
          "hurt" : 9,
          "crit" : true,
          "cmd" : "dash-strike",
          "status" : "burn"
        },
        {
          "attacker" : "C",
          "target" : "A",
          "miss" : true,
          "cmd" : "ranged-shot",
          "together" : true,
          "note" : "x"
        },
        {
          "attacker" : "A",
          "cmd" : "area-spell",
          "results" :
              [ { "target" : "B", "hits" : [ { "hurt" : 5 } ] }, { "target" : "C", "hurt" : 1000 } ]
        },
        { "attacker" : "B", "target" : "C", "heal" : 5, "cmd" : "revive" },
        { "attacker" : "A", "cmd" : "walk", "path" : "63" }
      ]),
      NULL);
}

static RpRun *
start_stored(const RpProgram *program, RpDetail detail)
{
  RpRun *run = rp_run_new(program, &(RpRunOptions){ .detail = detail });

  if (run != NULL) {
    rp_run_push_stored(run);
    rp_run_close(run);
  }
  return run;
}

static void
assert_same_scene(const RpRun *one, const RpRun *other, int tick)
{
  g_autofree char *expected = rp_test_describe_scene(one, tick);
  g_autofree char *actual = rp_test_describe_scene(other, tick);

  g_assert_cmpstr(actual, ==, expected);
}

/* A live run is played tick by tick, forgetting as it goes, and is compared with a finished one
 * that is stepped backward and jumped about in. */
static void
assert_any_route_gives_the_same_scene(RpNode *root)
{
  g_autoptr(RpPlayback) playback = rp_test_play(root);
  const RpRun *whole = rp_playback_get_run(playback);
  g_autoptr(RpRun) live = start_stored(rp_run_get_program(whole), RP_DETAIL_SCENES);
  g_autoptr(GPtrArray) played = g_ptr_array_new_with_free_func(g_free);
  int duration = MIN(rp_run_get_duration(whole), 900);

  for (int tick = 0; tick <= duration; tick++) {
    rp_run_advance(live, tick);
    rp_run_forget(live, tick);
    g_ptr_array_add(played, rp_test_describe_scene(live, tick));
  }
  for (int i = duration; i >= -100; i--) {
    int tick = i >= 0 ? i : g_test_rand_int_range(0, duration + 1);
    g_autofree char *scene = rp_test_describe_scene(whole, tick);

    g_assert_cmpstr(scene, ==, played->pdata[tick]);
  }
}

static void
test_a_tick_is_the_same_by_playing_stepping_back_and_jumping(void)
{
  assert_any_route_gives_the_same_scene(new_melee());
  for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path = rp_test_get_example(examples[i]);

    assert_any_route_gives_the_same_scene(rp_test_load(path));
  }
}

static void
test_pushing_just_in_time_is_like_pushing_all(void)
{
  g_autoptr(RpNode) root = new_melee();
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpRun) all =
      rp_run_new(rp_build_get_program(build), &(RpRunOptions){ .no_auto = true });
  g_autoptr(RpRun) live =
      rp_run_new(rp_build_get_program(build), &(RpRunOptions){ .no_auto = true });
  const RpCommand command = { "A", "dash-strike",
                              &(RpResult){ "B", { RP_HIT_HURT, .crit = true, .amount = 300 } }, 1 };
  RpCommandView view;

  for (int i = 0; i < 4; i++)
    rp_run_push(all, &command);
  rp_run_close(all);
  rp_run_advance(all, RP_FOREVER);
  for (int i = 0; rp_run_view_command(all, i, &view); i++) {
    if (view.start > 0)
      rp_run_advance(live, view.start - 1);
    g_assert_cmpint(rp_run_push(live, &command), ==, RP_OK);
  }
  rp_run_close(live);
  rp_run_advance(live, RP_FOREVER);
  for (int tick = 0; tick <= rp_run_get_duration(all); tick++)
    assert_same_scene(all, live, tick);
}

static void
test_a_game_casts_and_commands_at_run_time(void)
{
  g_autoptr(RpNode) root = rp_test_duel("/characters/soldier/id", "\"31\"", "/reports/server/moves",
                                        J({ "9" : "attack" }), NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpRun) run =
      rp_run_new(rp_build_get_program(build), &(RpRunOptions){ .battle = RP_NONE });
  const RpCommand kill = { "p1", "9", &(RpResult){ "p2", { RP_HIT_HURT, .amount = 50 } }, 1 };
  g_autofree char *log = NULL;

  g_assert_false(rp_run_needs_picture(run, 0));
  g_assert_cmpint(rp_run_join(run, &(RpCastEntry){ "p1", "31" }), ==, RP_OK);
  g_assert_cmpint(rp_run_join(run, &(RpCastEntry){ "p1" }), ==, RP_ERROR_TAKEN);
  g_assert_cmpint(
      rp_run_join(run, &(RpCastEntry){ "p2", "stranger", RP_SIDE_RIGHT,
                                       .stats = &(RpValue){ "hp", .number = 50 }, .n_stats = 1 }),
      ==, RP_OK);
  g_assert_true(rp_run_needs_picture(run, 0));
  rp_run_advance(run, 100);
  g_assert_cmpint(rp_run_push(run, &(RpCommand){ "nobody" }), ==, RP_ERROR_UNKNOWN);
  g_assert_cmpint(rp_run_push(run, &kill), ==, RP_OK);
  rp_run_advance(run, RP_FOREVER);
  g_assert_cmpint(rp_run_get_outcome(run), ==, RP_OUTCOME_PENDING);
  rp_run_close(run);
  g_assert_cmpint(rp_run_push(run, &kill), ==, RP_ERROR_CLOSED);
  rp_run_advance(run, RP_FOREVER);
  g_assert_cmpint(rp_run_get_outcome(run), ==, RP_OUTCOME_LEFT);
  log = rp_test_transcribe(run, "fault damage");
  g_assert_cmpstr(log, ==, "101 fault - nobody; 121 damage p2 50 0");
}

static void
test_a_restart_without_tracks_plays_like_a_new_run(void)
{
  g_autoptr(RpNode) root = new_melee();
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpRun) reused = start_stored(rp_build_get_program(build), RP_DETAIL_OUTCOME);

  rp_run_advance(reused, 70);
  for (int seed = 2; seed < 8; seed++) {
    g_autoptr(RpPlayback) fresh =
        rp_playback_new(root, &(RpPlaybackOptions){ .has_seed = TRUE, .seed = seed }, NULL);
    g_autofree char *log = NULL;

    rp_run_restart(reused, seed);
    rp_run_push_stored(reused);
    rp_run_close(reused);
    rp_run_advance(reused, RP_FOREVER);
    log = rp_test_transcribe(reused, "damage heal miss death");
    rp_assert_log(fresh, "damage heal miss death", log);
  }
}

static void
test_a_frozen_battle_plays_like_the_automatic_one(void)
{
  g_autoptr(RpNode) root = rp_test_duel(
      "/battles/b/auto", J({ "rounds" : 6 }), "/battles/b/cast/C/stats", J({ "speed" : 3 }),
      "/moves/probe", J({
        "amount" : "random(50, 90)",
        "accuracy" : 70,
        "critical" : 30,
        "steps" : [ { "do" : "wait", "ms" : "random(50, 300)" }, { "do" : "damage" } ]
      }),
      "/characters/soldier/rules", J([
        { "move" : "probe", "pick" : "all", "weight" : 3 }, { "move" : "heal", "pick" : "allies" },
        { "pick" : "random" }
      ]),
      NULL);
  g_autoptr(RpPlayback) automatic = rp_test_play(rp_node_ref(root));
  g_autoptr(RpNode) listed =
      rp_path_replace(root, COMMANDS, rp_node_ref(rp_playback_get_generated(automatic)));
  g_autoptr(RpPlayback) frozen = rp_test_play(rp_path_replace(listed, "/battles/b/auto", NULL));

  g_assert_cmpuint(rp_node_get_length(rp_playback_get_generated(automatic)), ==, 18);
  g_assert_cmpstr(rp_node_get_text(rp_path_lookup(listed, COMMANDS "/0"), "attacker"), ==, "C");
  for (int tick = 0; tick <= rp_run_get_duration(rp_playback_get_run(automatic)); tick++)
    assert_same_scene(rp_playback_get_run(automatic), rp_playback_get_run(frozen), tick);
}

static RpError
load_and_play(const guint8 *bytes, gsize size)
{
  RpError status;
  g_autoptr(RpProgram) program = rp_program_load(bytes, size, &status);
  g_autoptr(RpRun) run = program != NULL ? start_stored(program, RP_DETAIL_REASONS) : NULL;

  for (int tick = 0; run != NULL && tick < 400; tick += 130) {
    rp_run_advance(run, tick);
    g_free(rp_test_describe_scene(run, tick));
  }
  return status;
}

static void
test_a_damaged_or_newer_program_is_refused_and_never_crashes(void)
{
  static const guint32 damages[] = { 0x80000000, 0x7fffffff, 0xffffffff, 0, 3 };
  g_autoptr(RpNode) melee = new_melee();
  g_autoptr(RpNode) root = rp_path_replace(melee, "/battles/b/arena", rp_node_new_text("yard"));
  g_autoptr(RpBuild) build = rp_build_new(root, &(RpBuildOptions){ "b" });
  gsize size = g_bytes_get_size(rp_build_get_bytes(build));
  g_autofree guint32 *words = g_memdup2(g_bytes_get_data(rp_build_get_bytes(build), NULL), size);

  g_assert_cmpint(load_and_play((guint8 *)words, size), ==, RP_OK);
  for (gsize length = 0; length < size; length += 37)
    g_assert_cmpint(load_and_play((guint8 *)words, length), ==, RP_ERROR_DAMAGED);
  for (gsize i = 0; i < size / sizeof(guint32); i++) {
    guint32 sound = words[i];

    words[i] = damages[g_test_rand_int_range(0, G_N_ELEMENTS(damages))];
    load_and_play((guint8 *)words, size);
    words[i] = sound;
  }
  words[1] = GUINT32_TO_LE(GUINT32_FROM_LE(words[1]) + 1);
  g_assert_cmpint(load_and_play((guint8 *)words, size), ==, RP_ERROR_NEWER);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/live/a-tick-is-the-same-by-playing-stepping-back-and-jumping",
                  test_a_tick_is_the_same_by_playing_stepping_back_and_jumping);
  g_test_add_func("/live/pushing-just-in-time-is-like-pushing-all",
                  test_pushing_just_in_time_is_like_pushing_all);
  g_test_add_func("/live/a-game-casts-and-commands-at-run-time",
                  test_a_game_casts_and_commands_at_run_time);
  g_test_add_func("/live/a-restart-without-tracks-plays-like-a-new-run",
                  test_a_restart_without_tracks_plays_like_a_new_run);
  g_test_add_func("/live/a-frozen-battle-plays-like-the-automatic-one",
                  test_a_frozen_battle_plays_like_the_automatic_one);
  g_test_add_func("/live/a-damaged-or-newer-program-is-refused-and-never-crashes",
                  test_a_damaged_or_newer_program_is_refused_and_never_crashes);
  return g_test_run();
}
