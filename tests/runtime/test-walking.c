/* Walking on a grid. A starts on the cell (1, 1) facing down, and B stands on (4, 0). */
#include "battles.h"

typedef struct {
  const char *name;
  const char *rows;
  const char *command; /* its keys beside the attacker and the move */
  int column, row, facing;
  const char *setting, *value; /* a further change to the project */
  const char *log;
} Case;

#define OPEN J([ ".....", ".....", "....." ])
#define HERO "/battles/b/cast/A/"
#define GRID "/arenas/field/grid/"

/* clang-format off */
static const Case cases[] = {
  { "eight-directions", OPEN, J("path": "69327481"), 1, 1, 1 },
  { "the-edge-stops-it", OPEN, J("path": "88", "slide": false), 1, 0, 8, .log = "0 step A 8 8; 15 step A 8 0" },
  { "a-map-loops", OPEN, J("path": "44488"), 3, 2, 8, GRID "wrap", "\"both\"" },
  { "an-actor-blocks", OPEN, J("path": "966", "slide": false), 3, 0, 6 },
  { "the-dead-do-not", OPEN, J("path": "966"), 4, 0, 6, "/battles/b/cast/B/stats", J({"hp": 0}) },
  { "through-passes-all", J([".....", "..#!.", "....."]), J("path": "669"), 4, 0, 9, HERO "through", "true" },
  { "it-slides-to-the-free-side", J(["..#..", "..#..", "....."]), J("path": "6"), 2, 2, 3, .log = "0 step A 6 3" },
  { "a-slide-that-fails-stays-straight", J(["..#..", "..#..", ".#..."]), J("path": "6"), 1, 1, 6 },
  { "a-diagonal-needs-one-side", J([".....", "..#..", "....."]), J("path": "3"), 2, 2, 3 },
  { "a-blocked-diagonal-still-turns", J([".....", "..#..", ".#..."]), J("path": "3"), 1, 1, 3 },
  { "the-strict-rule-needs-both", J([".....", "..#..", "....."]), J("path": "3"), 1, 1, 3, GRID "diagonals", "\"strict\"" },
  { "four-directions-never-slide", J([".....", "..#..", "....."]), J("path": "63"), 1, 1, 6, GRID "diagonals", "\"none\"" },
  { "fixed-facing-never-turns", OPEN, J("path": "69"), 3, 0, 2, HERO "fixed_facing", "true" },
  { "a-trigger-ends-the-step", J([".....", "..!..", "....."]), J("path": "6"), 1, 1, 6, GRID "triggers", J({"sign": [2, 1]}), "0 step A 6 0; 0 touch A sign" },
  { "an-actor-can-be-a-trigger", OPEN, J("path": "966"), 3, 0, 6, "/battles/b/cast/B/trigger", "\"guard\"", "0 step A 9 9; 15 step A 6 6; 30 step A 6 0; 30 touch A guard" },
  { "a-bush-counts-twice", J([".....", "..*..", "....."]), J("path": "66"), 3, 1, 6, HERO "encounter", "3", "0 step A 6 6; 15 step A 6 6; 15 encounter A" },
  { "five-waits", OPEN, J("path": "56"), 2, 1, 6, .log = "15 step A 6 6" },
  { "the-shortest-way-goes-round", J([".##..", "..#..", "....."]), J("cell": [3, 1]), 3, 1, 9, .log = "0 step A 3 3; 15 step A 9 9" },
  { "it-stops-beside-the-target", OPEN, J("target": "B"), 3, 1, 9 },
  { "it-turns-to-a-blocked-goal", J([".....", "...#.", "....."]), J("cell": [3, 1]), 2, 1, 6 },
  { "there-may-be-no-way", J(["..#..", "..#..", "..#.."]), J("target": "B"), 1, 1, 2, .log = "0 fault A" },
};
/* clang-format on */

static RpNode *
new_field(const char *rows, const char *commands, const char *setting, const char *value)
{
  return rp_test_duel(GRID "rows", rows, "/battles/b/arena", "\"field\"", "/battles/b/cast", J({
                        "A" : { "character" : "soldier", "cell" : [ 1, 1 ], "facing" : 2 },
                        "B" : { "character" : "soldier", "side" : "right", "cell" : [ 4, 0 ] }
                      }),
                      COMMANDS, commands, setting, value, NULL);
}

static void
test_case(gconstpointer data)
{
  const Case *row = data;
  g_autofree char *commands =
      g_strdup_printf("[{\"attacker\": \"A\", \"cmd\": \"walk\", %s}]", row->command);
  g_autoptr(RpPlayback) playback =
      rp_test_play(new_field(row->rows, commands, row->setting, row->value));
  RpActorView view = rp_test_view(playback, A, RP_FOREVER);

  if (row->log != NULL)
    rp_assert_log(playback, "step touch encounter fault", row->log);
  g_assert_cmpint(view.column, ==, row->column);
  g_assert_cmpint(view.row, ==, row->row);
  g_assert_cmpint(view.facing, ==, row->facing);
  g_assert_cmpint(view.x, ==, 32 * row->column + 16);
  g_assert_cmpint(view.y, ==, 32 * row->row + 32);
}

static void
test_a_slide_with_both_sides_free_is_a_fair_seeded_toss(void)
{
  g_autoptr(RpNode) root =
      new_field(J([ ".....", "..#..", "....." ]),
                J([ { "attacker" : "A", "cmd" : "walk", "path" : "6" } ]), NULL, NULL);
  int n_up = 0;

  for (int seed = 0; seed < 200; seed++) {
    RpPlaybackOptions options = { .has_seed = TRUE, .seed = seed };
    g_autoptr(RpPlayback) playback = rp_playback_new(root, &options, NULL);
    g_autoptr(RpPlayback) again = rp_playback_new(root, &options, NULL);

    g_assert_cmpint(rp_test_view(playback, A, 15).row, ==, rp_test_view(again, A, 15).row);
    n_up += rp_test_view(playback, A, 15).row == 0;
  }
  g_assert_cmpint(ABS(n_up - 100), <, 30);
}

static void
test_motion_is_smooth_at_the_characters_pace(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play(new_field(OPEN, J([ { "attacker" : "A", "cmd" : "walk", "path" : "6" } ]),
                             "/characters/soldier/pace", "1000"));

  g_assert_cmpint(rp_test_view(playback, A, 15).x, ==, 56);
  g_assert_cmpstr(rp_test_view(playback, A, 59).clip, ==, "walk");
  g_assert_cmpstr(rp_test_view(playback, A, 60).clip, ==, "stand");
}

static void
test_a_vehicle_meets_no_encounter(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play(
      new_field(OPEN, J([ { "attacker" : "A", "cmd" : "walk", "path" : "66" } ]),
                "/battles/b/cast/A", J({ "cell" : [ 0, 0 ], "vehicle" : true, "encounter" : 1 })));

  rp_assert_log(playback, "encounter", "");
  g_assert_cmpint(rp_test_view(playback, A, 30).encounter, ==, 1);
}

static void
test_a_machine_hears_that_it_is_examined(void)
{
  g_autoptr(RpNode) field = new_field(
      OPEN, J([
        { "attacker" : "A", "cmd" : "walk", "target" : "B" },
        { "attacker" : "A", "cmd" : "examine" }
      ]),
      "/machines/m", J({
        "states" : { "a" : {}, "looks" : {}, "seen" : {} },
        "transitions" :
            [ { "event" : "examine", "to" : "looks" }, { "event" : "examined", "to" : "seen" } ]
      }));
  g_autoptr(RpPlayback) playback =
      rp_test_play(rp_path_replace(field, "/characters/soldier/machine", rp_node_new_text("m")));

  rp_assert_log(playback, "examine state",
                "0 state A a; 0 state B a; 30 examine A; 30 state A looks; 30 state B seen");
}

static void
test_the_camera_follows_on_a_large_map(void)
{
  g_autoptr(RpNode) field =
      new_field(OPEN, J([ { "attacker" : "A", "cmd" : "walk", "path" : "666" } ]), "/stage",
                J({ "width" : 64, "height" : 200 }));
  g_autoptr(RpPlayback) playback =
      rp_test_play(rp_path_replace(field, "/battles/b/follow", rp_node_new_text("A")));
  g_auto(RpScene) scene = { 0 };

  rp_run_sample(rp_playback_get_run(playback), 15, &scene);
  g_assert_true(scene.camera_x == 80 && scene.camera_y == 48);
  rp_run_sample(rp_playback_get_run(playback), 45, &scene);
  g_assert_cmpint(scene.camera_x, ==, 128);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/walking/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/walking/a-slide-with-both-sides-free-is-a-fair-seeded-toss",
                  test_a_slide_with_both_sides_free_is_a_fair_seeded_toss);
  g_test_add_func("/walking/motion-is-smooth-at-the-characters-pace",
                  test_motion_is_smooth_at_the_characters_pace);
  g_test_add_func("/walking/a-vehicle-meets-no-encounter", test_a_vehicle_meets_no_encounter);
  g_test_add_func("/walking/a-machine-hears-that-it-is-examined",
                  test_a_machine_hears_that_it_is_examined);
  g_test_add_func("/walking/the-camera-follows-on-a-large-map",
                  test_the_camera_follows_on_a_large_map);
  return g_test_run();
}
