/* A step's blocking is where the run really puts things, which the editor's handles rely on. */
#include "battles.h"
#include "runtime/scene/blocking.h"

/* Each is a step that lacks its place, and the keys of that and of whose it is. */
static const char *const steps[][3] = {
  { "\"do\": \"move\"", "to", "of" },    { "\"do\": \"move\", \"who\": \"target\"", "to", "of" },
  { "\"do\": \"jump\"", "to", "of" },    { "\"do\": \"camera\", \"zoom\": 150", "to", "of" },
  { "\"do\": \"effect\"", "at", "who" }, { "\"do\": \"projectile\"", "to", "of" },
  { "\"do\": \"beam\"", "to", "of" },
};

static RpBlocking
block(const char *step, const char *more, RpSide side)
{
  g_autofree char *list = g_strdup_printf("[{ %s%s, \"ms\": 500 }]", step, more);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      PROBE, list, COMMANDS,
      side == RP_SIDE_LEFT ? J([ { "attacker" : "A", "target" : "B", "cmd" : "probe" } ])
                           : J([ { "attacker" : "B", "target" : "A", "cmd" : "probe" } ]));
  RpBlocking blocking;

  g_assert_true(rp_run_find_blocking(
      rp_playback_get_run(playback),
      rp_build_find_step(rp_playback_get_build(playback), PROBE "/0"), RP_NONE, 10, &blocking));
  return blocking;
}

static void
check_landmarks(const char *const *step, RpSide side)
{
  RpBlocking plain = block(step[0], "", side);

  g_assert_cmpint(plain.n_landmarks, >=, 4);
  for (int i = 0; i < plain.n_landmarks; i++) {
    const RpLandmark *landmark = &plain.landmarks[i];
    g_autofree char *more = g_strdup_printf(
        ", \"%s\": \"%s\", \"%s\": \"%s\"", step[1], rp_place_names[landmark->place], step[2],
        rp_role_names[landmark->role == RP_ROLE_SELF ? RP_ROLE_SELF : RP_ROLE_TARGET]);
    RpSpot reached = block(step[0], more, side).to;

    if (reached.x != landmark->spot.x || reached.y != landmark->spot.y)
      g_test_fail_printf("%s%s reaches %d, %d and not %d, %d", step[0], more, reached.x, reached.y,
                         landmark->spot.x, landmark->spot.y);
  }
}

static void
test_a_step_reaches_each_of_its_landmarks(void)
{
  for (guint i = 0; i < 2 * G_N_ELEMENTS(steps); i++)
    check_landmarks(steps[i / 2], i % 2);
}

static void
test_an_offset_moves_one_end_forward(void)
{
  for (guint i = 0; i < 2 * G_N_ELEMENTS(steps); i++) {
    RpBlocking plain = block(steps[i / 2][0], "", i % 2);
    RpBlocking moved = block(steps[i / 2][0], ", \"by\": [30, -20]", i % 2);
    gboolean is_start = moved.to.y == plain.to.y;
    RpSpot before = is_start ? plain.from : plain.to, after = is_start ? moved.from : moved.to;

    g_assert_cmpint(after.x - before.x, ==, 30 * plain.forward);
    g_assert_cmpint(after.y - before.y, ==, -20);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/blocking/a-step-reaches-each-of-its-landmarks",
                  test_a_step_reaches_each_of_its_landmarks);
  g_test_add_func("/blocking/an-offset-moves-one-end-forward",
                  test_an_offset_moves_one_end_forward);
  return g_test_run();
}
