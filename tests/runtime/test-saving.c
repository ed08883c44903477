/* Runs that are saved and restored, and runs that are fed at any time while their events are read.
 */
#include <string.h>

#include "battles.h"

static RpBuild *
build_file(const char *path)
{
  g_autoptr(RpNode) root = rp_test_load(path);

  return rp_build_new(root, NULL);
}

static RpBuild *
build_sample(void)
{
  return build_file(
      g_test_get_filename(G_TEST_DIST, "fuzz", "samples", "project", "live.riposte.json", NULL));
}

static GBytes *
save(const RpRun *run)
{
  gsize size = rp_run_save(run, NULL, 0);
  void *bytes = g_malloc(size);

  g_assert_cmpuint(rp_run_save(run, bytes, size), ==, size);
  return g_bytes_new_take(bytes, size);
}

static RpRun *
restore(const RpProgram *program, GBytes *saved)
{
  RpMessage message;
  RpRun *run = rp_run_restore(program, g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), NULL,
                              &message);

  if (run == NULL)
    g_error("%s", message.text);
  return run;
}

/* Puts what it restores as in the place of @run. */
static void
reconnect(RpRun **run)
{
  const RpProgram *program = rp_run_get_program(*run);
  g_autoptr(GBytes) saved = save(*run);

  rp_run_free(*run);
  *run = restore(program, saved);
}

static void
assert_same_event(const RpRun *run, const RpEvent *event, const RpRun *twin, const RpEvent *other)
{
  g_assert_nonnull(other);
  g_assert_cmpmem(event, offsetof(RpEvent, crit), other, offsetof(RpEvent, crit));
  g_assert_cmpint(event->amount, ==, other->amount);
  g_assert_cmpint(event->hp, ==, other->hp);
  g_assert_cmpstr(event->name, ==, other->name);
  g_assert_cmpstr(event->from, ==, other->from);
  g_assert_cmpstr(event->to, ==, other->to);
  g_assert_cmpstr(rp_run_get_actor_name(run, event->actor), ==,
                  rp_run_get_actor_name(twin, other->actor));
}

static void
assert_same_picture(const RpRun *run, const RpRun *twin, int tick)
{
  g_auto(RpScene) one = { 0 };
  g_auto(RpScene) other = { 0 };
  RpMusicView music[2] = { 0 };

  rp_run_sample(run, tick, &one);
  rp_run_sample(twin, tick, &other);
  g_assert_cmpmem(&one, offsetof(RpScene, items), &other, offsetof(RpScene, items));
  for (RpItem *a = one.items, *b = other.items; a < one.items + one.n_items; a++, b++) {
    g_assert_cmpstr(a->text, ==, b->text);
    g_assert_cmpstr(a->clip, ==, b->clip);
    a->text = a->clip = b->text = b->clip = NULL;
    g_assert_cmpmem(a, sizeof *a, b, sizeof *b);
  }
  rp_run_view_music(run, 0, tick, &music[0]);
  rp_run_view_music(twin, 0, tick, &music[1]);
  g_assert_cmpfloat(music[0].volume, ==, music[1].volume);
}

/* Plays up to @tick in a @run that remembers all and a @twin that forgets. Everything that happens
 * has to be @after the last tick played. Returns how many commands end. */
static int
play_both(RpRun *run, RpRun *twin, int after, int tick)
{
  const RpEvent *event;
  int n_done = 0;

  rp_run_advance(run, tick);
  rp_run_advance(twin, tick);
  rp_run_next_event(twin, -1);
  rp_run_forget(twin, tick);
  while ((event = rp_run_next_event(run, tick)) != NULL) {
    g_assert_cmpint(event->tick, >, after);
    assert_same_event(run, event, twin, rp_run_next_event(twin, tick));
    n_done += event->kind == RP_EVENT_DONE;
  }
  g_assert_null(rp_run_next_event(twin, tick));
  assert_same_picture(run, twin, tick);
  g_assert_cmpint(rp_run_is_idle(run), ==, rp_run_is_idle(twin));
  g_assert_cmpint(rp_run_count_pending(run), ==, rp_run_count_pending(twin));
  g_assert_cmpint(rp_run_get_outcome(run), ==, rp_run_get_outcome(twin));
  g_assert_cmpint(rp_run_get_playhead(twin), ==, tick);
  return n_done;
}

static void
assert_battles_survive(const RpBuild *build, int n_stops, int longest_gap)
{
  const RpProgram *program = rp_build_get_program(build);

  for (int battle = 0; battle < rp_program_count(program, RP_THING_BATTLE); battle++) {
    RpRunOptions options = { battle, .detail = battle % 2 ? RP_DETAIL_SCENES : RP_DETAIL_REASONS };
    g_autoptr(RpRun) run = rp_run_new(program, &options);
    g_autoptr(RpRun) twin = rp_run_new(program, &options);

    rp_run_push_stored(run);
    rp_run_push_stored(twin);
    rp_run_close(run);
    rp_run_close(twin);
    for (int stop = 0, tick = -1;
         stop < n_stops &&
         (rp_run_get_outcome(run) == RP_OUTCOME_PENDING || tick <= rp_run_get_duration(run));
         stop++) {
      int after = tick;

      reconnect(&twin);
      tick += g_test_rand_int_range(1, longest_gap + 1);
      play_both(run, twin, after, tick);
    }
  }
}

static void
test_a_restored_run_goes_on_to_the_same_events_and_pictures(void)
{
  static const char *const examples[] = { "duel", "cards", "raid", "boss", "walk", "siege" };
  g_autoptr(RpBuild) sample = build_sample();

  assert_battles_survive(sample, 300, 5);
  for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path = rp_test_get_example(examples[i]);
    g_autoptr(RpBuild) build = build_file(path);

    assert_battles_survive(build, 40, 60);
  }
}

static char *
invent_command(void)
{
  static const char *const moves[] = {
    "m", "combo", "fireball", "revive", "9001", "leave", "join"
  };
  int attacker = g_test_rand_int_range(0, 5);
  const char *move = moves[g_test_rand_int_range(0, G_N_ELEMENTS(moves))];
  const char *together = g_test_rand_bit() ? "true" : "false";

  if (g_test_rand_int_range(0, 3) == 0)
    return g_strdup_printf(J({
                             "attacker" : "p%d",
                             "cmd" : "join",
                             "as" : { "character" : "%c", "slot" : "%d", "side" : "%s" },
                             "together" : "%s"
                           }),
                           attacker, "cd"[attacker % 2], g_test_rand_int_range(1, 3),
                           attacker < 3 ? "left" : "right", together);
  return g_strdup_printf(J({
                           "attacker" : "p%d",
                           "cmd" : "%s",
                           "target" : "p%d",
                           "hurt" : "%d",
                           "note" : "n%d",
                           "together" : "%s"
                         }),
                         attacker, move, g_test_rand_int_range(0, 5), g_test_rand_int_range(0, 120),
                         g_test_rand_int(), together);
}

static void
feed_both(RpRun *run, RpRun *twin)
{
  g_autofree char *json = invent_command();
  RpCastEntry entry = { "p4", "c", RP_SIDE_RIGHT };

  if (g_test_rand_int_range(0, 10) == 0) {
    g_assert_cmpint(rp_run_join(run, &entry), ==, rp_run_join(twin, &entry));
    g_assert_cmpint(rp_run_send(run, "p4", "go", 0), ==, rp_run_send(twin, "p4", "go", 0));
  }
  g_assert_cmpint(rp_run_push_json(run, json, strlen(json), NULL), ==,
                  rp_run_push_json(twin, json, strlen(json), NULL));
}

static void
test_nothing_happens_in_a_tick_that_has_been_handed_out(void)
{
  g_autoptr(RpBuild) build = build_sample();

  for (int battle = 0; battle < 2; battle++) {
    g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), &(RpRunOptions){ battle });
    g_autoptr(RpRun) twin = rp_run_new(rp_build_get_program(build), &(RpRunOptions){ battle });
    int n_done = 0;

    for (int frame = 0, tick = -1; frame < 600; frame++) {
      int after = tick;

      if (rp_run_count_pending(run) < 3 && g_test_rand_bit())
        feed_both(run, twin);
      if (g_test_rand_int_range(0, 6) == 0)
        reconnect(&twin);
      tick += g_test_rand_int_range(frame == 0, 25);
      n_done += play_both(run, twin, after, tick);
      g_assert_cmpint(n_done + rp_run_count_pending(run), ==, rp_run_count_commands(run));
    }
    g_assert_cmpint(n_done, >, 100);
    g_assert_null(rp_run_get_actor_name(twin, rp_run_count_actors(twin) / 4));
  }
}

static void
test_a_choice_still_waits(void)
{
  g_autoptr(RpBuild) build = build_sample();
  g_autoptr(RpRun) run =
      rp_run_new(rp_build_get_program(build), &(RpRunOptions){ 2, .arena = "g" });
  RpActorView view;

  rp_run_control(run, RP_SIDE_LEFT, true);
  rp_run_close(run);
  rp_run_advance(run, RP_FOREVER);
  reconnect(&run);
  g_assert_true(rp_run_is_idle(run));
  g_assert_cmpint(rp_run_choose(run, "fireball", NULL), ==, RP_OK);
  g_assert_false(rp_run_is_idle(run));
  g_assert_true(rp_run_view_actor(run, A, 0, &view) && view.on_grid);
}

static void
assert_refused(const RpProgram *program, const void *bytes, gsize size, RpError wanted,
               const char *words)
{
  RpMessage message;
  RpError error;

  g_assert_null(rp_run_restore(program, bytes, size, &error, &message));
  g_assert_cmpint(error, ==, wanted);
  rp_assert_contains(message.text, words);
}

static void
test_other_bytes_and_other_programs_are_refused(void)
{
  g_autoptr(RpNode) root = rp_test_duel(NULL);
  g_autoptr(RpNode) edited = rp_test_duel("/characters/soldier/stats/hp", "999", NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpBuild) other = rp_build_new(edited, NULL);
  const RpProgram *program = rp_build_get_program(build);
  g_autoptr(RpRun) run = rp_run_new(program, NULL);
  g_autoptr(GBytes) saved = save(run);
  gsize size = g_bytes_get_size(saved);
  g_autofree guint8 *bytes = g_memdup2(g_bytes_get_data(saved, NULL), size);
  g_autofree guint8 *little = g_malloc(size - 1);

  g_assert_cmpuint(rp_run_save(run, little, size - 1), ==, size);
  assert_refused(rp_build_get_program(other), bytes, size, RP_ERROR_OTHER_PROGRAM,
                 "another program");
  assert_refused(program, "{\"tick\": 100000}", 16, RP_ERROR_DAMAGED, "not a saved run");
  assert_refused(program, NULL, 0, RP_ERROR_DAMAGED, "not a saved run");
  assert_refused(program, bytes, size - 1, RP_ERROR_DAMAGED, "cut short");
  bytes[size / 2] ^= 2;
  assert_refused(program, bytes, size, RP_ERROR_DAMAGED, "checksum");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/saving/a-restored-run-goes-on-to-the-same-events-and-pictures",
                  test_a_restored_run_goes_on_to_the_same_events_and_pictures);
  g_test_add_func("/saving/nothing-happens-in-a-tick-that-has-been-handed-out",
                  test_nothing_happens_in_a_tick_that_has_been_handed_out);
  g_test_add_func("/saving/a-choice-still-waits", test_a_choice_still_waits);
  g_test_add_func("/saving/other-bytes-and-other-programs-are-refused",
                  test_other_bytes_and_other_programs_are_refused);
  return g_test_run();
}
