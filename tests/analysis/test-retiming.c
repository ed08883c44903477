/* A drag puts its bar where it is dropped, leaves the others alone, and is one undo step. The
 * engine is the judge: each edit is played, and its bars are read anew. */
#include "analysis/timing/landing.h"
#include "model/editing/history.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define STEPS "/moves/probe/steps"
#define N_MOVES 60
#define N_DRAGS 8

#define PICK(...) pick((const char *const[]){ __VA_ARGS__, NULL })

/* The "quick" hero's swing takes 30 ticks and hits at 10, and the "slow" one's 60 and 40. A flurry
 * takes 40, and has markers at 10 and 25. */
static RpNode *
parse(const char *steps, const char *called, const char *hero)
{
  g_autofree char *json = g_strdup_printf(
      "{'riposte': 2, 'sprites': {"
      "'quick': {'clips': {'stand': {'image': 's.png', 'frames': 2, 'loop': true},"
      "  'swing': {'image': 'a.png', 'frames': 6, 'markers': {'hit': 2}},"
      "  'flurry': {'image': 'b.png', 'frames': 8, 'markers': {'hit': 2, 'cut': 5}},"
      "  'defense': {'image': 'd.png', 'frames': 3}}},"
      "'slow': {'clips': {'swing': {'image': 'c.png', 'frames': 12, 'markers': {'hit': 8}}}}},"
      "'moves': {'probe': {'steps': [%s]}, 'called': {'steps': [%s]}},"
      "'characters': {'quick': {'sprite': 'quick', 'stats': {'hp': 1000}},"
      "  'slow': {'sprite': 'slow', 'stats': {'hp': 1000}}},"
      "'arenas': {'field': {'grid': {'rows': ['.........', '.........']}}},"
      "'battles': {'b': {'arena': 'field', 'cast': {'A': {'character': '%s', 'cell': [0, 0]},"
      "  'B': {'character': 'quick', 'side': 'right', 'cell': [8, 1]},"
      "  'C': {'character': 'slow', 'side': 'right', 'cell': [8, 0]}},"
      "  'commands': [{'attacker': 'A', 'cmd': 'probe', 'target': ['B', 'C'], 'hurt': 300}]}}}",
      steps, called, hero);

  return rp_test_parse(g_strdelimit(json, "'", '"'));
}

static RpPass *
play(RpNode *root)
{
  g_autoptr(RpPlayback) playback =
      rp_playback_new(root, &(RpPlaybackOptions){ .detail = RP_DETAIL_REASONS }, NULL);
  g_autoptr(GArray) numbers = rp_passes_list(playback, STEPS);

  g_assert_cmpuint(numbers->len, ==, 1);
  return rp_pass_new(playback, g_array_index(numbers, int, 0));
}

static void
assert_ticks(RpNode *root, const char *expected)
{
  g_autoptr(RpPass) pass = play(root);
  g_autoptr(GString) ticks = g_string_new(NULL);

  for (guint row = 0; row < pass->bars->len; row++)
    g_string_append_printf(ticks, "%s%d", row > 0 ? " " : "",
                           rp_bar_get_grip_tick(rp_pass_get_bar(pass, row), RP_GRIP_BODY));
  g_assert_cmpstr(ticks->str, ==, expected);
}

static void
drag(RpNode **root, guint row, RpGrip grip, gboolean pushes, int tick)
{
  g_autoptr(RpNode) old = *root;
  g_autoptr(RpPass) pass = play(old);
  RpRetiming retiming = { rp_pass_get_bar(pass, row), grip, .pushes = pushes };

  *root = rp_retiming_apply_exactly(&retiming, old, rp_retiming_aim_exactly(&retiming, tick));
}

static void
assert_ticks_for_slow_hero(RpNode *root, const char *expected)
{
  g_autoptr(RpNode) recast =
      rp_path_replace(root, "/battles/b/cast/A/character", rp_node_new_text("slow"));

  assert_ticks(recast, expected);
}

#define SWING \
  "{'do': 'play', 'clip': 'swing', 'wait': false}, {'do': 'wait-marker'}, {'do': 'damage'}"
#define BLOW SWING ", {'do': 'flash', 'wait': false}, {'do': 'wait-all'}, {'do': 'face'}"

static void
test_steps_stay_tied(void)
{
  g_autoptr(RpNode) root = parse(BLOW, "", "quick");
  g_autoptr(RpNode) original = rp_node_ref(root);

  assert_ticks(root, "0 10 10 10 30 30");
  drag(&root, 3, RP_GRIP_BODY, FALSE, 7);
  assert_ticks(root, "0 10 10 7 30 30");
  assert_ticks_for_slow_hero(root, "0 40 40 37 60 60");
  drag(&root, 3, RP_GRIP_BODY, FALSE, 10);
  g_assert_true(rp_node_equal(root, original));

  drag(&root, 0, RP_GRIP_BODY, FALSE, 5);
  assert_ticks(root, "5 15 15 15 30 30");
  assert_ticks_for_slow_hero(root, "5 45 45 45 60 60");
  drag(&root, 2, RP_GRIP_BODY, FALSE, 2);
  assert_ticks(root, "5 15 2 15 30 30");
}

static void
test_edges(void)
{
  g_autoptr(RpNode) root = parse("{'do': 'move', 'ms': 205}, " BLOW, "", "quick");

  drag(&root, 1, RP_GRIP_END, TRUE, 27);
  rp_test_assert_json(root, STEPS "/1/speed", "200");
  rp_test_assert_json(root, STEPS "/0", "{ 'do': 'move', 'ms': 205 }");
  assert_ticks(root, "0 12 17 17 17 27 27");
  drag(&root, 0, RP_GRIP_START, FALSE, 3);
  rp_test_assert_json(root, STEPS "/0", "{ 'do': 'move', 'ms': 150, 'delay': 50 }");
  drag(&root, 0, RP_GRIP_END, FALSE, 0);
  rp_test_assert_json(root, STEPS "/0/ms", "17");
  assert_ticks(root, "3 12 17 17 17 27 27");
}

static void
test_walks(void)
{
  g_autoptr(RpNode) waiting = parse("{'do': 'walk', 'path': '66', 'wait': false},"
                                    "{'do': 'wait-marker'}, {'do': 'damage'}",
                                    "", "quick");
  g_autoptr(RpNode) replaced =
      parse("{'do': 'walk', 'path': '66', 'delay': 500, 'wait': false},"
            "{'do': 'play', 'clip': 'flurry', 'delay': 500, 'wait': false}, {'do': 'wait-marker'},"
            "{'do': 'wait-marker', 'marker': 'cut'}, {'do': 'damage'}",
            "", "quick");

  drag(&waiting, 0, RP_GRIP_BODY, FALSE, 6);
  rp_test_assert_json(waiting, STEPS "/0/delay", "100");
  assert_ticks(replaced, "30 30 40 55 55");
  drag(&replaced, 1, RP_GRIP_BODY, FALSE, 25);
  assert_ticks(replaced, "30 25 35 50 50");
}

static void
test_replaced_clip(void)
{
  g_autoptr(RpNode) root = parse(
      "{'do': 'call', 'move': 'called', 'delay': 250, 'wait': false},"
      "{'do': 'play', 'clip': 'flurry', 'wait': false}, {'do': 'wait-marker'}, {'do': 'damage'},"
      "{'do': 'wait-marker', 'marker': 'cut'}, {'do': 'damage'}",
      "{'do': 'play', 'clip': 'defense'}", "quick");
  g_autoptr(RpNode) put_off = parse("{'do': 'play', 'clip': 'swing', 'delay': 200, 'wait': false},"
                                    "{'do': 'wait-marker', 'delay': 50, 'wait': false}",
                                    "", "quick");

  assert_ticks(root, "15 0 10 10 25 25");
  drag(&root, 4, RP_GRIP_BODY, FALSE, 33);
  assert_ticks(root, "15 8 18 18 33 33");
  assert_ticks(put_off, "12 22");
}

/* At this speed, the targets' clips of 15 and 18 ticks both take one. */
static void
test_edge_of_several_clips(void)
{
  g_autoptr(RpNode) root = parse("{'do': 'play', 'who': 'target', 'clip': 'defense', 'speed': "
                                 "1800, 'delay': 200}, {'do': 'face'}",
                                 "", "quick");

  drag(&root, 0, RP_GRIP_START, FALSE, 8);
  assert_ticks(root, "8 13");
}

static void
test_overlap_of_a_call(void)
{
  g_autoptr(RpNode) root = parse("{'do': 'call', 'move': 'called', 'overlap': 100}, {'do': 'face'}",
                                 "{'do': 'damage'}", "quick");
  g_autoptr(RpPass) pass = play(root);
  RpRetiming retiming = { rp_pass_get_bar(rp_pass_get_bar(pass, 0)->rounds->pdata[0], 0) };
  g_autoptr(RpNode) edited = rp_retiming_apply_exactly(&retiming, root, 3);

  rp_test_assert_json(edited, "/moves/called/steps/0/delay", "50");
  assert_ticks(edited, "0 0");
}

static void
test_gaps(void)
{
  g_autoptr(RpNode) root = parse(BLOW, "", "quick");
  g_autoptr(RpPass) pass = play(root);
  int delay;

  g_assert_cmpuint(rp_pass_find_gap(pass, 6, &delay), ==, 1);
  g_assert_cmpint(delay, ==, 100);
  g_assert_cmpuint(rp_pass_find_gap(pass, 13, &delay), ==, 4);
  g_assert_cmpint(delay, ==, 50);
  g_assert_cmpuint(rp_pass_find_gap(pass, 90, &delay), ==, 6);
  g_assert_cmpint(delay, ==, 1000);
}

/* ---- Random drags of random moves ---- */

/* The targets have different art. */
#define ECHO                                                                                \
  "{'do': 'play', 'who': 'target', 'clip': 'swing', 'wait': false},"                        \
  "{'do': 'wait-marker', 'who': 'target'}, {'do': 'damage'}, {'do': 'wait-marker', 'who': " \
  "'target'}"
/* The wait ends with whichever cycle of a loop is under way. */
#define IDLE                                                                           \
  "{'do': 'play', 'clip': 'stand', 'wait': false}, {'do': 'wait', 'ms': 250}, {'do': " \
  "'wait-marker'}"

static GRand *dice;

static int
roll(int low, int high)
{
  return g_rand_int_range(dice, low, high + 1);
}

static const char *
pick(const char *const *words)
{
  return words[roll(0, (int)g_strv_length((char **)words) - 1)];
}

static void
append_plain_step(GString *json, int *n_calls_left)
{
  if (roll(0, 3) == 0 && (*n_calls_left)-- > 0)
    g_string_append_printf(json, "{'do': 'call', 'move': 'called', 'times': %d", roll(1, 2));
  else if (roll(0, 1))
    g_string_append_printf(json, "{'do': %s, 'ms': %d",
                           PICK("'move'", "'move', 'who': 'target', 'to': 'center'", "'wait'",
                                "'flash'", "'hit-stop'", "'slow-motion'",
                                "'effect', 'linger': true", "'projectile', 'count': 3", "'shake'"),
                           roll(20, 400));
  else
    g_string_append_printf(json, "{'do': %s",
                           PICK("'damage'", "'approach', 'speed': 900", "'walk', 'cell': [1, 0]",
                                "'walk', 'path': '44'", "'face'", "'effect'", "'trail'",
                                "'wait-all'", "'play', 'who': 'target', 'clip': 'defense'",
                                "'play', 'who': 'target', 'clip': 'stand'"));
  g_string_append(json, PICK("", "", "", ", 'when': 'cmd.miss'", ", 'when': '!cmd.miss'"));
  if (roll(0, 4) == 0)
    g_string_append_printf(json, ", '%s': %d", PICK("delay", "delay", "overlap"), roll(1, 200));
  g_string_append_printf(json, ", 'wait': %s}, ", PICK("true", "false"));
}

static char *
make_steps(int count, gboolean swings, int most_calls)
{
  GString *json = g_string_new(NULL);

  while (count-- > 0) {
    int kind = swings ? roll(0, 9) : -1;

    if (kind == 0)
      g_string_append(json, SWING ", ");
    else if (kind == 1)
      g_string_append_printf(
          json,
          "{'do': 'play', 'clip': 'flurry', 'speed': %d, 'wait': false},"
          "{'do': 'wait-marker'}, {'do': 'damage'},"
          "{'do': 'wait-marker', 'marker': '%s'}, {'do': 'flash', 'wait': false}, ",
          roll(60, 220), PICK("cut", "cut", "hit"));
    else if (kind == 2)
      g_string_append(json, PICK("{'do': 'wait-marker'}, ", ECHO ", ", IDLE ", "));
    else
      append_plain_step(json, &most_calls);
  }
  g_string_append(json, "{'do': 'damage'}");
  return g_string_free(json, FALSE);
}

static RpRetiming
choose_drag(const RpPass *pass, GArray *rows)
{
  RpRetiming retiming = { .rows = rows, .pushes = roll(0, 3) == 0 };

  do {
    retiming.bar = rp_pass_get_bar(pass, roll(0, (int)pass->bars->len - 1));
    retiming.grip = roll(0, 1) ? RP_GRIP_BODY : (RpGrip)roll(RP_GRIP_START, RP_GRIP_END);
    if (retiming.bar->rounds != NULL && roll(0, 2) > 0) {
      const RpPass *round = retiming.bar->rounds->pdata[0];

      retiming.bar = rp_pass_get_bar(round, roll(0, (int)round->bars->len - 1));
    }
  } while (!rp_bar_has_grip(retiming.bar, retiming.grip));
  for (guint row = 0; row < retiming.bar->pass->bars->len && roll(0, 1); row += roll(1, 3))
    g_array_append_val(rows, row);
  return retiming;
}

static gboolean
is_dragged(const RpRetiming *retiming, const RpBar *bar)
{
  gboolean is_listed = bar == retiming->bar;

  if (retiming->grip != RP_GRIP_BODY)
    return is_listed;
  for (guint i = 0; i < retiming->rows->len; i++)
    is_listed |= g_array_index(retiming->rows, guint, i) == bar->row;
  return is_listed || (rp_bar_floats(retiming->bar) && retiming->bar->anchor == bar);
}

/* How much later @bar starts after the drag, or its marker comes. */
static int
measure_shift(const RpPass *after, const RpBar *bar)
{
  const RpBar *twin = rp_bar_find_twin(bar, after);

  return twin->beat - bar->beat + (rp_bar_floats(bar) ? twin->timing.held - bar->timing.held : 0);
}

/* A step that is not dragged keeps its time, or its distance from its marker. Only a marker of
 * another list's clip can be lost. */
static int
find_due_shift(const RpPass *after, const RpBar *bar)
{
  const RpBar *wait = bar->anchor;
  gboolean is_tied =
      wait != NULL && rp_bar_find_twin(wait, after)->timing.source == wait->timing.source;

  g_assert_true(is_tied || wait == NULL || wait->anchor == NULL);
  return MAX(is_tied ? measure_shift(after, wait) : 0, bar->pass->beat - bar->beat);
}

static void
check_others(const RpRetiming *retiming, const RpPass *after)
{
  const RpPass *pass = retiming->bar->pass;
  const RpBar *first = rp_bar_floats(retiming->bar) ? retiming->bar->anchor : retiming->bar;
  int shift = measure_shift(after, retiming->bar);

  for (guint row = 0; row < pass->bars->len; row++) {
    const RpBar *bar = rp_pass_get_bar(pass, row);

    if (rp_bar_floats(bar) || bar == retiming->bar)
      continue;
    if (is_dragged(retiming, bar))
      g_assert_cmpint(measure_shift(after, bar), ==, shift);
    else if (!retiming->pushes ||
             (row < first->row && retiming->rows->len == 0 && bar->anchor == NULL))
      g_assert_cmpint(measure_shift(after, bar), ==, find_due_shift(after, bar));
    if (!bar->timing.stays && !rp_bar_is(bar, wait_marker) && rp_bar_is_foreseeable(bar))
      g_assert_cmpint(rp_bar_find_twin(bar, after)->timing.length, ==, bar->timing.length);
  }
  for (guint row = 0; pass->caller != NULL && !retiming->pushes && row < after->bars->len; row++) {
    const RpBar *bar = rp_pass_get_bar(pass->caller->pass, row);

    if (!rp_bar_floats(bar))
      g_assert_cmpint(measure_shift(after, bar), ==, find_due_shift(after, bar));
  }
}

static gboolean
has_reached_the_start(const RpRetiming *retiming, const RpPass *after)
{
  gboolean found = FALSE;

  for (guint row = 0; row < retiming->bar->pass->bars->len; row++) {
    const RpBar *bar = rp_pass_get_bar(retiming->bar->pass, row);
    const RpBar *twin = rp_bar_find_twin(bar, after);

    found |= is_dragged(retiming, bar) && !rp_bar_floats(bar) && twin->beat == twin->pass->beat;
  }
  return found;
}

/* Nothing starts before its list or shrinks to nothing, nothing can start within a hit-stop or
 * between two slowed beats, and a clip's
 * speed is a whole percentage. So a bar that is not on
 * @tick must get no nearer by one more beat. Returns whether it is on it. */
static gboolean
check_landing(const RpRetiming *retiming, RpNode *root, const RpPass *after, int tick)
{
  int landed = rp_retiming_locate(retiming, rp_bar_find_twin(retiming->bar, after));
  g_autoptr(RpNode) further = NULL;
  g_autoptr(RpPass) pass = NULL;
  int other;

  if (landed == tick)
    return TRUE;
  further = rp_retiming_apply_exactly(
      retiming, root, rp_retiming_aim_exactly(retiming, tick) + (landed < tick ? 1 : -1));
  pass = play(further);
  other = rp_retiming_locate(retiming, rp_bar_find_twin(retiming->bar, pass));
  g_assert_cmpint(ABS(other - tick), >=, ABS(landed - tick));
  if (other == landed && retiming->grip == RP_GRIP_BODY)
    g_assert_true(landed > tick && has_reached_the_start(retiming, after));
  return FALSE;
}

static gint64
get_final_health(const RpPass *pass)
{
  RpActorView view;

  rp_run_view_actor(rp_playback_get_run(pass->playback), 1, RP_FOREVER, &view);
  return view.hp;
}

/* Returns whether the bar landed on the very tick. */
static gboolean
drag_at_random(RpHistory *history)
{
  g_autoptr(RpNode) root = rp_node_ref(rp_history_get_root(history));
  g_autoptr(RpPass) before = play(root);
  g_autoptr(RpPass) after = NULL;
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(guint));
  RpRetiming retiming = choose_drag(before, rows);
  int tick = 0;

  for (int motion = 0; motion < 3; motion++) {
    tick = rp_bar_get_grip_tick(retiming.bar, retiming.grip) + roll(-30, 40);
    rp_history_commit(history,
                      rp_retiming_apply(&retiming, root, rp_retiming_aim(&retiming, tick), NULL),
                      "Drag", "drag", "");
  }
  rp_history_commit(
      history, rp_retiming_apply_exactly(&retiming, root, rp_retiming_aim_exactly(&retiming, tick)),
      "Drag", "drag", "");
  rp_history_seal(history);
  after = play(rp_history_get_root(history));
  g_assert_cmpint(get_final_health(after), ==, get_final_health(before));
  if (!rp_node_equal(root, rp_history_get_root(history))) {
    g_free(rp_history_undo(history, ""));
    g_assert_true(rp_history_get_root(history) == root);
    g_free(rp_history_redo(history, ""));
  }
  g_assert_true(!rp_bar_floats(retiming.bar) ||
                rp_bar_find_twin(retiming.bar, after)->anchor != NULL);
  check_others(&retiming, after);
  return check_landing(&retiming, root, after, tick);
}

static void
test_any_drag(void)
{
  int n_exact = 0;

  for (int seed = 1; seed <= N_MOVES; seed++) {
    g_autoptr(GRand) seeded = dice = g_rand_new_with_seed(seed);
    g_autofree char *steps = make_steps(roll(2, 8), seed % 3 != 0, 2);
    g_autofree char *called = make_steps(roll(1, 3), seed % 3 != 1, 0);
    g_autoptr(RpNode) root = parse(steps, called, "quick");
    g_autoptr(RpHistory) history = rp_history_new(root, RP_HISTORY_DEFAULT_BYTES);

    g_test_message("seed %d", seed);
    for (int i = 0; i < N_DRAGS; i++)
      n_exact += drag_at_random(history);
  }
  g_test_message("%d of %d drags landed on the very tick", n_exact, N_MOVES * N_DRAGS);
  g_assert_cmpint(n_exact, >, N_MOVES * N_DRAGS / 2);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/retiming/steps-stay-tied-to-their-marker", test_steps_stay_tied);
  g_test_add_func("/retiming/an-edge-changes-a-time-or-a-speed", test_edges);
  g_test_add_func("/retiming/a-walk-plays-a-clip-too", test_walks);
  g_test_add_func("/retiming/a-wait-keeps-to-its-own-clip", test_replaced_clip);
  g_test_add_func("/retiming/an-edge-goes-by-the-longest-clip", test_edge_of_several_clips);
  g_test_add_func("/retiming/a-call-has-no-overlap", test_overlap_of_a_call);
  g_test_add_func("/retiming/a-new-step-starts-from-the-nearest-marker", test_gaps);
  g_test_add_func("/retiming/any-drag", test_any_drag);
  return g_test_run();
}
