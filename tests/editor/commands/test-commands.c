/* What is particular to the command sequence: the playhead, results and automatic turns. */
#include "editor/commands/command-edits.h"
#include "editor/table/cells.h"
#include "support/driver.h"

#define RAID "/battles/raid"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "moves": { "chop": { "amount": "random(100, 300)", "accuracy": 80, "critical": 20,
                       "steps": [{ "do": "wait", "ms": "random(100, 400)" }, { "do": "damage" }] } },
  "characters": { "soldier": { "stats": { "hp": 1000 }, "rules": [{ "move": "chop", "pick": "random" }] } },
  "battles": {
    "raid": {
      "cast": {
        "Ann": { "character": "soldier", "side": "left" },
        "Bob": { "character": "soldier", "side": "right" },
        "Cid": { "character": "soldier", "side": "right" }
      },
      "commands": [
        { "attacker": "Ann", "target": ["Bob", "Cid"], "hurt": 310, "round": 1 },
        { "attacker": "Ann", "round": 1, "results": [
          { "target": "Bob", "hurt": 900 },
          { "target": "Cid", "hits": [{ "hurt": 40 }, { "hurt": 50, "crit": true }] }
        ] },
        { "attacker": "Cid", "target": "Ann", "hurt": 77, "round": 1 }
      ]
    },
    "auto": {
      "auto": {},
      "cast": {
        "Ann": { "character": "soldier", "side": "left" },
        "Bob": { "character": "soldier", "side": "right" },
        "Cid": { "character": "soldier", "side": "right" }
      }
    }
  }
});
/* clang-format on */

static void
test_takes_the_playhead_to_a_row(void)
{
  RpCommandView view;

  rp_driver_open_text(project);
  g_assert_true(rp_run_view_command(rp_playback_get_run(rp_driver_wait_for_playback()), 2, &view));
  click_cell("77");
  g_assert_cmpint(view.start, >, 0);
  g_assert_cmpint(rp_player_get_tick(rp_session_get_player(rp_driver_get_session())), ==,
                  view.start);
  g_assert_true(is_marked("77", RP_MARK_PLAYING));
}

static void
test_starts_a_command_with_the_one_before(void)
{
  RpCommandView first, second;
  const RpRun *run;

  rp_driver_open_text(project);
  click_cell("900*");
  rp_choose("Row Menu", "Start with or after the One Before");
  run = rp_playback_get_run(rp_driver_wait_for_playback());
  g_assert_true(rp_run_view_command(run, 0, &first) && rp_run_view_command(run, 1, &second));
  g_assert_cmpint(first.start, ==, second.start);
  rp_player_seek(rp_session_get_player(rp_driver_get_session()), 1);
  g_assert_true(is_marked("310*", RP_MARK_PLAYING) && is_marked("310*", RP_MARK_JOINS_BELOW));
  g_assert_true(is_marked("900*", RP_MARK_PLAYING) && is_marked("900*", RP_MARK_JOINS_ABOVE));
}

static void
test_shows_and_edits_each_result(void)
{
  rp_driver_open_text(project);
  find_cell("690\n690");
  find_cell("0 dead\n600");
  click_cell("900\n40+50");
  rp_type("90");
  rp_press("Return");
  find_cell("600\n600");
  rp_press("Up <Shift>F10");
  rp_click("Give Each Target a Result");
  g_assert_cmpint(rp_node_as_int(rp_driver_lookup(RAID "/commands/0/results/1/hurt")), ==, 310);
  g_assert_null(rp_driver_lookup(RAID "/commands/0/hurt"));
}

static gboolean
shows_rounds(void)
{
  rp_driver_settle();
  return rp_peek_in(rp_find_in(NULL, RP_TYPE_ROW_VIEW, NULL), GTK_TYPE_LABEL, "Round") != NULL;
}

static void
test_shows_rounds_while_a_row_has_one(void)
{
  RpSession *session;

  rp_driver_open_text(project);
  session = rp_driver_get_session();
  for (guint i = 0; i < 3; i++) {
    g_autofree char *path = g_strdup_printf(RAID "/commands/%u/round", i);

    g_assert_true(shows_rounds());
    rp_session_set(session, path, NULL, "Edit", NULL);
  }
  g_assert_false(shows_rounds());
  rp_session_set(session, RAID "/commands/1/round", rp_node_new_int(2), "Edit", NULL);
  g_assert_true(shows_rounds());
  rp_session_undo(session);
  g_assert_false(shows_rounds());
}

static void
test_suggests_a_living_target(void)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(RpPlayback) playback = rp_playback_new(root, NULL, NULL);
  g_autoptr(RpNode) next =
      rp_command_suggest(rp_path_lookup(root, RAID), 3, rp_playback_get_run(playback));

  g_assert_cmpstr(rp_node_get_text(next, "attacker"), ==, "Ann");
  g_assert_cmpstr(rp_node_get_text(next, "target"), ==, "Cid");
  g_assert_cmpint(rp_node_get_int(next, "hurt"), ==, 310);
  g_assert_cmpint(rp_node_get_int(next, "round"), ==, 2);
}

static RpNode *
derive_report(RpNode *root, RpPlaybackOptions *options, gpointer data)
{
  return rp_path_replace(root, RAID "/commands/2/hurt", rp_node_new_int(4321));
}

static void
test_shows_a_scratch_battle_read_only(void)
{
  RpPlayer *player;
  RpNode *root;

  rp_driver_open_text(project);
  root = rp_session_get_root(rp_driver_get_session());
  player = rp_session_get_player(rp_driver_get_session());
  rp_player_set_scratch(player, &(RpScratch){ "A report", derive_report });
  click_cell("4321");
  g_assert_true(is_marked("4321", RP_MARK_PLAYING));
  rp_press("5 Delete <Control>Return");
  g_assert_true(rp_session_get_root(rp_driver_get_session()) == root);
  g_assert_nonnull(rp_player_get_scratch(player));
  rp_player_set_scratch(player, NULL);
  find_cell("77");
}

/* Only automatic turns, in @a, log why each command came about. */
static void
assert_same_log(const RpRun *a, const RpRun *b)
{
  int n_compared = 0;

  for (int i = 0; i < rp_run_count_events(a); i++) {
    const RpEvent *x = rp_run_get_event(a, i), *y;

    if (x->kind == RP_EVENT_TURN || x->kind == RP_EVENT_RULE || x->kind == RP_EVENT_RECKONED ||
        x->kind == RP_EVENT_SAW)
      continue;
    y = rp_run_get_event(b, n_compared++);
    g_assert_nonnull(y);
    g_assert_cmpint(x->kind, ==, y->kind);
    g_assert_cmpint(x->tick, ==, y->tick);
    g_assert_cmpint(x->actor, ==, y->actor);
    g_assert_cmpint(x->amount, ==, y->amount);
  }
  g_assert_cmpint(n_compared, ==, rp_run_count_events(b));
  g_assert_cmpint(rp_run_get_outcome(a), ==, rp_run_get_outcome(b));
}

static void
test_freezes_automatic_turns(void)
{
  g_autoptr(RpPlayback) automatic = NULL;

  rp_driver_open_text(project);
  rp_session_select(rp_driver_get_session(), "/battles/auto");
  find_cell("auto");
  rp_click("Reroll");
  g_assert_nonnull(rp_driver_lookup("/battles/auto/seed"));
  automatic = rp_playback_ref(rp_driver_wait_for_playback());
  rp_click("Freeze");
  g_assert_null(rp_driver_lookup("/battles/auto/auto"));
  g_assert_true(rp_node_equal(rp_driver_lookup("/battles/auto/commands"),
                              rp_playback_get_generated(automatic)));
  assert_same_log(rp_playback_get_run(automatic),
                  rp_playback_get_run(rp_driver_wait_for_playback()));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/commands/takes-the-playhead-to-a-row", test_takes_the_playhead_to_a_row);
  rp_driver_add("/commands/starts-a-command-with-the-one-before",
                test_starts_a_command_with_the_one_before);
  rp_driver_add("/commands/shows-and-edits-each-result", test_shows_and_edits_each_result);
  rp_driver_add("/commands/shows-rounds-while-a-row-has-one",
                test_shows_rounds_while_a_row_has_one);
  rp_driver_add("/commands/suggests-a-living-target", test_suggests_a_living_target);
  rp_driver_add("/commands/shows-a-scratch-battle-read-only",
                test_shows_a_scratch_battle_read_only);
  rp_driver_add("/commands/freezes-automatic-turns", test_freezes_automatic_turns);
  return rp_driver_run();
}
