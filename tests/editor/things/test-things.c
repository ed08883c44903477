/* The tables of all characters, moves and statuses, and ranges of cells in any table. */
#include "editor/stage/stage-driver.h"
#include "editor/table/table.h"
#include "support/script.h"

#define COMMANDS "/battles/fight/commands"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 2,
  "moves": { "bolt": { "amount": "-self.atk", "cost": { "mp": 4 }, "steps": [{ "do": "damage" }] },
             "jab": { "title": "=HYPERLINK(1)", "amount": 7 } },
  "statuses": { "burn": { "turns": 3, "modifiers": { "def": -5 } } },
  "characters": { "imp-10": { "stats": { "hp": 30, "atk": 9 } },
                  "imp-2": { "stats": { "hp": 20, "atk": 100 } },
                  "knight": { "stats": { "hp": 300, "atk": 40 } },
                  "monk": { "stats": { "hp": 90 } } },
  "battles": { "fight": {
    "cast": { "A": { "character": "knight" }, "B": { "character": "knight", "side": "right" } },
    "commands": [ { "attacker": "A", "target": "B", "hurt": 30 },
                  { "attacker": "B", "results": [{ "target": "A", "hurt": 45 }] } ] } } });
/* clang-format on */

static void
open_table(const char *thing)
{
  g_auto(GStrv) keys = rp_path_split(thing);

  rp_open_stage(project);
  rp_select(thing);
  gtk_widget_activate_action(rp_get_sight()->widget, "win.show-pane", "s", keys[0]);
}

static RpTable *
get_table(void)
{
  return RP_TABLE(rp_find_in(NULL, RP_TYPE_TABLE, NULL));
}

static void
assert_order(const char *expected)
{
  RpTable *table = get_table();
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < rp_row_view_get_length(rp_table_get_view(table)); i++)
    g_string_append_printf(
        names, "%s%s", i > 0 ? " " : "",
        rp_node_get_key(rp_table_get_list(table), rp_table_get_row(table, i).index));
  g_assert_cmpstr(names->str, ==, expected);
}

static void
on_text_read(GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void
assert_copied(const char *expected)
{
  g_autofree char *text = NULL;

  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(get_table())), NULL,
                                on_text_read, &text);
  rp_wait_until(text != NULL);
  g_assert_cmpstr(text, ==, expected);
}

static void
test_library_leads_to_tables(void)
{
  rp_open_stage(project);
  rp_click("Show Statuses as a Table");
  rp_find("Stat modifiers: def");
  rp_audit_labels(GTK_WIDGET(get_table()));
  g_assert_true(gtk_widget_is_sensitive(rp_find("Import from a Spreadsheet")));
  g_assert_true(gtk_widget_is_sensitive(rp_find("Export to a Spreadsheet")));
  rp_click("Show Moves as a Table");
  rp_find("Cost: mp");
  g_assert_null(rp_peek_in(GTK_WIDGET(get_table()), GTK_TYPE_LABEL, "Cooldown"));
  rp_click("All Columns");
  rp_find_in(GTK_WIDGET(get_table()), GTK_TYPE_LABEL, "Cooldown");
}

static void
test_edits_follow_sort_and_filter(void)
{
  open_table("/characters/knight");
  assert_order("imp-2 imp-10 knight monk");
  rp_click_widget(rp_find_in(GTK_WIDGET(get_table()), GTK_TYPE_LABEL, "atk"));
  assert_order("imp-10 knight imp-2 monk");
  rp_click("atk ▴");
  assert_order("imp-2 knight imp-10 monk");
  rp_fill("Filter Rows", "IMP atk<=9");
  assert_order("imp-10");
  rp_fill("Filter Rows", "hp < 100");
  assert_order("imp-2 imp-10 monk");
  rp_script_play("click row 2 hp; press Right <Shift>Down; type 500; press Return; "
                 "has /characters/imp-10/stats/atk 500; has /characters/monk/stats/atk 500; "
                 "has /characters/knight/stats/atk 40; has /characters/imp-2/stats/atk 100; "
                 "click row 1 hp; selects /characters/imp-2");
  rp_script_play("click row 1 hp; copy 1\t2\r\n3\t\r\n; press <Control>v; "
                 "has /characters/imp-2/stats/atk 2; has /characters/imp-10/stats/hp 3; "
                 "has /characters/imp-10/stats/atk; press <Control>z; unmodified");
}

static void
test_rows_come_and_go(void)
{
  open_table("/characters/monk");
  rp_script_play("click widget New Character; type bard; press Return; selects /characters/bard; "
                 "press <Control>d; selects /characters/bard-2; press Delete; "
                 "has /characters/bard-2; sees New Character");
  rp_script_play("open /characters/monk; copy ATK\tName\tspd\n1,200\tmonk\t5\n\t\t\n8\t骑士\t6; "
                 "click row 1 hp; press <Control>v; has /characters/monk/stats/atk 1200; "
                 "has /characters/monk/stats/hp 90; has /characters/骑士/stats/spd 6; "
                 "press <Control>z; unmodified");
  rp_script_play("open /characters/monk; click row 4 Name*; copy ogre\t800\t70; press <Control>v; "
                 "has /characters/ogre/stats/hp 800; has /characters/monk/stats/hp 90");
}

static void
test_bad_pastes_change_nothing(void)
{
  static const char *const cases[][2] = {
    { "5\t6\n7\tmany", "*Row “monk”, column “atk”: “many” is not a whole number*" },
    { "1\n2\n3", "*It goes past the last row*" },
    { "name\thp\nelf\t1\nelf\t2", "*The name “elf” is repeated*" },
    { "name\thp\tHP\nelf\t1\t2", "*The column “HP” is repeated*" },
    { "name\thp\nelf\t1\t2", "*more cells than there are columns*" },
  };

  open_table("/characters/knight");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *script = g_strdup_printf(
        "click row 3 hp; copy %s; press <Control>v; sees %s; unmodified", cases[i][0], cases[i][1]);

    rp_script_play(script);
  }
}

static void
test_copies_are_never_formulas(void)
{
  open_table("/moves/jab");
  rp_script_play("click row 1 Amount; press <Shift>Left <Shift>Down <Control>c");
  assert_copied("\t'-self.atk\n'=HYPERLINK(1)\t7\n");
  rp_script_play("click row 2 Amount; press Left <Control>c Up <Control>v; "
                 "has /moves/bolt/title =HYPERLINK(1)");
  rp_script_play("click row 1 Name*; press <Control>c");
  assert_copied("name\ttitle\tamount\theals\taccuracy\tcritical\tcost.mp\n"
                "bolt\t\t'-self.atk\tfalse\t100\t0\t4\n");
  rp_script_play(
      "click row 1 Amount; press BackSpace <Control>v; has /moves/bolt/amount -self.atk; "
      "has /moves/bolt/steps/0/do damage");
}

static void
test_ranges_fill_and_clear(void)
{
  open_table("/characters/knight");
  rp_script_play("drag row 1 hp to row 2 atk; copy 7; press <Control>v; "
                 "has /characters/imp-2/stats/hp 7; has /characters/imp-10/stats/atk 7; "
                 "has /characters/knight/stats/hp 300");
  rp_script_play("click row 2 hp; down Shift_L; click row 3 atk; up Shift_L; press <Control>x; "
                 "has /characters/imp-10/stats; has /characters/knight/stats");
  assert_copied("30\t9\n300\t40\n");
  rp_script_play("click row 4 hp; press <Shift>Right Delete; has /characters/monk/stats; "
                 "selects /characters/monk");
}

static void
test_hidden_rows_are_not_selected(void)
{
  open_table("/characters/knight");
  rp_script_play("click row 1 hp; press <Control>a; sees 4 rows; click widget Filter Rows; "
                 "type imp; sees 2 of 4; sees 2 rows");
}

static void
test_names_stay_in_sight(void)
{
  open_table("/statuses/burn");
  rp_click("All Columns");
  rp_script_play("click row 1 Turns; press Right Right Right Right Right Right Right Right Right "
                 "Right Right Right");
  g_assert_cmpint(
      rp_column_header_get_scroll(rp_row_view_get_header(rp_table_get_view(get_table()))), >, 0);
  rp_script_play("double row 1 Name*; type blaze; press Return; has /statuses/blaze/turns 3");
}

static void
test_commands_take_ranges(void)
{
  rp_open_stage(project);
  rp_script_play("click row 1 Target*; copy A\t11\nB\t22\nA\t33\n; press <Control>v; "
                 "has " COMMANDS "/0/target A; has " COMMANDS "/1/results/0/hurt 22; "
                 "has " COMMANDS "/2/hurt 33; press <Control>z; unmodified");
  rp_script_play("click row 1 Target*; press <Shift>Right <Shift>Down <Control>c");
  assert_copied("B\t30\nA\t45\n");
  rp_script_play("click row 1 Start; press <Control>v; sees *Select the cell*; unmodified");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/things/library-leads-to-tables", test_library_leads_to_tables);
  rp_driver_add("/things/edits-follow-sort-and-filter", test_edits_follow_sort_and_filter);
  rp_driver_add("/things/rows-come-and-go", test_rows_come_and_go);
  rp_driver_add("/things/bad-pastes-change-nothing", test_bad_pastes_change_nothing);
  rp_driver_add("/things/copies-are-never-formulas", test_copies_are_never_formulas);
  rp_driver_add("/things/ranges-fill-and-clear", test_ranges_fill_and_clear);
  rp_driver_add("/things/hidden-rows-are-not-selected", test_hidden_rows_are_not_selected);
  rp_driver_add("/things/names-stay-in-sight", test_names_stay_in_sight);
  rp_driver_add("/things/commands-take-ranges", test_commands_take_ranges);
  return rp_driver_run();
}
