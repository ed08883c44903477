/* The row table in the real window, as the command sequence and as the step editor. */
#include "editor/steps/step-summary.h"
#include "editor/table/cells.h"
#include "editor/table/wrap.h"
#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "support/driver.h"

#define COMMANDS "/battles/duel/commands"
#define STEPS "/moves/slash/steps"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "moves": { "slash": { "steps": [
    { "do": "move", "by": [40, 0], "ms": 500, "wait": false },
    { "do": "wait", "ms": 200 },
    { "do": "damage", "when": "1" }
  ] } },
  "characters": { "soldier": { "stats": { "hp": 1000 } } },
  "battles": { "duel": {
    "cast": {
      "Ann": { "character": "soldier", "side": "left" },
      "Bob": { "character": "soldier", "side": "right" }
    },
    "commands": [
      { "attacker": "Ann", "target": "Bob", "hurt": 11 },
      { "attacker": "Bob", "target": "Ann", "hurt": 22 },
      { "attacker": "Ann", "target": "Bob", "hurt": 33 }
    ]
  } }
});
/* clang-format on */

/* Compares @key of each row of the list at @path with @expected, where they are joined by
 * spaces. */
static void
assert_column(const char *path, const char *key, const char *expected)
{
  RpNode *list = rp_driver_lookup(path);
  g_autoptr(GString) values = g_string_new(NULL);

  for (guint i = 0; i < rp_node_get_length(list); i++) {
    g_autofree char *value = rp_value_format(rp_node_get(rp_node_get_nth(list, i), key));

    g_string_append_printf(values, "%s%s", i > 0 ? " " : "", *value != '\0' ? value : "-");
  }
  g_assert_cmpstr(values->str, ==, expected);
}

static void
assert_selection(const char *path)
{
  g_assert_cmpstr(rp_session_get_selection(rp_driver_get_session()), ==, path);
}

static void
test_edits_rows_by_keyboard(void)
{
  rp_driver_open_text(project);
  click_cell("22");
  rp_press("<Control>d");
  assert_column(COMMANDS, "hurt", "11 22 22 33");
  rp_press("<Alt>Down");
  assert_column(COMMANDS, "hurt", "11 22 33 22");
  rp_press("Home <Shift>Down Delete");
  assert_column(COMMANDS, "hurt", "33 22");
  assert_selection(COMMANDS "/0");
  rp_press("<Control>z");
  assert_column(COMMANDS, "hurt", "11 22 33 22");
  rp_press("<Control>a Delete");
  g_assert_null(rp_driver_lookup(COMMANDS));
  rp_find("No Commands");
  rp_press("<Control>Return");
  assert_column(COMMANDS, "attacker", "Ann");
  rp_audit_labels(rp_find_in(NULL, RP_TYPE_TABLE, NULL));
}

static void
test_edits_where_the_cursor_shows(void)
{
  rp_driver_open_text(project);
  click_cell("22");
  rp_press("<Control>End");
  assert_selection(COMMANDS "/2");
  rp_press("<Control>Home <Control>Down");
  assert_selection(COMMANDS "/0");
  rp_press("<Control>Down <Control>space 7 Return");
  assert_column(COMMANDS, "hurt", "7 22 7");
  rp_press("<Control>Up 8 Return");
  assert_column(COMMANDS, "hurt", "7 8 7");
}

static void
test_edits_cells_in_place(void)
{
  rp_driver_open_text(project);
  click_cell("11");
  rp_type("150");
  rp_press("Return Down <Shift>Down");
  rp_type("7");
  rp_press("Tab");
  rp_type("5");
  rp_press("Escape");
  assert_column(COMMANDS, "hurt", "150 7 7");
  assert_column(COMMANDS, "heal", "- - -");
  rp_press("Right Return");
  assert_column(COMMANDS, "crit", "- true true");
  rp_press("Home Left Left Left");
  rp_type("An");
  rp_press("Return");
  assert_column(COMMANDS, "target", "Ann Ann Bob");
  rp_press("Right BackSpace");
  assert_column(COMMANDS, "hurt", "- 7 7");
}

static void
test_types_a_whole_row(void)
{
  rp_driver_open_text(project);
  click_cell("Ann");
  rp_type("B");
  rp_press("Tab");
  rp_type("slash");
  rp_press("Tab");
  rp_type("A");
  rp_press("Tab");
  rp_type("360");
  rp_press("Return");
  assert_column(COMMANDS, "attacker", "Bob Bob Ann");
  assert_column(COMMANDS, "cmd", "slash - -");
  assert_column(COMMANDS, "target", "Ann Ann Bob");
  assert_column(COMMANDS, "hurt", "360 22 33");
  rp_choose("Row Menu", "Swap Attacker and Target");
  assert_column(COMMANDS, "attacker", "Ann Bob Ann");
  assert_column(COMMANDS, "target", "Bob Ann Bob");
}

static void
test_tab_leaves_a_list_without_a_match(void)
{
  rp_driver_open_text(project);
  click_cell("Ann");
  rp_type("nobody by that name");
  rp_press("Tab Escape");
  assert_column(COMMANDS, "attacker", "Ann Bob Ann");
}

static void
test_reorders_by_dragging(void)
{
  rp_driver_open_text(project);
  rp_drag(find_cell("11").row, 100, 8, find_cell("33").row, 100, 20);
  assert_column(COMMANDS, "hurt", "22 33 11");
  assert_selection(COMMANDS "/2");
}

static void
test_uses_the_clipboard(void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(rp_driver_open_text(project)));

  click_cell("11");
  rp_press("<Control>x End <Control>v");
  rp_wait_until(rp_driver_lookup(COMMANDS "/2") != NULL);
  assert_column(COMMANDS, "hurt", "22 33 11");
  gdk_clipboard_set_text(clipboard, "Attacker\tTarget\tHurt\r\nBob\tAnn\t1,370\r\n");
  rp_press("<Control>v");
  rp_wait_until(rp_driver_lookup(COMMANDS "/3") != NULL);
  gdk_clipboard_set_text(clipboard, "Attacker\tTarget\tDamge\nBob\tAnn\t5\n");
  rp_press("<Control>v");
  rp_find("Nothing reads “Damge”. Did you mean “hurt”?");
  g_assert_true(rp_session_undo(rp_driver_get_session()));
  gdk_clipboard_set_text(clipboard, "a shopping list");
  rp_press("<Control>v");
  rp_find("Nothing was pasted*");
  assert_column(COMMANDS, "hurt", "22 33 11 1370");
}

static void
test_shows_any_row_of_a_long_list(void)
{
  const guint length = 20000;
  g_autofree RpNode **rows = g_new(RpNode *, length);
  RpSession *session;

  rp_driver_open_text(project);
  session = rp_driver_get_session();
  for (guint i = 0; i < length; i++)
    rows[i] = rp_node_build(&rp_command_type, "cmd", rp_node_new_text("signal"), NULL);
  rp_session_set(session, COMMANDS, rp_node_new_list(rows, length), "Fill", NULL);
  rp_session_select(session, COMMANDS "/15000");
  click_cell("15001");
  rp_press("Up");
  assert_selection(COMMANDS "/14999");
}

static RpRowView *
find_view(void)
{
  return RP_ROW_VIEW(rp_find_in(NULL, RP_TYPE_ROW_VIEW, NULL));
}

static void
assert_spoken(const char *cell, GtkAccessibleProperty property, const char *expected)
{
  GtkWidget *item = gtk_widget_get_parent(find_cell(cell).row);
  g_autofree char *spoken = gtk_test_accessible_check_property(GTK_ACCESSIBLE(item), property, "");

  g_assert_true(g_pattern_match_simple(expected, spoken));
}

static void
test_shows_the_cursor_before_any_selection(void)
{
  rp_driver_open_text(project);
  rp_driver_wait_for_calm();
  gtk_widget_grab_focus(GTK_WIDGET(find_view()));
  assert_selection("/battles/duel");
  assert_spoken("11", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Attacker: Ann*");
  assert_spoken("22", GTK_ACCESSIBLE_PROPERTY_LABEL, "2; *; Target: Ann; Damage: 22; *");
  rp_press("Down");
  assert_selection(COMMANDS "/0");
  rp_session_select(rp_driver_get_session(), "/battles/duel");
  rp_type("B");
  rp_press("Return");
  assert_column(COMMANDS, "attacker", "Bob Bob Ann");
  rp_session_select(rp_driver_get_session(), COMMANDS "/2/hurt");
  assert_spoken("33", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Damage: 33*");
}

static void
test_scrolls_just_after_losing_its_rows(void)
{
  GtkAdjustment *scroll;

  rp_driver_open_text(project);
  click_cell("11");
  rp_press("<Control>a <Control>d <Control>a <Control>d <Control>a <Control>d Home");
  scroll = rp_row_view_get_adjustment(find_view());
  rp_session_set(rp_driver_get_session(), COMMANDS, NULL, "Clear", NULL);
  gtk_adjustment_set_value(scroll, 100);
  rp_press("<Control>z");
  gtk_adjustment_set_value(scroll, 100);
  g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, 100);
}

static gboolean
is_cut(const char *text)
{
  Cell cell = find_cell(text);

  return rp_drawn_row_is_cut(RP_DRAWN_ROW(cell.row), cell.column);
}

static void
test_fits_columns_until_they_are_dragged(void)
{
  GtkWidget *header;
  RpColumnSpan span;

  rp_driver_open_text(project);
  rp_session_select(rp_driver_get_session(), "/moves/slash");
  rp_session_set(rp_driver_get_session(), STEPS "/1/when",
                 rp_node_new_text("target.hp * 2 < target.max_hp"), "Edit", NULL);
  click_cell("Wait");
  rp_type("wait for running");
  rp_press("Return");
  g_assert_false(is_cut("Wait for Running Steps") || is_cut("target.hp *"));
  header = GTK_WIDGET(rp_row_view_get_header(find_view()));
  span = rp_column_header_get_span(RP_COLUMN_HEADER(header), 1);
  rp_drag(header, span.x + span.width, 8, header, span.x + 60, 8);
  g_assert_true(is_cut("Wait for Running Steps"));
  rp_click_at(header, span.x + 20, 8, GDK_BUTTON_PRIMARY, 2);
  g_assert_false(is_cut("Wait for Running Steps"));
}

static void
test_wraps_long_conditions(void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "a && b", "a && b" },
    { "self.phase == 1 && random(1, 3) == 1", "self.phase == 1/&& random(1, 3) == 1" },
    { "self.phase==1||self.hp * 2 <= self.max_hp", "self.phase==1/||self.hp * 2 <=/self.max_hp" },
    { "a && self.a_stat_with_a_very_long_name", "a/&& self.a_stat_with_a_very_long_name" },
    { "self.怒气 > 1 && b && c && d && e", "self.怒气 > 1/&& b/&& c && d && e" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(GStrv) lines = rp_wrap_condition(cases[i][0], 3);
    g_autofree char *joined = g_strjoinv("/", lines);

    g_assert_cmpstr(joined, ==, cases[i][1]);
  }
}

static gboolean
has_tooltip(const char *text)
{
  g_autoptr(GtkTooltip) tooltip = g_object_new(GTK_TYPE_TOOLTIP, NULL);
  Cell cell = find_cell(text);
  GtkWidget *view = gtk_widget_get_ancestor(cell.row, RP_TYPE_ROW_VIEW);
  gboolean shows;

  gtk_widget_translate_coordinates(cell.row, view, cell.x, cell.y, &cell.x, &cell.y);
  g_signal_emit_by_name(view, "query-tooltip", (int)cell.x, (int)cell.y, FALSE, tooltip, &shows);
  return shows;
}

static void
test_tells_long_details_whole(void)
{
  rp_driver_open_text(project);
  rp_session_set(rp_driver_get_session(), STEPS "/1",
                 rp_node_build(rp_type_find_variant(&rp_step_type, "notify"), "name",
                               rp_node_new_text("a name that is far longer than its column"), NULL),
                 "Change", NULL);
  rp_session_select(rp_driver_get_session(), "/moves/slash");
  g_assert_true(has_tooltip("Name a name*"));
}

static void
test_explains_a_problem_in_any_detail(void)
{
  RpSession *session;

  rp_driver_open_text(project);
  session = rp_driver_get_session();
  rp_session_set(session, STEPS "/1",
                 rp_node_build(rp_type_find_variant(&rp_step_type, "set"), "stat",
                               rp_node_new_text("rage"), NULL),
                 "Change", NULL);
  rp_session_select(session, "/moves/slash");
  g_assert_false(has_tooltip("Stat rage*"));
  rp_session_set(session, STEPS "/1/value", rp_node_new_text("1 +"), "Break", NULL);
  rp_wait_until(has_tooltip("Stat rage*"));
}

static void
test_starts_a_condition_with_a_bracket(void)
{
  rp_driver_open_text(project);
  rp_session_select(rp_driver_get_session(), "/moves/slash");
  click_cell("Time 200 ms");
  rp_press("Right");
  rp_type("(1)");
  rp_press("Return");
  assert_column(STEPS, "when", "- (1) 1");
}

static void
test_adds_and_changes_steps(void)
{
  rp_driver_open_text(project);
  rp_session_select(rp_driver_get_session(), "/moves/slash");
  rp_click("Add Step");
  rp_type("noti");
  rp_press("Return");
  rp_type("won");
  rp_press("Return");
  assert_column(STEPS, "do", "move wait damage notify");
  assert_column(STEPS, "name", "- - - won");
  click_cell("Time 200 ms");
  rp_press("Left Left");
  rp_type("flash");
  rp_press("Return");
  assert_column(STEPS, "do", "move flash damage notify");
}

static void
test_marks_steps(void)
{
  RpSession *session;

  rp_driver_open_text(project);
  session = rp_driver_get_session();
  rp_session_select(session, "/moves/slash");
  rp_driver_wait_for_playback();
  rp_player_set_playing(rp_session_get_player(session), FALSE);
  g_assert_true(is_marked("Time 200 ms", RP_MARK_JOINS_ABOVE));
  rp_player_seek(rp_session_get_player(session), 5);
  g_assert_true(is_marked("Time 200 ms", RP_MARK_PLAYING));
  rp_player_seek(rp_session_get_player(session), 20);
  g_assert_false(is_marked("Time 200 ms", RP_MARK_PLAYING));
  g_assert_true(is_marked("Offset 40, 0*", RP_MARK_PLAYING));
  rp_session_set(session, STEPS "/1/when", rp_node_new_text("1 +"), "Break", NULL);
  rp_wait_until(is_marked("Time 200 ms", RP_MARK_ERROR));
}

static void
test_summarizes_every_step(void)
{
  for (const RpType *const *type = rp_step_type.variants; *type != NULL; type++) {
    g_autoptr(RpNode) step = rp_edit_new_record(*type);
    RpLine *line = rp_line_new();

    rp_step_summarize(step, line);
    g_assert_cmpuint(line->text->len, >, 0);
    rp_line_free(line);
  }
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/table/edits-rows-by-keyboard", test_edits_rows_by_keyboard);
  rp_driver_add("/table/edits-where-the-cursor-shows", test_edits_where_the_cursor_shows);
  rp_driver_add("/table/edits-cells-in-place", test_edits_cells_in_place);
  rp_driver_add("/table/types-a-whole-row", test_types_a_whole_row);
  rp_driver_add("/table/tab-leaves-a-list-without-a-match", test_tab_leaves_a_list_without_a_match);
  rp_driver_add("/table/reorders-by-dragging", test_reorders_by_dragging);
  rp_driver_add("/table/uses-the-clipboard", test_uses_the_clipboard);
  rp_driver_add("/table/shows-any-row-of-a-long-list", test_shows_any_row_of_a_long_list);
  rp_driver_add("/table/shows-the-cursor-before-any-selection",
                test_shows_the_cursor_before_any_selection);
  rp_driver_add("/table/scrolls-just-after-losing-its-rows",
                test_scrolls_just_after_losing_its_rows);
  rp_driver_add("/table/fits-columns-until-they-are-dragged",
                test_fits_columns_until_they_are_dragged);
  g_test_add_func("/table/wraps-long-conditions", test_wraps_long_conditions);
  rp_driver_add("/steps/tells-long-details-whole", test_tells_long_details_whole);
  rp_driver_add("/steps/explains-a-problem-in-any-detail", test_explains_a_problem_in_any_detail);
  rp_driver_add("/steps/starts-a-condition-with-a-bracket", test_starts_a_condition_with_a_bracket);
  rp_driver_add("/steps/adds-and-changes", test_adds_and_changes_steps);
  rp_driver_add("/steps/marks", test_marks_steps);
  rp_driver_add("/steps/summarizes-every-kind", test_summarizes_every_step);
  return rp_driver_run();
}
