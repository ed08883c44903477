/* What music sounds at a tick, how far in and how loud. */
#include "battles.h"

#define BY_A COMMANDS, J([ { "attacker" : "A", "cmd" : "probe" } ])
#define THEME "/battles/b/music", "\"theme\""

/* The file, start and volume of each piece, as in "boss 30 25; theme 0 75". */
static char *
describe(const RpRun *run, int tick)
{
  GString *text = g_string_new(NULL);
  RpMusicView piece;

  for (int i = 0; rp_run_view_music(run, i, tick, &piece); i++)
    g_string_append_printf(text, "%s%s %d %.0f%s", i > 0 ? "; " : "", piece.file, piece.start,
                           (double)piece.volume * 100, piece.loop ? "" : " once");
  return g_string_free(text, FALSE);
}

#define assert_music(playback, tick, expected)                                \
  G_STMT_START                                                                \
  {                                                                           \
    g_autofree char *heard = describe(rp_playback_get_run(playback), (tick)); \
    g_assert_cmpstr(heard, ==, (expected));                                   \
  }                                                                           \
  G_STMT_END

/* clang-format off */

static void
test_a_battle_fades_its_music_in(void)
{
  g_autoptr(RpPlayback) silent = rp_test_play(rp_test_duel(NULL));
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(THEME, "/battles/b/music_volume", "80", "/battles/b/music_fade", "1000");

  assert_music(silent, 0, "");
  assert_music(playback, -1, "");
  assert_music(playback, 0, "theme 0 0");
  assert_music(playback, 15, "theme 0 20");
  assert_music(playback, RP_FOREVER, "theme 0 80");
}

static void
test_a_step_cross_fades_and_stops(void)
{
  const char *steps = J([{"do": "wait", "ms": 500}, {"do": "music", "file": "boss"},
    {"do": "wait", "ms": 2000}, {"do": "music", "ms": 500}]);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(THEME, PROBE, steps, BY_A);

  assert_music(playback, 29, "theme 0 100");
  assert_music(playback, 45, "boss 30 25; theme 0 75");
  assert_music(playback, 90, "boss 30 100");
  assert_music(playback, 165, "boss 30 50");
  assert_music(playback, 180, "");
}

static void
test_a_loop_goes_on_and_a_fanfare_starts_anew(void)
{
  const char *steps = J([{"do": "wait", "ms": 500}, {"do": "music", "file": "theme", "volume": 20},
    {"do": "wait", "ms": 1000}, {"do": "music", "file": "win", "loop": false, "ms": 0},
    {"do": "wait", "ms": 1000}, {"do": "music", "file": "win", "loop": false, "ms": 0}]);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(THEME, PROBE, steps, BY_A);

  assert_music(playback, 60, "theme 0 60");
  assert_music(playback, 90, "win 90 100 once");
  assert_music(playback, 150, "win 150 100 once");
}

static void
test_fades_overlap_without_a_jump(void)
{
  const char *steps = J([{"do": "wait", "ms": 500}, {"do": "music", "file": "a"},
    {"do": "wait", "ms": 500}, {"do": "music", "file": "b", "ms": 2000},
    {"do": "wait", "ms": 250}, {"do": "music", "file": "theme"}]);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(THEME, PROBE, steps, BY_A);

  assert_music(playback, 60, "b 60 0; a 30 50; theme 0 50");
  assert_music(playback, 72, "b 60 10; a 30 45; theme 0 30");
  assert_music(playback, 87, "theme 0 40; b 60 10; a 30 35");
  assert_music(playback, 135, "theme 0 100");
}

static void
test_a_hit_stop_does_not_hold_a_fade(void)
{
  const char *steps = J([{"do": "music", "file": "a"}, {"do": "hit-stop", "ms": 1000},
    {"do": "wait", "ms": 500}, {"do": "music", "file": "b", "ms": 0}]);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(THEME, PROBE, steps, BY_A);

  assert_music(playback, 30, "a 0 50");
  assert_music(playback, 90, "b 90 100");
}

static void
test_playing_and_forgetting_gives_the_same(void)
{
  const char *steps = J([{"do": "wait", "ms": 100}, {"do": "music", "file": "a"},
    {"do": "wait", "ms": 100}, {"do": "music", "file": "b"}, {"do": "hit-stop"},
    {"do": "wait", "ms": 100}, {"do": "music", "file": "c"},
    {"do": "wait", "ms": 100}, {"do": "music", "file": "d"}, {"do": "wait", "ms": 1500}]);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(THEME, PROBE, steps, BY_A);
  const RpRun *whole = rp_playback_get_run(playback);
  RpRun *live = rp_run_new(rp_run_get_program(whole), NULL);
  RpMusicView piece;

  g_assert_true(rp_run_view_music(whole, RP_MAX_MUSIC - 1, 40, &piece));
  g_assert_cmpstr(piece.file, ==, "a");
  g_assert_false(rp_run_view_music(whole, RP_MAX_MUSIC, 40, &piece));
  for (int round = 0; round < 2; round++) {
    rp_run_push_stored(live);
    for (int tick = 0; tick < 120; tick++) {
      g_autofree char *expected = describe(whole, tick);
      g_autofree char *played = NULL;

      rp_run_advance(live, tick);
      rp_run_forget(live, tick);
      played = describe(live, tick);
      g_assert_cmpstr(played, ==, expected);
    }
    rp_run_restart(live, 1);
  }
  rp_run_free(live);
}

/* clang-format on */

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/music/a-battle-fades-its-music-in", test_a_battle_fades_its_music_in);
  g_test_add_func("/music/a-step-cross-fades-and-stops", test_a_step_cross_fades_and_stops);
  g_test_add_func("/music/a-loop-goes-on-and-a-fanfare-starts-anew",
                  test_a_loop_goes_on_and_a_fanfare_starts_anew);
  g_test_add_func("/music/fades-overlap-without-a-jump", test_fades_overlap_without_a_jump);
  g_test_add_func("/music/a-hit-stop-does-not-hold-a-fade", test_a_hit_stop_does_not_hold_a_fade);
  g_test_add_func("/music/playing-and-forgetting-gives-the-same",
                  test_playing_and_forgetting_gives_the_same);
  return g_test_run();
}
