/* Importing commands and mapping reports, in the real window. */
#include "editor/pane.h"
#include "editor/widgets/widget.h"
#include "support/driver.h"

extern const RpFeature rp_reports_feature;

static const char project[] = RP_JSON({
  "riposte" : 1,
  "battles" : {
    "duel" : {
      "cast" : { "甲" : {}, "B" : { "side" : "right" } },
      "commands" : [ { "attacker" : "B", "target" : "甲", "hurt" : 1 } ]
    }
  }
});

static const char *
get_fixture(const char *name)
{
  return g_test_get_filename(G_TEST_DIST, "import/reports", name, NULL);
}

static void
drop(GtkWindow *window, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  g_assert_true(rp_reports_feature.drop(window, rp_driver_get_session(), &(GSList){ file }));
}

static RpOutcome
wait_for_scratch(void)
{
  rp_wait_until(rp_player_get_scratch(rp_session_get_player(rp_driver_get_session())) != NULL);
  return rp_run_get_outcome(rp_playback_get_run(rp_driver_wait_for_playback()));
}

static void
test_a_table_in_another_encoding_is_imported(void)
{
  g_autofree char *table = g_convert("attacker;target;hurt\n甲;B;30\n甲;<C>;40\n", -1, "GB18030",
                                     "UTF-8", NULL, NULL, NULL);
  const char *path = rp_test_write("commands.csv", table);

  rp_driver_open_text(project);
  rp_press("<Control><Alt>i");
  rp_choose_file(path);
  rp_find("The file is not in this encoding*");
  rp_choose("Encoding", "Simplified Chinese (GB18030)");
  rp_find("1. Attacker 甲 · Target B · Damage 30");
  rp_find("Not in this battle’s cast yet: <C>");
  rp_audit_labels(GTK_WIDGET(gtk_widget_get_root(rp_find("Cancel"))));
  rp_click("Import");
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup("/battles/duel/commands")), ==, 3);
  g_assert_true(rp_session_undo(rp_driver_get_session()));
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_the_preview_tells_an_unread_column_from_a_field(void)
{
  drop(rp_driver_open_text(project),
       rp_test_write("a.csv", "攻击者,目标,hurt,Damage,crti\nB,甲,7,9,1\n"));
  rp_find("Nothing reads “Damage”\nNothing reads “crti”. Did you mean “crit”?");
  rp_find("1. Attacker B · Target 甲 · Damage 7 · [not read: Damage 9] · [not read: crti 1]");
}

static void
test_a_dropped_report_with_the_wrong_winner_says_so(void)
{
  /* clang-format off */
  GtkWindow *window = rp_driver_open_text(RP_JSON({"riposte": 1,
    "battles": {"b": {"cast": {"A": {}, "B": {"side": "right"}}}},
    "reports": {"server": {"actions": {"list": "log", "attacker": "by"},
                           "results": {"target": "on", "amount": "dmg"}, "winner": "won"}}}));

  drop(window, rp_test_write("a.json", RP_JSON({"won": "Right", "log": [{"by": "A", "on": "B", "dmg": 100}]})));
  /* clang-format on */
  rp_find("The report says that the right side wins, but*");
}

static void
test_dropped_commands_replace_the_battles(void)
{
  drop(
      rp_driver_open_text(project),
      rp_test_write("a.JSONL",
                    RP_JSON({ "attacker" : "B", "hurt" : 7, "results" : [ { "target" : "Z" } ] })));
  rp_find("Not in this battle’s cast yet: Z");
  rp_click("Replace them");
  rp_click("Import");
  g_assert_cmpint(rp_node_as_int(rp_driver_lookup("/battles/duel/commands/0/hurt")), ==, 7);
  g_assert_null(rp_driver_lookup("/battles/duel/commands/1"));
}

static void
test_a_report_is_mapped_and_played(void)
{
  rp_driver_open_text(project);
  rp_press("<Control><Shift>o");
  rp_choose_file(get_fixture("flat.json"));
  rp_find("*Target 102 · Damage 200*");
  rp_audit_labels(GTK_WIDGET(gtk_widget_get_root(rp_find("Cancel"))));
  rp_press("<Alt>o");
  rp_find("Kinds: 1");
  rp_press("Tab Tab");
  g_assert_true(rp_widget_contains_focus(rp_find("Kinds: 1")));
  rp_choose("Kinds: 3", "Healing");
  rp_find("*Target 102 · Healing 200*");
  rp_choose("Moves: 20", "ranged-shot");
  rp_find("The right side wins. The report agrees.*");
  rp_click("Save and Play");
  g_assert_cmpint(wait_for_scratch(), ==, RP_OUTCOME_RIGHT);
  g_assert_cmpstr(rp_node_as_text(rp_driver_lookup("/reports/server/moves/20")), ==, "ranged-shot");
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup("/battles")), ==, 1);
}

static void
test_the_codes_follow_the_chosen_keys(void)
{
  drop(rp_driver_open_text(project), get_fixture("flat.json"));
  rp_choose("Actions: Skill", "None");
  rp_click("Codes");
  rp_wait_until(!rp_is_shown("Moves: 20"));
  rp_find("Sides: 2");
  rp_find("Characters: 11");
}

static void
test_a_dropped_report_leaves_the_project_unchanged(void)
{
  g_autofree char *mapped = rp_test_read(get_fixture("mapped.riposte.json"));

  drop(rp_driver_open_text(mapped), get_fixture("nested.json"));
  g_assert_cmpint(wait_for_scratch(), ==, RP_OUTCOME_LEFT);
  rp_find("*nested.json, won by the left side*");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_a_report_is_kept_as_a_battle(void)
{
  drop(rp_driver_open_text(project), get_fixture("nested.json"));
  rp_find("The left side wins. The report agrees.*");
  rp_click("Also keep this report*");
  rp_click("Save and Play");
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup("/battles/report/cast")), ==, 10);
  g_assert_cmpstr(rp_session_get_selection(rp_driver_get_session()), ==, "/battles/report");
}

static void
test_the_dialog_opens_at_the_code_that_it_lacks(void)
{
  drop(rp_driver_open_text(project), get_fixture("positions.json"));
  rp_choose("Sides: reinforcements", "Left");
  rp_find("The left side wins. The report agrees.*");
  rp_click("Also keep this report*");
  rp_click("Save and Play");
  g_assert_cmpint(rp_run_count_actors(rp_playback_get_run(rp_driver_wait_for_playback())), ==, 8);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/reports/a-table-in-another-encoding-is-imported",
                test_a_table_in_another_encoding_is_imported);
  rp_driver_add("/reports/the-preview-tells-an-unread-column-from-a-field",
                test_the_preview_tells_an_unread_column_from_a_field);
  rp_driver_add("/reports/a-dropped-report-with-the-wrong-winner-says-so",
                test_a_dropped_report_with_the_wrong_winner_says_so);
  rp_driver_add("/reports/dropped-commands-replace-the-battles",
                test_dropped_commands_replace_the_battles);
  rp_driver_add("/reports/a-report-is-mapped-and-played", test_a_report_is_mapped_and_played);
  rp_driver_add("/reports/the-codes-follow-the-chosen-keys", test_the_codes_follow_the_chosen_keys);
  rp_driver_add("/reports/a-dropped-report-leaves-the-project-unchanged",
                test_a_dropped_report_leaves_the_project_unchanged);
  rp_driver_add("/reports/the-dialog-opens-at-the-code-that-it-lacks",
                test_the_dialog_opens_at_the_code_that_it_lacks);
  rp_driver_add("/reports/a-report-is-kept-as-a-battle", test_a_report_is_kept_as_a_battle);
  return rp_driver_run();
}
